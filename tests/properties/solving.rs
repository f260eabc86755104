//! "Impossible" is said only when it is certain.
//!
//! Random play seldom finishes a level, so it also plays levels that are full of keys. Each key
//! that it takes is one that a designer could have put there alone.

use std::cell::Cell;

use kata_games::platformer::solve::{Solver, Warning};
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, Event, Input, Level, Map, Power, Tile, Tuning, World,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::seeded;

#[test]
fn no_level_that_random_play_finishes_is_called_impossible() {
    let (finished, impossible) = (Cell::new(0), Cell::new(0));
    let levels = level(7, 5, "..........###==^^cooGWAk");
    TestRunner::new(seeded(150))
        .run(&(levels, play()), |(level, play)| {
            let is_finished = events(&level, &play).contains(&Event::Completed);
            let is_impossible = level.solve_with(0, |_| ()).unwrap_err().is_impossible();
            prop_assert!(!(is_finished && is_impossible));
            finished.set(finished.get() + u32::from(is_finished));
            impossible.set(impossible.get() + u32::from(is_impossible));
            Ok(())
        })
        .unwrap();

    // Otherwise it could hold for want of either.
    assert!(
        finished.get() >= 10 && impossible.get() >= 10,
        "{finished:?}, {impossible:?}"
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_route_finishes_its_level_and_survives_as_text(level in level(7, 5, "..............###==^cooGWAk")) {
        if let Ok(route) = level.solve_with(3000, |_| ()) {
            let play: Vec<_> = route.inputs().iter().map(|&held| (held, 1)).collect();
            prop_assert!(events(&level, &play).contains(&Event::Completed));
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
    }
}

/// With a host, even one that only watches, the search goes on where the bound would stop it.
#[test]
fn the_search_never_gets_beyond_the_bound() {
    let impossible = Cell::new(0);
    TestRunner::new(seeded(40))
        .run(&level(9, 6, "..............####=^^^cooGAk"), |level| {
            let (bound, stray) = (Solver::new(&level), Cell::new(None));
            let watch = |world: &mut World| {
                let (player, rows) = (world.player(), level.map().height());
                if player.tile().y < rows && !bound.may_reach(player.tile()) {
                    stray.set(Some(player.tile()));
                }
            };
            let route = Solver::new(&level)
                .with_host(watch)
                .solve_with(4000, |_| ());
            prop_assert_eq!(stray.get(), None);
            prop_assert!(route.is_err() || bound.obstacle().is_none());
            impossible.set(impossible.get() + u32::from(bound.obstacle().is_some()));
            Ok(())
        })
        .unwrap();

    assert!(impossible.get() >= 3, "{impossible:?}");
}

#[test]
fn no_key_that_random_play_takes_is_called_out_of_reach() {
    let warned = Cell::new(0);
    let levels = level(
        12,
        9,
        "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk##################==^^^^coGA",
    );
    TestRunner::new(seeded(40))
        .run(&(levels, play()), |(level, play)| {
            let events = events(&level, &play);
            for warning in level.warnings() {
                if let Warning::OutOfReach { item } = warning {
                    prop_assert!(
                        !events.contains(&Event::KeyTaken { key: item.id() }),
                        "{warning}"
                    );
                    warned.set(warned.get() + 1);
                }
            }
            Ok(())
        })
        .unwrap();

    assert!(warned.get() >= 100, "{warned:?}");
}

/// Buttons, each set with the ticks for which it is held.
fn play() -> impl Strategy<Value = Vec<(Input, u8)>> {
    let held = (any::<u8>(), 0..4).prop_map(|(bits, luck)| match luck {
        0 => Input::from_bits(bits),
        _ => Input::from_bits(bits).without(Input::BLOCK | Input::ATTACK),
    });
    vec((held, 1..40_u8), 50)
}

fn events(level: &Level, play: &[(Input, u8)]) -> Vec<Event> {
    let (mut world, mut events) = (World::new(level.clone()), Vec::new());
    for &(held, ticks) in play {
        for _ in 0..ticks {
            world.tick(held);
            events.extend_from_slice(world.events());
        }
    }
    events
}

/// Each tile is one of these symbols, and he starts on a floor.
fn level(width: usize, height: usize, symbols: &'static str) -> impl Strategy<Value = Level> {
    let tiles = vec(select(symbols.as_bytes()), width * height);
    (tiles, any::<[Index; 3]>(), tuning()).prop_filter_map(
        "a checkpoint must be safe",
        move |(symbols, [start, door, variety], tuning)| {
            let mut tiles: Vec<_> = symbols
                .iter()
                .filter_map(|&symbol| Tile::from_symbol(symbol.into()))
                .collect();
            let start = start.index(tiles.len() - width);
            *door.get_mut(&mut tiles) = Tile::Door;
            (tiles[start], tiles[start + width]) = (Tile::Start, Tile::Solid);
            let map = Map::from_tiles(width, &tiles).ok()?;
            Some(furnished(&map, variety.index(12), tuning))
        },
    )
}

/// Gives the orbs their powers, and hides the first key.
fn furnished(map: &Map, variety: usize, tuning: Tuning) -> Level {
    let all = |wanted: fn(Tile) -> bool| {
        map.tiles()
            .filter(move |&(_, tile)| wanted(tile))
            .map(|(at, _)| at)
    };
    let mut level = Level::builder(map.clone());
    for (orb, turn) in all(|tile| tile == Tile::Orb).zip(variety..) {
        level = level.with_orb(orb, Power::new(Ability::ALL[turn % 4]));
    }
    let enemy = all(|tile| matches!(tile, Tile::Enemy(_))).next();
    if let Some((key, enemy)) = all(|tile| tile == Tile::Key).next().zip(enemy) {
        let challenges = [
            Challenge::Reach(enemy.into()),
            Challenge::Defeat("It".into()),
            Challenge::DefeatAll,
        ];
        level = level
            .with_enemy_name(enemy, "It")
            .with_challenge(key, challenges[variety % 3].clone());
    }
    let tuned = level.clone().with_tuning(tuning).build();
    tuned.or_else(|_| level.build()).unwrap()
}

/// A few settings of the player or of an enemy are changed, some beyond all reason.
fn tuning() -> impl Strategy<Value = Tuning> {
    const MOVING: &[&str] = &[
        "run_speed",
        "air_control",
        "gravity",
        "fall_speed",
        "jump_speed",
        "grace_ticks",
        "corner_nudge",
        "sword_reach",
        "sword_damage",
        "combo_damage",
        "knock_back",
        "knock_back_speed",
        "invulnerability_ticks",
    ];
    let value = || prop_oneof![0..4_u16, 0..60_u16, 0..400_u16, 0..3000_u16, any::<u16>()];
    let of_an_enemy = (
        select(EnemyKind::ALL),
        select(&["health", "speed", "knock_back", "damage"][..]),
        value(),
    );
    (vec((select(MOVING), value()), 0..6), vec(of_an_enemy, 0..4)).prop_map(|(his, theirs)| {
        let mut tuning = Tuning::default();
        for (name, value) in his {
            tuning = tuning.with_setting(name, value).unwrap();
        }
        for (kind, name, value) in theirs {
            tuning = tuning.with_enemy(kind, tuning.enemy(kind).with_setting(name, value).unwrap());
        }
        tuning
    })
}
