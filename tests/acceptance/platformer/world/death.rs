//! Dying, checkpoints, and what a restart keeps.

use kata_games::platformer::{
    Activity, Cause, Condition, Enemy, EnemyKind, Event, Input, ItemId, TILE, Tuning, World,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, SECOND, Start, at, corridor, dummies, level, tuned};

fn until_back(world: &mut World) -> u32 {
    world.until(Input::NONE, |world| world.player().is_alive())
}

fn die_going(world: &mut World, input: Input) {
    world.until(input, |world| !world.player().is_alive());
}

#[rstest]
#[case("@..G.D\n######", Cause::Wounds, 10)]
#[case("@..^.D\n######", Cause::Spikes, 0)]
#[case("@....D\n##^^##", Cause::Spikes, 0)]
#[case("@....D\n##..##", Cause::Fall, 0)]
fn death_is_followed_after_a_moment_by_a_restart(
    #[case] map: &str,
    #[case] cause: Cause,
    #[case] damage: u32,
) {
    let mut world = level(map).start();

    die_going(&mut world, Input::RIGHT);
    assert_eq!(world.events().last(), Some(&Event::Died { cause }));
    assert!(matches!(world.player().activity(), Activity::Dying(_)));
    assert_eq!(
        (
            world.statistics().deaths(),
            world.statistics().damage_taken()
        ),
        (1, damage)
    );

    assert_eq!(until_back(&mut world), 60);
    assert_eq!(world.events(), [Event::Respawned { at: at(0, 0) }]);
    assert_eq!(
        (world.player().health(), world.x(), world.condition()),
        (10, 192, Condition::Free)
    );
}

#[rstest]
#[case::from_the_left(Input::RIGHT, 320, true)]
#[case::from_the_left(Input::RIGHT, 321, false)]
#[case::from_the_right(Input::LEFT, 320, true)]
#[case::from_the_right(Input::LEFT, 321, false)]
fn spikes_stop_short_of_their_tile_s_sides(
    #[case] way: Input,
    #[case] step: u16,
    #[case] survives: bool,
) {
    let mut world = corridor("^@^D")
        .with_tuning(
            Tuning::default()
                .with_run_speed(step)
                .with_acceleration(step),
        )
        .start();

    world.tick(way);

    assert_eq!(world.player().is_alive(), survives);
}

#[rstest]
#[case::spikes_fill_the_lower_half("^", TILE + 512)]
#[case::a_fall_ends_out_of_sight(".", 2 * TILE + 895)]
fn a_hazard_begins_at_an_exact_depth(#[case] hazard: &str, #[case] last_safe_feet: i32) {
    let feather = Tuning::default().with_fall_speed(1).with_air_control(30);
    let mut world = level(&format!("@.#D\n#{hazard}##"))
        .with_tuning(feather)
        .start();

    die_going(&mut world, Input::RIGHT);

    assert_eq!(world.feet(), last_safe_feet + 1);
}

#[test]
fn he_restarts_at_the_last_checkpoint_touched() {
    let reached = |index| Event::CheckpointReached {
        checkpoint: ItemId::from_index(index),
    };
    let mut world = corridor("^.@.cc...D").start();

    assert_eq!(world.hold(Input::RIGHT, 45), [reached(0), reached(1)]);
    assert_eq!(world.hold(Input::LEFT, 40), [reached(0)]);
    die_going(&mut world, Input::LEFT);
    until_back(&mut world);

    assert_eq!(world.events(), [Event::Respawned { at: at(4, 0) }]);
    assert_eq!(
        world.checkpoint().unwrap().position(),
        world.player().tile()
    );
}

#[test]
fn keys_kills_score_stored_power_and_clock_stay() {
    let mut world = corridor("G^@koA.G.D")
        .with_tuning(
            dummies()
                .with_sword_damage(4)
                .with_sword_reach(4000)
                .with_waking_distance(0),
        )
        .start();
    world.until(Input::RIGHT, |world| world.orb_in_reach().is_some());
    world.tick(Input::PICK_UP | Input::ATTACK);
    die_going(&mut world, Input::LEFT);
    let before = world.statistics();

    until_back(&mut world);

    let after = world.statistics();
    assert_eq!((after.keys(), after.kills(), after.score()), (1, 1, 100));
    assert_eq!(after.ticks(), before.ticks() + 60);
    assert!(world.enemy(SECOND).is_none());
    assert_eq!(
        world.enemies().map(Enemy::health).collect::<Vec<_>>(),
        [14, 14]
    );
    assert!(world.player().stored_power().is_some());
    assert_eq!(world.items().count(), 0);
}

#[test]
fn paralysis_and_projectiles_go() {
    let slow = tuned(EnemyKind::Warlock, |warlock| {
        warlock
            .with_projectile_speed(30)
            .with_wind_up_ticks(10)
            .with_recovery_ticks(10)
    });
    let mut world = corridor("@....W.D")
        .with_tuning(slow.with_health(2).with_respawn_ticks(2))
        .start();
    world.until_event(Input::NONE, Event::Paralysed { by: FIRST });
    die_going(&mut world, Input::NONE);
    assert!(!world.projectiles().is_empty());

    until_back(&mut world);

    assert_eq!(
        (world.projectiles(), world.condition()),
        (&[][..], Condition::Free)
    );
}

#[test]
fn he_never_restarts_inside_an_enemy() {
    let harmless = tuned(EnemyKind::Giant, |giant| giant.with_reach(0));
    let mut world = corridor("^..@.G.D").with_tuning(harmless).start();
    world.hold(Input::LEFT, 15);
    world.until(Input::NONE, |world| world.first_enemy().tile() == at(3, 0));
    die_going(&mut world, Input::LEFT);

    until_back(&mut world);

    assert_eq!(
        (world.player().tile(), world.first_enemy().tile()),
        (at(3, 0), at(5, 0))
    );
}

#[test]
fn enemies_leave_the_dead_alone() {
    let mut world = corridor("@G.D")
        .with_tuning(Tuning::default().with_health(1).with_respawn_ticks(500))
        .start();
    die_going(&mut world, Input::NONE);

    assert_eq!(world.wait(400), []);
    assert_eq!(world.first_enemy().activity(), Activity::Asleep);
}

#[test]
fn he_dies_once_however_many_hit_him() {
    let mut world = corridor("G@G.D")
        .with_tuning(Tuning::default().with_health(1))
        .start();

    die_going(&mut world, Input::NONE);

    assert_eq!(
        (
            world.statistics().deaths(),
            world.statistics().damage_taken()
        ),
        (1, 1)
    );
    assert_eq!(
        world.events().last(),
        Some(&Event::EnemyAttacked { enemy: SECOND })
    );
}
