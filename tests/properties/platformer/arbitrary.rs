//! Random levels, tunings and inputs.

use kata_games::platformer::{
    Ability, Action, Challenge, EnemyKind, EnemyTuning, Input, Level, LevelBuilder, Map, MarkerId,
    Position, Power, Scene, SceneId, Tile, Tuning, World, Zone,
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

pub fn worlds_and_actions() -> impl Strategy<Value = (World, Vec<Action>)> {
    (level().prop_map(World::new), actions())
}

/// Between the ticks the host now and then asks for something, which may well be refused.
pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    (inputs(), vec((any::<Index>(), host_action()), 0..30)).prop_map(|(inputs, asked)| {
        let mut actions: Vec<Action> = inputs.into_iter().map(Action::Tick).collect();
        for (moment, action) in asked {
            *moment.get_mut(&mut actions) = action;
        }
        actions
    })
}

fn host_action() -> impl Strategy<Value = Action> {
    let position = || (0..15_u16, 0..7_u16).prop_map(|(x, y)| Position::new(x, y));
    let speed = || prop_oneof![-900..900, any::<i32>()];
    let terrain = select(vec![Tile::Air, Tile::Solid, Tile::Platform, Tile::Spikes]);
    prop_oneof![
        1 => (0..3_u16).prop_map(|scene| Action::StartScene(SceneId::from_index(scene))),
        1 => (0..4_u16).prop_map(|marker| Action::RemoveMarker(MarkerId::from_index(marker))),
        1 => any::<u32>().prop_map(Action::AddScore),
        1 => (0..9_u16).prop_map(Action::Heal),
        1 => (0..9_u16).prop_map(Action::Hurt),
        2 => (speed(), speed()).prop_map(|(x, y)| Action::Launch { x, y }),
        2 => position().prop_map(Action::Teleport),
        9 => (position(), terrain).prop_map(|(at, tile)| Action::SetTile(at, tile)),
    ]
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

/// Gives the orbs their powers, hides some keys, and adds a scene and two markers.
fn furnished(map: &Map, variety: usize) -> LevelBuilder {
    let zone = Zone::new(Position::new(6, 0), Position::new(6, 5));
    let enemy = map.tiles().find(|(_, tile)| matches!(tile, Tile::Enemy(_)));
    let mut level = Level::builder(map.clone())
        .with_scene(Scene::new("Hush.").with_zone(zone).with_ticks(10))
        .with_marker("mist", zone)
        .with_marker("dusk", [Position::new(0, 3), Position::new(8, 4)]);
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
