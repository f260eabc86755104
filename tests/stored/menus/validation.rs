//! A game that is loaded is checked first.

use kata_games::platformer::{Choice, Game, Options, Progress};
use rstest::rstest;
use serde_json::{Value, json};

use super::host::{all_changed, main_menu, playing, stopped_at_the_bridge, walk_to_the_door};
use crate::sample::open;

fn loading() -> Game {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    game
}

fn at_the_door() -> Game {
    let mut game = playing();
    walk_to_the_door(&mut game);
    game
}

fn refusal<T: serde::Serialize + serde::de::DeserializeOwned>(
    good: &T,
    pointer: &str,
    bad: Value,
) -> String {
    let mut stored = serde_json::to_value(good).unwrap();
    *stored.pointer_mut(pointer).unwrap() = bad;
    open::<T>(&stored).err().unwrap()
}

#[rstest]
#[case(main_menu(), "/state/campaign", json!([]), "a campaign needs at least one level")]
#[case(playing(), "/state/stage/Level/level", json!("moon"), r#"the level "moon" is not in the campaign"#)]
#[case(loading(), "/state/requests", json!([]), r#"the level "gate" is loading, but was not asked for"#)]
#[case(main_menu(), "/state/requests", json!(["LoadOptions", "LoadOptions"]), "the same request is open twice")]
#[case(
    main_menu(),
    "/state/requests",
    json!([{"LoadLevel": "gate"}, {"LoadLevel": "gate"}]),
    "the same request is open twice"
)]
#[case(
    playing(),
    "/state/requests",
    json!(["LoadProgress"]),
    "the game has left its start before its progress and options were loaded"
)]
#[case(
    playing(),
    "/state/stage/Level/view",
    json!("Statistics"),
    "statistics are shown when the level is complete, and only then"
)]
#[case(
    at_the_door(),
    "/state/stage/Level/view",
    json!("Playing"),
    "statistics are shown when the level is complete, and only then"
)]
#[case(playing(), "/state/held_back", json!(5), "no menu can have held back LEFT")]
fn a_game_that_play_could_not_reach_is_refused(
    #[case] game: Game,
    #[case] pointer: &str,
    #[case] bad: Value,
    #[case] why: &str,
) {
    assert_eq!(refusal(&game, pointer, bad), why);
}

#[rstest]
#[case("/state/music_volume", json!(101), "a percentage goes from 0 to 100, and this is 101")]
#[case("/state/resolution", json!([0, 600]), "a resolution of 0 x 600 has no pixels")]
#[case("/state/controls/0/1", json!("Space"), r#"the key "Space" cannot be bound to both Left and Jump"#)]
fn options_that_could_not_be_set_are_refused(
    #[case] pointer: &str,
    #[case] bad: Value,
    #[case] why: &str,
) {
    assert_eq!(refusal(&Options::new(), pointer, bad), why);
}

#[test]
fn every_option_survives_being_serialised() {
    let json = serde_json::to_string(&all_changed()).unwrap();
    assert_eq!(
        serde_json::from_str::<Options>(&json).unwrap(),
        all_changed()
    );
}

#[test]
fn progress_that_lists_a_level_twice_is_refused() {
    let why = refusal::<Progress>(
        &stopped_at_the_bridge(),
        "/state/levels/0/id",
        json!("gate"),
    );
    assert_eq!(why, r#"the level "gate" is listed twice"#);
}
