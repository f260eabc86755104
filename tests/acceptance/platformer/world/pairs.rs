//! What one event begins, another ends, so that no sound or effect of a host goes on for ever.

use kata_games::platformer::{Cause, EnemyKind, Event, Input, ProjectileId, Tuning};

use super::stage::{FIRST, Playing, Start, at, corridor, level, tuned};

#[test]
fn dying_behind_the_shield_lowers_it() {
    let mut world = corridor("@G.D")
        .with_tuning(Tuning::default().with_health(1))
        .start();
    let died = Event::Died {
        cause: Cause::Wounds,
    };

    world.until_event(Input::BLOCK, died);

    assert_eq!(world.events()[3..], [Event::ShieldLowered, died]);
}

#[test]
fn dying_ends_a_paralysis() {
    let far = Tuning::default().with_knock_back(1000);
    let mut world = corridor("^@...W.D").with_tuning(far).start();
    let died = Event::Died {
        cause: Cause::Spikes,
    };
    world.until_event(Input::NONE, Event::Paralysed { by: FIRST });

    world.until_event(Input::NONE, died);

    assert_eq!(world.events(), [Event::ParalysisEnded, died]);
}

#[test]
fn a_restart_stops_the_projectiles() {
    let slow = tuned(EnemyKind::Archer, |archer| archer.with_projectile_speed(1));
    let mut world = corridor("^@...A.D").with_tuning(slow).start();
    world.until(Input::NONE, |world| !world.projectiles().is_empty());
    let (projectile, respawned) = (ProjectileId::new(0), Event::Respawned { at: at(1, 0) });

    world.until_event(Input::LEFT, respawned);

    assert_eq!(
        world.events()[..2],
        [Event::ProjectileStopped { projectile }, respawned]
    );
}

#[test]
fn past_4096_projectiles_in_flight_the_oldest_stop() {
    let tireless = tuned(EnemyKind::Archer, |archer| {
        let archer = archer.with_wind_up_ticks(1).with_recovery_ticks(1);
        archer.with_projectile_speed(1).with_reach(u16::MAX)
    });
    let archers = format!("@D...{}\n", "A".repeat(50));
    let mut world = level(&(archers + &"#".repeat(55)))
        .with_tuning(tireless.with_waking_distance(u16::MAX))
        .start();

    world.until(Input::NONE, |world| {
        world
            .projectiles()
            .first()
            .is_some_and(|first| first.id().number() > 0)
    });

    let oldest = world.projectiles()[0].id().number();
    let stopped = |number| Event::ProjectileStopped {
        projectile: ProjectileId::new(number),
    };
    assert!(
        world
            .events()
            .ends_with(&(0..oldest).map(stopped).collect::<Vec<_>>())
    );
    assert_eq!(world.projectiles().len(), 4096);
}
