//! Every setting at 0, 1 and its maximum is either refused by name or played by the rules.

use kata_games::platformer::{
    Ability, EnemyKind, EnemyTuning, EntryError, Event, Input, Level, LevelBuilder, LevelError,
    Magic, Position, Power, Scene, Tuning, World,
};
use rstest::rstest;

use super::invariants;

const EXTREMES: [u16; 3] = [0, 1, u16::MAX];

/// He starts at an orb, between enemies of every kind.
fn arena(tuning: Tuning, power: Power) -> LevelBuilder {
    let map = "
        .....#......k
        .......==....
        W.A.o@.G...^D
        #########.###
    ";
    Level::builder(map.parse().unwrap())
        .with_tuning(tuning)
        .with_orb(Position::new(4, 2), power)
}

fn script() -> Vec<Input> {
    let runs = [
        (Input::LEFT, 6),
        (Input::PICK_UP, 1),
        (Input::ACTIVATE | Input::RIGHT, 1),
        (Input::BLOCK, 70),
        (Input::ATTACK, 2),
        (Input::NONE, 1),
        (Input::ATTACK, 35),
        (Input::LEFT, 20),
        (Input::LEFT | Input::ATTACK, 20),
        (Input::RIGHT | Input::JUMP, 40),
        (Input::RIGHT, 30),
    ];
    runs.into_iter()
        .flat_map(|(held, ticks)| vec![held; ticks])
        .collect()
}

/// Plays the level, or gives the name of the setting for which it is refused.
fn play(level: LevelBuilder) -> Result<Vec<Event>, &'static str> {
    match level.build() {
        Ok(level) => Ok(invariants::play(World::new(level), &script())),
        Err(LevelError::Entry {
            cause: EntryError::OutOfRange { setting, .. },
            ..
        }) => Err(setting),
        Err(other) => panic!("{other}"),
    }
}

/// The settings that are refused at a value.
fn refused(settings: &[&'static str], level: impl Fn(&str) -> LevelBuilder) -> String {
    let is_refused = |name: &&str| {
        play(level(name))
            .inspect_err(|blamed| assert_eq!(blamed, name))
            .is_err()
    };
    settings
        .iter()
        .copied()
        .filter(is_refused)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The power that a setting governs, if any.
fn power_for(setting: &str) -> Power {
    let governed = |ability: &&Ability| setting.starts_with(&ability.to_string());
    Power::new(
        *Ability::ALL
            .iter()
            .find(governed)
            .unwrap_or(&Ability::Speed),
    )
}

#[test]
fn the_script_puts_the_settings_to_work() {
    let events = format!("{:?}", play(arena(Tuning::default(), power_for("speed"))));
    for event in [
        "PowerActivated",
        "Blocked",
        "Hurt",
        "Second",
        "EnemyHurt",
        "ProjectileStopped",
        "Jumped",
    ] {
        assert!(events.contains(event), "no {event} in {events}");
    }
}

#[rstest]
#[case(
    0,
    "health acceleration braking gravity fall_speed swing_ticks combo_swing_ticks knock_back_speed \
    immunity_ticks respawn_ticks speed_power_percent jump_power_percent attack_power_percent"
)]
#[case(1, "speed_power_percent jump_power_percent attack_power_percent")]
#[case(u16::MAX, "corner_nudge blocked_damage_percent defence_power_percent")]
fn each_setting_of_the_tuning(#[case] value: u16, #[case] expected: &str) {
    let level = |name: &str| {
        arena(
            Tuning::default().with_setting(name, value).unwrap(),
            power_for(name),
        )
    };
    assert_eq!(refused(Tuning::SETTINGS, level), expected);
}

#[rstest]
#[case(
    0,
    "health damage wind_up_ticks recovery_ticks projectile_speed projectile_range dying_ticks"
)]
#[case(1, "damage")]
#[case(u16::MAX, "")]
fn each_setting_of_each_enemy(
    #[case] value: u16,
    #[case] expected: &str,
    #[values(EnemyKind::Giant, EnemyKind::Warlock, EnemyKind::Archer)] kind: EnemyKind,
) {
    let level = |name: &str| {
        let enemy = EnemyTuning::of(kind).with_setting(name, value).unwrap();
        arena(Tuning::default().with_enemy(kind, enemy), power_for(name))
    };
    // Only a powerful attack needs any damage.
    let expected = expected
        .split(' ')
        .filter(|&name| name != "damage" || kind == EnemyKind::Giant);
    assert_eq!(
        refused(EnemyTuning::SETTINGS, level),
        expected.collect::<Vec<_>>().join(" ")
    );
}

#[test]
fn each_duration_of_a_level() {
    for ticks in EXTREMES {
        let magic = EnemyTuning::of(EnemyKind::Archer).with_magic(Some(Magic::Paralysis { ticks }));
        let plain = || arena(Tuning::default(), power_for("speed"));
        let levels = [
            arena(Tuning::default(), power_for("speed").with_ticks(ticks)),
            plain().with_enemy_tuning(Position::new(2, 2), magic),
            plain().with_scene(
                Scene::new("Hush.")
                    .with_zone(Position::new(4, 2))
                    .with_ticks(ticks),
            ),
        ];
        assert_eq!(
            levels.map(|level| play(level).err()),
            [(ticks == 0).then_some("ticks"); 3]
        );
    }
}

#[rstest]
fn all_settings_at_once(#[values(0, 1, u16::MAX)] value: u16) {
    let mut tuning = Tuning::default();
    let mut change = |changed: &dyn Fn(Tuning) -> Option<Tuning>| {
        let is_accepted = |&tuning: &Tuning| arena(tuning, power_for("speed")).build().is_ok();
        tuning = changed(tuning).filter(is_accepted).unwrap_or(tuning);
    };
    for name in Tuning::SETTINGS {
        change(&|tuning| tuning.with_setting(name, value));
    }
    for name in EnemyTuning::SETTINGS {
        for &kind in EnemyKind::ALL {
            change(&|tuning| {
                Some(tuning.with_enemy(kind, tuning.enemy(kind).with_setting(name, value)?))
            });
        }
    }

    assert_eq!(
        (tuning.run_speed(), tuning.enemy(EnemyKind::Archer).speed()),
        (value, value)
    );
    for &ability in Ability::ALL {
        assert!(play(arena(tuning, Power::new(ability))).is_ok());
    }
}

#[test]
fn an_unknown_setting_is_not_set() {
    assert_eq!(Tuning::default().with_setting("luck", 1), None);
}
