//! A world as a value, and what a host reads from it.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kata_games::platformer::{
    Action, Activity, Challenge, EnemyId, Error, Event, Input, Rect, Scene, TILE, Tuning, World,
    Zone,
};
use kata_games::{Checksum, Play};

use super::stage::{FIRST, Playing, SECOND, Start, at, corridor, level};

#[test]
fn a_new_world_is_drawn_as_its_map() {
    let map = "@cko.GWA.D\n#=#^######\n";
    assert_eq!(level(map).start().to_string(), map);
}

#[test]
fn the_drawing_follows_play() {
    let mut world = corridor("@k....A.W.D")
        .with_tuning(Tuning::default().with_health(1))
        .start();
    let row = |world: &World| world.to_string().lines().next().unwrap().to_owned();

    world.hold(Input::RIGHT, 10);
    world.wait(30);
    assert_eq!(row(&world), ".@..-.AW..D");

    world.wait(50);
    assert_eq!(row(&world), ".x..*.AW..D");
}

#[test]
fn whoever_has_fallen_out_is_not_drawn() {
    let mut world = level("@..D\n#..#").start();

    world.until(Input::RIGHT, |world| !world.player().is_alive());

    assert_eq!(
        (world.to_string().as_str(), world.player().tile()),
        ("...D\n#..#\n", at(2, 2))
    );
}

#[test]
fn boxes_are_in_world_units() {
    let world = level("....\n.@.D\n####").start();

    let bounds = world.player().bounds();
    assert_eq!(
        bounds,
        Rect {
            left: TILE + 192,
            top: TILE + 128,
            right: TILE + 832,
            bottom: 2 * TILE
        }
    );
    assert!(bounds.overlaps(at(1, 1).into()) && !bounds.overlaps(at(1, 2).into()));
    let zone = Rect::from(Zone::new(at(1, 2), at(3, 5)));
    assert_eq!(
        (zone.left, zone.top, zone.width(), zone.height()),
        (TILE, 2 * TILE, 3 * TILE, 4 * TILE)
    );
    assert!(format!("{:?}", world.player()).contains("health: 10"));
}

#[test]
fn ids_stay_the_same_when_others_go() {
    let mut world = corridor("@A.........G.D")
        .with_tuning(Tuning::default().with_sword_damage(9))
        .start();
    assert_eq!(world.first_enemy().activity().timer(), None);

    world.hold(Input::ATTACK, 40);

    let left: Vec<_> = world
        .enemies()
        .map(|enemy| (enemy.id(), enemy.activity()))
        .collect();
    assert_eq!(left, [(EnemyId::from_index(1), Activity::Asleep)]);
    assert!(
        world.enemy(EnemyId::from_index(0)).is_none()
            && world.enemy(EnemyId::from_index(2)).is_none()
    );
}

#[test]
fn once_complete_a_tick_does_nothing_and_an_action_is_refused() {
    let mut world = corridor("@D").start();
    assert!(!Play::is_over(&world) && !world.is_over());
    for _ in 0..4 {
        world.apply(&Input::RIGHT.into()).unwrap();
    }
    let complete = world.clone();

    world.tick(Input::LEFT);

    assert_eq!(world.check(&Action::default()), Err(Error::Complete));
    assert_eq!(
        (&world, world.events(), Play::is_over(&world)),
        (&complete, &[Event::Completed][..], true)
    );
    assert_eq!(world.statistics().ticks(), 4);
}

#[test]
fn a_clone_shares_the_level_and_plays_on_alone() {
    let world = corridor("@.k.A.D")
        .with_scene(Scene::new("Hm.").with_zone(at(3, 0)))
        .start();
    let mut copy = world.clone();
    assert!(std::ptr::eq(world.level().map(), copy.level().map()));

    copy.until(Input::RIGHT, |world| world.scene().is_some());
    assert_ne!(copy, world);

    let mut other = corridor("@D").start();
    other.clone_from(&copy);
    assert_eq!((&other, other.events()), (&copy, copy.events()));
}

#[test]
fn the_checksum_and_the_hash_tell_states_and_levels_apart() {
    let mut world = corridor("@.k..A..W.D").start();
    let mut worlds = vec![
        corridor("@.k..A..W.D").with_title("Other").start(),
        corridor("@.k..A..W..D").start(),
    ];
    for _ in 0..100 {
        worlds.push(world.clone());
        world.tick(Input::RIGHT);
    }

    assert_eq!(
        worlds
            .iter()
            .map(World::checksum)
            .collect::<HashSet<_>>()
            .len(),
        102
    );
    assert_eq!(
        worlds[2].checksum(),
        corridor("@.k..A..W.D").start().checksum()
    );
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let hash = |world| hasher.hash_one(world);
    assert_eq!(worlds.iter().map(hash).collect::<HashSet<_>>().len(), 102);
}

/// Stored replays carry checksums, so a change here needs a new format version.
#[test]
fn checksums_stay_what_they_were() {
    let mut world = corridor("W.k.k.ko@cA#G.^D")
        .with_enemy_name(at(10, 0), "Bow")
        .with_challenge(at(2, 0), Challenge::DefeatAll)
        .with_challenge(at(4, 0), Challenge::Defeat("Bow".into()))
        .with_challenge(at(6, 0), Challenge::Reach(at(9, 0).into()))
        .start();
    let moves = [
        Input::RIGHT,
        Input::ATTACK,
        Input::BLOCK,
        Input::LEFT,
        Input::PICK_UP,
    ];

    let mut sum = 0_u64;
    for input in moves
        .into_iter()
        .flat_map(|input| [input; 20])
        .cycle()
        .take(1500)
    {
        world.tick(input);
        sum = sum.wrapping_add(world.checksum());
    }

    assert_eq!(
        (world.statistics().kills(), world.statistics().deaths(), sum),
        (1, 1, 12_481_834_434_579_586_223)
    );
}

#[test]
fn an_input_is_a_set_of_buttons() {
    let mut input = Input::default();
    assert_eq!(format!("{input:?}"), "NONE");

    input |= Input::LEFT | Input::JUMP;
    input |= Input::JUMP | Input::CONFIRM;

    assert_eq!(format!("{input:?}"), "LEFT | JUMP | CONFIRM");
    assert_eq!((input.bits(), Input::from_bits(133)), (133, input));
    assert!(
        input.contains(Input::LEFT | Input::JUMP) && !input.contains(Input::LEFT | Input::RIGHT)
    );
    assert_eq!(
        input.without(Input::JUMP | Input::RIGHT),
        Input::LEFT | Input::CONFIRM
    );
    assert_eq!(Action::default(), Action::Tick(Input::NONE));
}

#[test]
fn the_box_of_spikes_is_what_kills() {
    let spikes = Rect::of_spikes(at(2, 0));
    let mut world = corridor("@.^.D").start();
    assert_eq!(
        (spikes.left, spikes.top, spikes.width(), spikes.height()),
        (2176, 512, 768, 512)
    );

    while world.player().is_alive() {
        assert!(!world.player().bounds().overlaps(spikes));
        world.tick(Input::RIGHT);
    }

    assert!(world.player().bounds().overlaps(spikes));
}

#[test]
fn a_giant_shows_the_box_of_its_blow_from_the_wind_up_to_the_end_of_the_recovery() {
    let mut world = corridor(".@GA#D").start();
    let blow = Rect {
        left: 2048 - 1152,
        top: 0,
        right: 2048,
        bottom: 1024,
    };
    assert_eq!(world.blow(FIRST), None);

    for _ in 0..40 + 56 {
        world.tick(Input::BLOCK);
        assert_eq!([world.blow(FIRST), world.blow(SECOND)], [Some(blow), None]);
    }

    world.tick(Input::BLOCK);
    assert_eq!(
        [world.blow(FIRST), world.blow(EnemyId::from_index(2))],
        [None; 2]
    );
}

#[test]
fn statistics_display_on_one_line_or_on_a_line_each() {
    let mut world = corridor("@kA#D").start();
    world.until(Input::RIGHT, |world| world.player().health() < 10);
    for input in [Input::ATTACK, Input::RIGHT].repeat(60) {
        world.tick(input);
    }
    world.until(Input::NONE, |world| world.statistics().ticks() == 3905);

    let statistics = world.statistics();

    assert_eq!(
        statistics.to_string(),
        "time 1:05.08, score 100, kills 1, deaths 0, damage taken 2, keys 1"
    );
    assert_eq!(
        format!("{statistics:#}"),
        statistics.to_string().replace(", ", "\n")
    );
}
