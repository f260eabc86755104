//! The parts of the version 1 formats that no one file shows: what a field that is left out
//! means, and the word for each setting and kind. The first release read or wrote these samples.

use std::fs;

use kata_games::platformer::files::{LevelFile, OptionsFile};
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Level, Magic, Options, Position, Power, Quality,
    Scene, Text, Tuning, Zone,
};
use rstest::rstest;

use super::stored;

#[test]
fn what_a_level_file_leaves_out_has_its_version_1_default() {
    let bare = "
        id = 'defaults'
        map = '''
        @ookkGWAD
        #########
        '''
        texts = [{ at = [1, 0], text = 'A sign.' }]
        orbs = [{ at = [2, 0], ability = 'jump' }]
        scenes = [{ text = 'A scene.' }]
    ";
    let spelt_out = LevelFile::read(stored("platformer-level-defaults.toml")).unwrap();
    assert_eq!(bare.parse(), Ok(spelt_out));
}

#[test]
fn what_an_options_file_leaves_out_has_its_version_1_default() {
    let spelt_out = OptionsFile::new(stored("platformer-options-defaults.toml"));
    assert_eq!("".parse(), Ok(spelt_out.load().unwrap().unwrap()));
}

/// Each setting has a number of its own, so that no two labels can change places.
fn tuning_with_every_label() -> Tuning {
    let enemy = |kind, base: u16| {
        let usual = EnemyTuning::of(kind);
        usual
            .with_health(base + 1)
            .with_speed(base + 2)
            .with_damage(base + 3)
            .with_reach(base + 4)
            .with_keep_away(base + 5)
            .with_wind_up_ticks(base + 6)
            .with_recovery_ticks(base + 7)
            .with_stagger_ticks(base + 8)
            .with_knock_back(base + 9)
            .with_projectile_speed(base + 10)
            .with_projectile_range(base + 11)
            .with_dying_ticks(base + 12)
            .with_points(base + 13)
            .with_powerful(!usual.is_powerful())
            .with_magic(Some(Magic::Paralysis { ticks: base + 14 }))
    };
    Tuning::default()
        .with_health(61)
        .with_run_speed(62)
        .with_acceleration(63)
        .with_braking(64)
        .with_air_control(65)
        .with_gravity(66)
        .with_fall_speed(67)
        .with_jump_speed(68)
        .with_jump_cut(69)
        .with_grace_ticks(70)
        .with_jump_buffer_ticks(71)
        .with_corner_nudge(72)
        .with_sword_reach(73)
        .with_sword_damage(74)
        .with_swing_ticks(75)
        .with_combo_window_ticks(76)
        .with_combo_damage(77)
        .with_combo_swing_ticks(78)
        .with_blocked_damage_percent(79)
        .with_knock_back(80)
        .with_knock_back_speed(81)
        .with_invulnerability_ticks(82)
        .with_immunity_ticks(83)
        .with_respawn_ticks(84)
        .with_waking_distance(85)
        .with_speed_power_percent(186)
        .with_jump_power_percent(187)
        .with_attack_power_percent(188)
        .with_defence_power_percent(89)
        .with_enemy(EnemyKind::Giant, enemy(EnemyKind::Giant, 1000))
        .with_enemy(EnemyKind::Warlock, enemy(EnemyKind::Warlock, 2000))
        .with_enemy(EnemyKind::Archer, enemy(EnemyKind::Archer, 3000))
}

fn level_with_every_label() -> Level {
    let at = |x| Position::new(x, 0);
    let zone = Zone::new(at(1), at(2));
    Level::builder("@ooookkkGWAcD\n#=^##########".parse().unwrap())
        .with_id("labels")
        .with_title("Labels")
        .with_story(Text::from("1 < 2, in ").red("red"))
        .with_keys_needed(1)
        .with_sign(zone, "A sign.")
        .with_orb(at(1), Power::new(Ability::Speed).with_ticks(1))
        .with_orb(at(2), Power::new(Ability::Jump))
        .with_orb(at(3), Power::new(Ability::Attack))
        .with_orb(at(4), Power::new(Ability::Defence))
        .with_enemy_name(at(8), "Keeper")
        .with_enemy_tuning(at(8), EnemyTuning::of(EnemyKind::Giant))
        .with_challenge(at(5), Challenge::Reach(zone))
        .with_challenge(at(6), Challenge::Defeat("Keeper".into()))
        .with_challenge(at(7), Challenge::DefeatAll)
        .with_scene(Scene::new("A scene.").with_name("one").with_zone(zone))
        .with_tuning(tuning_with_every_label())
        .build()
        .unwrap()
}

#[test]
fn every_label_of_a_version_1_level_is_read_and_written() {
    let text = fs::read_to_string(stored("platformer-level-labels.toml")).unwrap();
    let file = LevelFile::new(&level_with_every_label()).unwrap();
    assert_eq!(file.to_string(), text);
    assert_eq!(text.parse(), Ok(file));
}

/// The other labels of options and saves are all in `platformer-options.toml` and
/// `platformer-progress.save`.
#[rstest]
#[case(Quality::Low, "quality = \"low\"\n")]
#[case(Quality::Medium, "quality = \"medium\"\n")]
#[case(Quality::High, "quality = \"high\"\n")]
fn every_quality_has_its_version_1_label(#[case] quality: Quality, #[case] line: &str) {
    let options = Options::new().with_quality(quality);
    assert!(options.to_string().contains(line));
    assert_eq!(line.parse(), Ok(options));
}
