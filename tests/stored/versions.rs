//! Whatever is serialised carries its format version. All types share one envelope, shown here on
//! a Bomberman game, which has two versions, and on the platformer's options, which have one.

use kata_games::bomberman::Game;
use kata_games::platformer::Options;
use rstest::rstest;
use serde_json::Value;

const VERSION_1: &str = include_str!("v1/bomberman-game.json");

fn game() -> Game {
    serde_json::from_str(VERSION_1).unwrap()
}

/// As a database that orders keys by their length gives it back.
fn state_first(json: &str) -> String {
    let stored: Value = serde_json::from_str(json).unwrap();
    let (state, version) = (&stored["state"], &stored["format_version"]);
    format!(r#"{{"state":{state},"format_version":{version}}}"#)
}

#[rstest]
#[case::earlier(VERSION_1.to_owned())]
#[case::latest(serde_json::to_string(&game()).unwrap())]
fn a_version_may_follow_its_state(#[case] json: String) {
    let loaded: Game = serde_json::from_str(&state_first(&json)).unwrap();

    assert_eq!(loaded, game());
}

#[rstest]
#[case(r#"{"format_version":0,"state":1}"#, "format version 0 is unknown")]
#[case(
    r#"{"format_version":3}"#,
    "format version 3 is unknown: this release of kata-games reads versions 1 to 2"
)]
#[case("[3,{}]", "format version 3 is unknown")]
#[case(r#"{"format_version":1,"state":{}}"#, "missing field `rules`")]
#[case(r#"{"format_version":2,"state":{}}"#, "missing field `rules`")]
#[case(
    r#"{"state":{},"format_version":2}"#,
    "the state fits no known format version"
)]
fn a_game_is_read_by_its_version(#[case] json: &str, #[case] cause: &str) {
    let refusal = serde_json::from_str::<Game>(json).unwrap_err().to_string();

    assert!(refusal.starts_with(cause), "{refusal}");
}

#[rstest]
#[case(
    r#"{"state":STATE,"format_version":2}"#,
    "format version 2 is unknown: this release of kata-games reads version 1"
)]
#[case(r#"{"state":7,"format_version":1}"#, "invalid type: integer `7`")]
#[case(r#"{"state":STATE}"#, "missing field `format_version`")]
#[case(r#"{"format_version":1}"#, "missing field `state`")]
#[case(
    r#"{"format_version":1,"format_version":1}"#,
    "duplicate field `format_version`"
)]
#[case(r#"{"state":STATE,"state":STATE}"#, "duplicate field `state`")]
#[case(r#"{"version":1}"#, "unknown field `version`")]
#[case("[]", "invalid length 0, expected a format version and a state")]
#[case("[1]", "invalid length 1, expected a format version and a state")]
fn a_broken_envelope_is_refused_with_the_cause(#[case] json: &str, #[case] cause: &str) {
    let options = serde_json::to_value(Options::default()).unwrap();
    let json = json.replace("STATE", &options["state"].to_string());

    let refusal = serde_json::from_str::<Options>(&json)
        .unwrap_err()
        .to_string();

    assert!(refusal.starts_with(cause), "{refusal}");
}
