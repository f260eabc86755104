//! A stored replay keeps its end, and says whether its actions still lead there.
//!
//! An edited action stands for a rule that was corrected after the replay was stored.

use kata_games::zombie::{Action, Error, Game};
use kata_games::{Checksum, Replay, ReplayError};
use rstest::rstest;
use serde_json::{Value, json};

use crate::sample::open;

fn join(name: &str) -> Action {
    let name = name.parse().unwrap();
    Action::AddSurvivor { name }
}

fn joined_by(names: &[&str]) -> Replay<Game> {
    let mut replay = Replay::new(Game::new());
    for name in names {
        replay.apply(join(name)).unwrap();
    }
    replay
}

/// The replay in which Ana and Ben join, with one value replaced.
fn stored_with(pointer: &str, value: Value) -> Value {
    let mut stored = serde_json::to_value(joined_by(&["Ana", "Ben"])).unwrap();
    *stored.pointer_mut(pointer).unwrap() = value;
    stored
}

fn stored_with_actions(names: &[&str]) -> Value {
    let actions = names.iter().map(|name| json!(join(name)));
    stored_with("/state/actions", actions.collect())
}

fn as_version_1(mut stored: Value) -> Value {
    stored["format_version"] = json!(1);
    stored["state"].as_object_mut().unwrap().remove("end");
    stored
}

fn load(stored: &Value) -> Replay<Game> {
    open(stored).unwrap()
}

fn ends_with_cora_not_ben() -> ReplayError<Error> {
    ReplayError::EndsDifferently {
        stored: joined_by(&["Ana", "Ben"]).game().checksum(),
        reached: joined_by(&["Ana", "Cora"]).game().checksum(),
    }
}

#[test]
fn it_is_stored_as_its_start_its_actions_and_its_end() {
    let replay = joined_by(&["Ana"]);

    let state = json!({
        "start": Game::new(),
        "actions": [join("Ana")],
        "end": replay.game(),
        "final_checksum": format!("{:016x}", replay.game().checksum()),
    });
    assert_eq!(json!(replay), json!({"format_version": 2, "state": state}));
}

#[test]
fn one_whose_actions_now_lead_elsewhere_keeps_its_end_and_says_so() {
    let replay = load(&stored_with_actions(&["Ana", "Cora"]));

    assert_eq!(replay.game(), joined_by(&["Ana", "Ben"]).game());
    assert_eq!(replay.verify(), Err(ends_with_cora_not_ben()));
}

#[test]
fn version_1_has_no_end_to_keep_so_it_is_played_and_says_so() {
    let replay = load(&as_version_1(stored_with_actions(&["Ana", "Cora"])));

    assert_eq!(replay.game(), joined_by(&["Ana", "Cora"]).game());
    assert_eq!(replay.verify(), Err(ends_with_cora_not_ben()));
}

#[rstest]
fn one_with_an_action_that_is_now_refused_opens_whole_and_says_which(
    #[values(std::convert::identity, as_version_1)] version: fn(Value) -> Value,
) {
    let replay = load(&version(stored_with_actions(&["Ana", "Ana", "Ben"])));

    let reason = Error::NameTaken("Ana".parse().unwrap());
    assert_eq!(replay.actions(), ["Ana", "Ana", "Ben"].map(join));
    assert_eq!(replay.game(), joined_by(&["Ana", "Ben"]).game());
    assert_eq!(
        replay.verify(),
        Err(ReplayError::Refused { index: 1, reason })
    );
}

#[rstest]
fn storing_it_again_does_not_hide_that_it_ends_differently(
    #[values(std::convert::identity, as_version_1)] version: fn(Value) -> Value,
) {
    let replay = load(&version(stored_with_actions(&["Ana", "Cora"])));

    let stored_again = load(&json!(replay));

    assert_eq!(stored_again, replay);
    assert_eq!(stored_again.verify(), Err(ends_with_cora_not_ben()));
}

#[test]
fn play_goes_on_from_the_stored_end_which_the_actions_still_miss() {
    let mut replay = load(&stored_with_actions(&["Ana", "Cora"]));

    replay.apply(join("Dan")).unwrap();

    assert_eq!(replay.game(), joined_by(&["Ana", "Ben", "Dan"]).game());
    assert!(replay.verify().is_err());
}

#[test]
fn playing_on_or_undoing_gives_version_1_a_new_end_but_a_refusal_does_not() {
    let loaded = load(&as_version_1(stored_with_actions(&["Ana", "Cora"])));
    let [mut played_on, mut undone, mut refused] = [(); 3].map(|()| loaded.clone());

    played_on.apply(join("Dan")).unwrap();
    undone.undo().unwrap();
    refused.apply(join("Ana")).unwrap_err();

    assert_eq!((played_on.verify(), undone.verify()), (Ok(()), Ok(())));
    assert_eq!(refused, loaded);
}

#[rstest]
#[case(
    ReplayError::EndsDifferently { stored: 0xff, reached: 1 },
    "it was stored with checksum 00000000000000ff and ends with 0000000000000001"
)]
#[case(
    ReplayError::Refused { index: 1, reason: Error::AlreadyStarted },
    "the action at index 1 is refused: the game has already started"
)]
fn the_difference_reads_as_a_sentence(#[case] error: ReplayError<Error>, #[case] cause: &str) {
    assert_eq!(
        error.to_string(),
        format!("the replay no longer reproduces: {cause}")
    );
}

#[rstest]
#[case::newer_replay("/format_version", json!(3), "format version 3 is unknown: this release of kata-games reads versions 1 to 2")]
#[case::newer_start("/state/start/format_version", json!(7), "format version 7 is unknown: this release of kata-games reads versions 1 to 2")]
#[case::impossible_end("/state/end/state/basics/survivors/1/wounds", json!(1), "the history contradicts the wounds of \"Ben\": it gives 0, not 1")]
#[case::no_checksum("/state/final_checksum", json!("zz"), "the checksum \"zz\" is not a hexadecimal number of 64 bits")]
fn one_that_cannot_be_read_is_refused_with_the_cause(
    #[case] pointer: &str,
    #[case] value: Value,
    #[case] cause: &str,
) {
    let loaded = open::<Replay<Game>>(&stored_with(pointer, value));

    assert_eq!(loaded.unwrap_err(), cause);
}
