//! The rows of the options screen.

use kata_games::platformer::{Control, Controls, Options, Resolution, Setting};
use rstest::rstest;

use super::host::{all_changed, percent};

fn rows(options: &Options) -> Vec<String> {
    let row = |setting| format!("{setting}: {}", options.describe(setting));
    Setting::ALL.iter().copied().map(row).collect()
}

#[test]
fn cu08_main_every_option_has_a_row() {
    assert_eq!(
        rows(&all_changed()).join("; "),
        "Music volume: 10%; Voice volume: 20%; Effects volume: 30%; Resolution: 800 x 600; \
         Full screen: Yes; Brightness: 40%; Quality: Low; Left: Left arrow; Right: Right arrow; \
         Jump: W, Pad A; Attack: X; Block: C; Pick up: S; Activate: D; \
         Confirm: Enter; Pause: Escape"
    );
}

#[test]
fn the_last_rows_are_those_of_every_control() {
    let keys: Vec<Setting> = Control::ALL.iter().copied().map(Setting::Keys).collect();
    assert!(Setting::ALL.ends_with(&keys));
}

#[rstest]
#[case(Setting::MusicVolume, "0%", "20%")]
#[case(Setting::VoiceVolume, "10%", "30%")]
#[case(Setting::EffectsVolume, "20%", "40%")]
#[case(Setting::Brightness, "30%", "50%")]
#[case(Setting::Resolution, "800 x 600", "960 x 540")]
#[case(Setting::Fullscreen, "No", "No")]
#[case(Setting::Quality, "Low", "Medium")]
#[case(Setting::Keys(Control::Attack), "X", "X")]
fn a_step_changes_its_own_row_alone(
    #[case] setting: Setting,
    #[case] lower: &str,
    #[case] higher: &str,
) {
    let row = Setting::ALL.iter().position(|&one| one == setting).unwrap();
    let mut expected = rows(&all_changed());

    expected[row] = format!("{setting}: {lower}");
    assert_eq!(rows(&all_changed().with_lowered(setting)), expected);
    expected[row] = format!("{setting}: {higher}");
    assert_eq!(rows(&all_changed().with_raised(setting)), expected);
}

#[test]
fn a_slider_stops_at_its_ends() {
    let at = |number| Options::new().with_brightness(percent(number));
    assert_eq!(at(95).with_raised(Setting::Brightness), at(100));
    assert_eq!(at(5).with_lowered(Setting::Brightness), at(0));
}

#[rstest]
#[case((1280, 720), (960, 540), (1600, 900))]
#[case((1366, 768), (1280, 720), (1600, 900))]
#[case((3840, 2160), (2560, 1440), (3840, 2160))]
fn a_resolution_steps_to_the_nearest_usual_one(
    #[case] size: (u16, u16),
    #[case] lower: (u16, u16),
    #[case] higher: (u16, u16),
) {
    let at = |size| Options::new().with_resolution(Resolution::try_from(size).unwrap());
    assert_eq!(at(size).with_lowered(Setting::Resolution), at(lower));
    assert_eq!(at(size).with_raised(Setting::Resolution), at(higher));
}

#[rstest]
#[case("KeyS", "S")]
#[case("keyw", "W")]
#[case("Digit7", "7")]
#[case("ArrowUp", "Up arrow")]
#[case("ShiftLeft", "Left Shift")]
#[case("Keypad", "Keypad")]
#[case("Ы", "Ы")]
#[case("a\u{1b}[2J", r"a\u{1b}[2J")]
fn a_key_is_named_as_a_player_knows_it(#[case] key: &str, #[case] shown: &str) {
    let controls = Controls::default().with_rebound(Control::Jump, key);
    let options = Options::new().with_controls(controls.unwrap());
    assert_eq!(options.describe(Setting::Keys(Control::Jump)), shown);
}
