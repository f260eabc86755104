//! Random levels, tunings and inputs.

use kata_games::platformer::{
    Ability, Action, Challenge, EnemyKind, EnemyTuning, Input, Level, LevelBuilder, Map, Position,
    Power, Scene, SceneId, Tile, Tuning, World, Zone,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const WIDTH: usize = 14;
const HEIGHT: usize = 6;

/// Each set of buttons is held for a few ticks, as a person would hold it.
pub fn inputs() -> impl Strategy<Value = Vec<Input>> {
    // A shield that is up half the time would keep him from going anywhere.
    let held = (any::<u8>(), 0..4).prop_map(|(bits, luck)| match luck {
        0 => Input::from_bits(bits),
        _ => Input::from_bits(bits).without(Input::BLOCK | Input::ATTACK),
    });
    vec((held, 1..20_usize), 25).prop_map(|runs| {
        runs.into_iter()
            .flat_map(|(held, ticks)| vec![held; ticks])
            .collect()
    })
}

/// Between the ticks, the host now and then asks for a scene that the level may not have.
pub fn worlds_and_actions() -> impl Strategy<Value = (World, Vec<Action>)> {
    let scenes = vec((any::<Index>(), 0..3_u16), 3);
    (level(), inputs(), scenes).prop_map(|(level, inputs, scenes)| {
        let mut actions: Vec<Action> = inputs.into_iter().map(Action::Tick).collect();
        for (moment, scene) in scenes {
            *moment.get_mut(&mut actions) = Action::StartScene(SceneId::from_index(scene));
        }
        (World::new(level), actions)
    })
}

pub fn level() -> impl Strategy<Value = Level> {
    let (player, enemy) = (changes(Tuning::SETTINGS), changes(EnemyTuning::SETTINGS));
    let plain = (map(), any::<usize>())
        .prop_map(|(map, variety)| furnished(&map, variety).build().unwrap());
    (plain, player, enemy).prop_map(|(mut level, player, enemy)| {
        for (name, value) in player {
            level = retuned(level, |tuning| tuning.with_setting(name, value).unwrap());
        }
        for ((name, value), &kind) in enemy.into_iter().zip(EnemyKind::ALL.iter().cycle()) {
            level = retuned(level, |tuning| {
                tuning.with_enemy(kind, tuning.enemy(kind).with_setting(name, value).unwrap())
            });
        }
        level
    })
}

fn changes(settings: &'static [&'static str]) -> impl Strategy<Value = Vec<(&'static str, u16)>> {
    let value = prop_oneof![
        0..4_u16,
        0..200_u16,
        0..3000_u16,
        any::<u16>(),
        Just(u16::MAX)
    ];
    vec((select(settings), value), 0..12)
}

/// The level with another tuning, unless that is refused.
fn retuned(level: Level, change: impl Fn(Tuning) -> Tuning) -> Level {
    level
        .to_builder()
        .with_tuning(change(*level.tuning()))
        .build()
        .unwrap_or(level)
}

fn map() -> impl Strategy<Value = Map> {
    let tiles = |symbols: &str| {
        select(
            symbols
                .chars()
                .filter_map(Tile::from_symbol)
                .collect::<Vec<_>>(),
        )
    };
    let air = vec(
        tiles("..............................####===^ckoooGWWA"),
        WIDTH * (HEIGHT - 1),
    );
    let floor = vec(tiles("########=^."), WIDTH);
    let place = || 0..WIDTH * (HEIGHT - 1);
    (air, floor, place(), place()).prop_filter_map(
        "he must have somewhere to land",
        |(air, floor, start, door)| {
            let mut tiles = [air, floor].concat();
            tiles[door] = Tile::Door;
            tiles[start] = Tile::Start;
            Map::from_tiles(WIDTH, &tiles).ok()
        },
    )
}

/// Gives the orbs their powers, hides some keys, and adds a scene.
fn furnished(map: &Map, variety: usize) -> LevelBuilder {
    let zone = Zone::new(Position::new(6, 0), Position::new(6, 5));
    let enemy = map.tiles().find(|(_, tile)| matches!(tile, Tile::Enemy(_)));
    let mut level =
        Level::builder(map.clone()).with_scene(Scene::new("Hush.").with_zone(zone).with_ticks(10));
    if let Some((position, _)) = enemy {
        level = level.with_enemy_name(position, "Boss");
    }
    for (turn, (position, tile)) in (variety % 4..).zip(map.tiles()) {
        level = match (tile, turn % 4) {
            (Tile::Orb, ability) => {
                level.with_orb(position, Power::new(Ability::ALL[ability]).with_ticks(50))
            }
            (Tile::Key, 0) => level.with_challenge(position, Challenge::Reach(zone)),
            (Tile::Key, 1) if enemy.is_some() => {
                level.with_challenge(position, Challenge::Defeat("Boss".into()))
            }
            (Tile::Key, 2) if enemy.is_some() => {
                level.with_challenge(position, Challenge::DefeatAll)
            }
            _ => level,
        };
    }
    level
}
