//! The options as a file that a player may edit.

use std::fs;

use kata_games::platformer::files::OptionsFile;
use kata_games::platformer::{Control, Controls, Options, Quality, Resolution};
use rstest::rstest;

use super::{AWKWARD_TEXTS, names_in, stored};
use crate::host::{all_changed, percent};

#[test]
fn version_1_options_still_open_and_are_what_is_written() {
    let controls = Controls::new([
        (Control::Left, "KeyA"),
        (Control::Left, "Pad Left"),
        (Control::Right, "KeyD"),
        (Control::Attack, "KeyJ"),
        (Control::Block, "KeyK"),
        (Control::PickUp, "KeyE"),
        (Control::Activate, "Ñ"),
    ]);
    let expected = Options::new()
        .with_music_volume(percent(30))
        .with_voice_volume(percent(0))
        .with_effects_volume(percent(85))
        .with_resolution(Resolution::new(1920, 1080).unwrap())
        .with_fullscreen(true)
        .with_brightness(percent(60))
        .with_quality(Quality::Medium)
        .with_controls(controls.unwrap());
    let file = OptionsFile::new(stored("platformer-options.toml"));
    assert_eq!(
        fs::read_to_string(file.path()).unwrap(),
        expected.to_string()
    );
    assert_eq!(file.load(), Ok(Some(expected)));
}

#[test]
fn any_key_name_survives_the_round_trip() {
    let controls = Controls::default().with_keys(Control::Jump, AWKWARD_TEXTS);
    let options = all_changed().with_controls(controls.unwrap());
    assert_eq!(options.to_string().parse(), Ok(options));
}

#[test]
fn what_is_left_out_has_its_default() {
    assert_eq!("".parse(), Ok(Options::new()));
    let typed = "\u{feff} quality = 'HIGH'\r\n [controls]\r\n jump = 'KeyX'\r\n attack = ['Space']";
    let swapped = Controls::new([(Control::Jump, "KeyX"), (Control::Attack, "Space")]).unwrap();
    assert_eq!(typed.parse(), Ok(Options::new().with_controls(swapped)));
}

#[rstest]
#[case(
    "brightness = 101",
    "line 1, column 14: brightness is 101, and must be a whole number from 0 to 100"
)]
#[case(
    "resolution = [0, 1]",
    "line 1, column 14: a resolution of 0 x 1 has no pixels"
)]
#[case(
    "resolution = '800x600'",
    "line 1, column 14: resolution is '800x600', and must be two numbers, [width, height]"
)]
#[case(
    "quality = 'ultra'",
    "line 1, column 11: quality is 'ultra', and must be one of: low, medium, high"
)]
#[case(
    "[controls]\njump = []",
    "line 2, column 8: Jump needs a key, and a key needs a name"
)]
#[case(
    "[controls]\njump = ''",
    "line 2, column 8: Jump needs a key, and a key needs a name"
)]
#[case(
    "[controls]\nleft = 'Q'\npause = 'q'",
    r#"line 3, column 9: the key "q" cannot be bound to both Left and Pause"#
)]
#[case(
    "volume = 1",
    r#"line 1, column 1: unknown field "volume", expected one of: format_version, music_volume"#
)]
#[case(
    "[controls]\nfly = 'F'",
    r#"line 2, column 1: unknown field "fly", expected one of: left, right"#
)]
#[case(
    "[controls]\njump = 1",
    "line 2, column 8: jump is 1, and must be a text in quotes"
)]
#[case("[controls]\nleft = \"\\u0020\"", "line 2, column 8: Left needs a key")]
#[case(
    "controls = [\n'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I']",
    "line 1, column 12: controls is [, and must be a table"
)]
fn a_mistake_is_an_error_with_line_and_cause(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Options>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn a_file_with_a_mistake_is_set_aside_and_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let file = OptionsFile::new(folder.path().join("options.toml"));
    fs::write(file.path(), "brightnes = 70").unwrap();
    file.save(&all_changed()).unwrap();
    assert_eq!(file.load(), Ok(Some(all_changed())));
    assert_eq!(
        names_in(folder.path()),
        ["options.toml", "options.toml.unreadable-1"]
    );
}

#[test]
fn options_that_could_not_be_read_back_are_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = OptionsFile::new(folder.path().join("options.toml"));
    let keys = (0..1001).map(|key| (Control::Jump, format!("B{key}")));
    let options = Options::new().with_controls(Controls::new(keys).unwrap());
    assert_eq!(file.save(&options).unwrap_err().path(), Some(file.path()));
    assert_eq!(file.load(), Ok(None));
}
