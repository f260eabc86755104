//! Any level that is built in code comes back from its file equal, with the same checksum.

use fastrand::Rng;
use kata_games::Checksum as _;
use kata_games::platformer::files::LevelFile;
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Level, LevelBuilder, Magic, Position, Power, Scene,
    Text, Tuning, World, Zone,
};

use super::AWKWARD_TEXTS;

fn at(x: u16) -> Position {
    Position::new(x, 0)
}

fn zone(rng: &mut Rng) -> Zone {
    let mut corner = || Position::new(rng.u16(..9), rng.u16(..2));
    Zone::new(corner(), corner())
}

fn words(rng: &mut Rng) -> &'static str {
    rng.choice(AWKWARD_TEXTS).unwrap()
}

fn text(rng: &mut Rng) -> Text {
    Text::from(words(rng)).red(rng.choice(["", "<red>"]).unwrap())
}

/// Often the usual one, which a file does not spell out.
fn enemy_tuning(rng: &mut Rng, kind: EnemyKind) -> EnemyTuning {
    let usual = EnemyTuning::of(kind);
    let setting = rng.choice(EnemyTuning::SETTINGS).unwrap();
    match rng.u8(..6) {
        0 => usual.with_setting(setting, rng.u16(2..5)).unwrap(),
        1 => usual.with_damage(2).with_powerful(rng.bool()),
        2 => usual.with_magic(rng.bool().then_some(Magic::Paralysis { ticks: 9 })),
        _ => usual,
    }
}

fn with_something(level: LevelBuilder, rng: &mut Rng) -> LevelBuilder {
    let (post, kind) = rng
        .choice([(5, EnemyKind::Giant), (6, EnemyKind::Warlock)])
        .unwrap();
    match rng.u8(..11) {
        0 => level.with_title(words(rng)).with_story(text(rng)),
        1 => level.with_keys_needed(rng.u16(..=2)),
        2 => {
            let power = Power::new(*rng.choice(Ability::ALL).unwrap());
            let ticks = rng.choice([power.ticks(), 7]).unwrap();
            level.with_orb(at(rng.u16(1..=2)), power.with_ticks(ticks))
        }
        3 => level.with_enemy_tuning(at(post), enemy_tuning(rng, kind)),
        4 => level.with_tuning(Tuning::default().with_enemy(kind, enemy_tuning(rng, kind))),
        5 => {
            let setting = rng.choice(Tuning::SETTINGS).unwrap();
            level.with_tuning(Tuning::default().with_setting(setting, 100).unwrap())
        }
        6 => {
            let challenges = [
                Challenge::Reach(zone(rng)),
                Challenge::DefeatAll,
                Challenge::Defeat("Keeper".into()),
            ];
            level.with_challenge(at(rng.u16(3..=4)), rng.choice(challenges).unwrap())
        }
        7 => level.with_sign(zone(rng), text(rng)),
        8 => level.with_scene(Scene::new(text(rng)).with_ticks(rng.u16(1..))),
        9 => level.with_scene(Scene::new(text(rng)).with_zone(zone(rng))),
        _ => level.with_marker(words(rng), zone(rng)),
    }
}

#[test]
fn a_level_survives_its_file() {
    let mut rng = Rng::with_seed(26);
    let map = "@ookkGW.D\n#########".parse().unwrap();
    let start = Level::builder(map)
        .with_id("yard")
        .with_enemy_name(at(5), "Keeper")
        .build()
        .unwrap();
    for _ in 0..300 {
        let builder = (0..rng.u8(..8)).fold(start.to_builder(), |level, _| {
            with_something(level, &mut rng)
        });
        let level = builder.build().unwrap();
        let written = LevelFile::new(&level).unwrap().to_string();
        let read: LevelFile = written.parse().unwrap();
        assert_eq!(read.level(), &level, "{written}");
        let checksum = |level: &Level| World::new(level.clone()).checksum();
        assert_eq!(checksum(read.level()), checksum(&level), "{written}");
    }
}
