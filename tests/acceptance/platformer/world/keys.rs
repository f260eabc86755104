//! Use case 16: challenges, keys and the door.

use kata_games::platformer::{
    Cause, Challenge, EnemyKind, Event, Input, ItemId, Scene, TILE, World, Zone,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, at, corridor, dummies, level, tuned};

const KEY: ItemId = ItemId::from_index(0);
const REVEALED: Event = Event::KeyRevealed { key: KEY };

fn behind_a_zone() -> World {
    let zone = Zone::new(at(0, 0), at(1, 0));
    corridor("....@.k.D.")
        .with_challenge(at(6, 0), Challenge::Reach(zone))
        .start()
}

#[test]
fn cu16_main_exploring_a_zone_earns_a_key_which_opens_the_door() {
    let mut world = behind_a_zone();
    assert_eq!((world.items().count(), world.is_door_open()), (0, false));

    world.until(Input::LEFT, |world| world.x() < 2 * TILE);
    assert_eq!(world.events(), [REVEALED]);
    assert_eq!(world.items().next().unwrap().position(), at(6, 0));

    world.until(Input::RIGHT, World::is_door_open);
    assert_eq!(
        world.events(),
        [Event::KeyTaken { key: KEY }, Event::DoorOpened]
    );
    assert_eq!((world.items().count(), world.statistics().keys()), (0, 1));

    assert_eq!(world.hold(Input::LEFT, 60), [], "the key is earned once");
    world.until_event(Input::RIGHT, Event::Completed);
}

#[rstest]
#[case::named(Challenge::Defeat("Right".into()), [true, false])]
#[case::the_other(Challenge::Defeat("Left".into()), [false, true])]
#[case::all(Challenge::DefeatAll, [false, true])]
fn cu16_main_so_does_defeating_enemies(#[case] challenge: Challenge, #[case] revealed: [bool; 2]) {
    let mut world = corridor("G@G.k.D")
        .with_tuning(dummies().with_sword_damage(99))
        .with_enemy_name(at(0, 0), "Left")
        .with_enemy_name(at(2, 0), "Right")
        .with_challenge(at(4, 0), challenge)
        .start();

    let after_each_kill = [Input::RIGHT, Input::LEFT].map(|way| {
        world.wait(30);
        world.tap(way | Input::ATTACK).contains(&REVEALED)
    });

    assert_eq!(after_each_kill, revealed);
}

#[rstest]
#[case("##..#", Cause::Fall)]
#[case("##^^#", Cause::Spikes)]
fn cu16_main_a_fall_or_spikes_count_as_a_defeat(#[case] floor: &str, #[case] cause: Cause) {
    let light = tuned(EnemyKind::Warlock, |warlock| warlock.with_knock_back(1024));
    let mut world = level(&format!("@W.kD\n{floor}"))
        .with_tuning(light)
        .with_challenge(at(3, 0), Challenge::DefeatAll)
        .start();

    world.until_event(Input::ATTACK, REVEALED);

    assert_eq!(
        world.events()[0],
        Event::EnemyDefeated {
            enemy: FIRST,
            cause,
            points: 200
        }
    );
}

#[test]
fn cu16_1_1_dead_he_earns_no_key_until_he_is_back() {
    let mut world = level(
        "
        ....A
        .....
        .....
        @^kD.
        ####.
    ",
    )
    .with_challenge(at(2, 3), Challenge::DefeatAll)
    .start();
    world.until(Input::RIGHT, |world| !world.player().is_alive());
    assert_eq!(world.statistics().kills(), 0);

    world.until_event(Input::NONE, REVEALED);

    assert_eq!(
        world.events(),
        [Event::Respawned { at: at(0, 3) }, REVEALED]
    );
}

#[test]
fn cu16_1_2_in_a_scene_he_earns_and_takes_no_key() {
    let mut world = corridor("@..k.D")
        .with_scene(Scene::new("Wait.").with_zone(at(1, 0)).with_ticks(100))
        .with_challenge(at(3, 0), Challenge::Reach(at(2, 0).into()))
        .start();
    world.until(Input::RIGHT, |world| world.scene().is_some());

    assert_eq!(world.hold(Input::RIGHT, 99), []);
    assert!(
        world
            .hold(Input::RIGHT, 30)
            .contains(&Event::KeyTaken { key: KEY })
    );
}

#[test]
fn cu16_2_1_without_the_key_he_cannot_leave() {
    let mut world = behind_a_zone();

    let events = world.hold(Input::RIGHT, 120);

    assert_eq!(
        events,
        [Event::DoorFoundLocked { keys_missing: 1 }],
        "a hidden key cannot be taken"
    );
    assert_eq!(
        (world.is_complete(), world.player().tile()),
        (false, at(9, 0))
    );
}

#[test]
fn cu16_3_1_nor_if_he_met_the_challenge_but_left_the_key_lying() {
    let mut world = corridor("k.@..D")
        .with_challenge(at(0, 0), Challenge::Reach(at(3, 0).into()))
        .start();

    assert_eq!(
        world.hold(Input::RIGHT, 120),
        [REVEALED, Event::DoorFoundLocked { keys_missing: 1 }]
    );
    assert!(!world.is_complete());
}

#[test]
fn on_a_bare_map_the_door_needs_every_key() {
    let mut world = corridor("@k.D.k.k").start();

    let taken = |index| Event::KeyTaken {
        key: ItemId::from_index(index),
    };
    let locked = Event::DoorFoundLocked { keys_missing: 2 };
    assert_eq!(
        world.hold(Input::RIGHT, 120),
        [taken(0), locked, taken(1), taken(2), Event::DoorOpened]
    );
    world.until_event(Input::LEFT, Event::Completed);
}

#[rstest]
#[case(0, 0)]
#[case(1, 1)]
fn a_level_may_need_fewer_keys(#[case] needed: u16, #[case] openings: usize) {
    let mut world = corridor("k@kk...D").with_keys_needed(needed).start();

    let events = world.hold(Input::RIGHT, 40);

    assert_eq!(
        events
            .iter()
            .filter(|&&event| event == Event::DoorOpened)
            .count(),
        openings
    );
    world.until_event(Input::RIGHT, Event::Completed);
}

#[test]
fn death_beats_the_door_in_the_same_tick() {
    let race = |health| {
        let quick = tuned(EnemyKind::Giant, |giant| giant.with_wind_up_ticks(3));
        let mut world = corridor("G@D")
            .with_tuning(quick.with_health(health))
            .start();
        world.hold(Input::RIGHT, 4);
        world
    };

    assert!(race(5).events().ends_with(&[
        Event::Hurt {
            by: FIRST,
            damage: 4
        },
        Event::Completed
    ]));
    assert!(race(4).events().ends_with(&[Event::Died {
        cause: Cause::Wounds
    }]));
    assert!(!race(4).is_complete());
}
