//! A replay: recording, looking back, undoing, and opening a stored one.

use kata_games::Replay;
use kata_games::zombie::{Action, Error, Game};

fn join(name: &str) -> Action {
    let name = name.parse().unwrap();
    Action::AddSurvivor { name }
}

fn ana_and_ben_join() -> Replay<Game> {
    let mut replay = Replay::new(Game::new());
    replay.apply(join("Ana")).unwrap();
    replay.apply(join("Ben")).unwrap();
    replay
}

fn names(game: &Game) -> Vec<&str> {
    let survivors = game.survivors().iter();
    survivors.map(|survivor| survivor.name().as_str()).collect()
}

#[test]
fn a_replay_is_a_start_plus_the_accepted_actions() {
    let mut replay = ana_and_ben_join();

    let refusal = replay.apply(join("Ana"));

    assert_eq!(refusal, Err(Error::NameTaken("Ana".parse().unwrap())));
    assert_eq!(replay.start(), &Game::new());
    assert_eq!(replay.actions(), [join("Ana"), join("Ben")]);
    assert_eq!(names(replay.game()), ["Ana", "Ben"]);
    assert_eq!(replay.verify(), Ok(()));
}

#[test]
fn it_gives_the_game_after_any_number_of_its_actions() {
    let replay = ana_and_ben_join();

    assert_eq!(replay.game_after(0), Some(Game::new()));
    assert_eq!(names(&replay.game_after(1).unwrap()), ["Ana"]);
    assert_eq!(replay.game_after(2).as_ref(), Some(replay.game()));
    assert_eq!(replay.game_after(3), None);
}

#[test]
fn undo_takes_back_one_action_at_a_time_down_to_the_start() {
    let mut replay = ana_and_ben_join();

    assert_eq!(replay.undo(), Some(join("Ben")));
    assert_eq!(names(replay.game()), ["Ana"]);
    assert_eq!(replay.undo(), Some(join("Ana")));
    assert_eq!(replay.undo(), None);
    assert_eq!(replay, Replay::new(Game::new()));
}

#[cfg(feature = "serde")]
mod stored {
    use kata_games::{Checksum, ReplayError};
    use rstest::rstest;
    use serde_json::{Value, json};

    use super::*;

    fn stored_with(pointer: &str, value: Value) -> Value {
        let mut stored = serde_json::to_value(ana_and_ben_join()).unwrap();
        *stored.pointer_mut(pointer).unwrap() = value;
        stored
    }

    fn ending_differently() -> Replay<Game> {
        serde_json::from_value(stored_with("/state/final_checksum", json!("ff"))).unwrap()
    }

    #[test]
    fn it_carries_its_format_version_and_final_checksum() {
        let replay = ana_and_ben_join();

        let stored = serde_json::to_value(&replay).unwrap();

        let checksum = format!("{:016x}", replay.game().checksum());
        assert_eq!(stored["format_version"], 1);
        assert_eq!(stored["state"]["final_checksum"], checksum);
    }

    #[test]
    fn one_that_now_ends_differently_opens_and_says_so() {
        let replay = ending_differently();

        let error = replay.verify().unwrap_err();

        let reached = ana_and_ben_join().game().checksum();
        let stored = 0xff;
        assert_eq!(names(replay.game()), ["Ana", "Ben"]);
        assert_eq!(error, ReplayError::EndsDifferently { stored, reached });
        assert_eq!(
            error.to_string(),
            format!(
                "the replay no longer reproduces: it was stored with checksum 00000000000000ff \
                 and ends with {reached:016x}"
            )
        );
    }

    #[test]
    fn one_with_an_action_that_is_now_refused_opens_whole_and_says_which() {
        let actions = [join("Ana"), join("Ana"), join("Ben")];
        let stored = stored_with("/state/actions", json!(actions));

        let replay: Replay<Game> = serde_json::from_value(stored).unwrap();

        let reason = Error::NameTaken("Ana".parse().unwrap());
        let line =
            format!("the replay no longer reproduces: the action at index 1 is refused: {reason}");
        assert_eq!(replay.actions(), actions);
        assert_eq!(names(replay.game()), ["Ana", "Ben"]);
        assert_eq!(
            replay.verify(),
            Err(ReplayError::Refused { index: 1, reason })
        );
        assert_eq!(replay.verify().unwrap_err().to_string(), line);
    }

    #[test]
    fn storing_it_again_keeps_the_checksum_that_it_misses() {
        let stored_again = serde_json::to_value(ending_differently()).unwrap();

        assert_eq!(stored_again["state"]["final_checksum"], "00000000000000ff");
    }

    #[test]
    fn playing_on_or_undoing_gives_it_a_new_end_but_a_refusal_does_not() {
        let [mut played_on, mut undone, mut refused] = [(); 3].map(|()| ending_differently());

        played_on.apply(join("Cora")).unwrap();
        undone.undo().unwrap();
        refused.apply(join("Ana")).unwrap_err();

        assert_eq!((played_on.verify(), undone.verify()), (Ok(()), Ok(())));
        assert_eq!(refused, ending_differently());
    }

    #[rstest]
    #[case::newer_replay("/format_version", json!(2), "format version 2 is unknown: this release of kata-games reads version 1")]
    #[case::newer_start("/state/start/format_version", json!(7), "format version 7 is unknown: this release of kata-games reads versions 1 to 2")]
    #[case::no_checksum("/state/final_checksum", json!("zz"), "the checksum \"zz\" is not a hexadecimal number of 64 bits")]
    fn one_that_cannot_be_read_is_refused_with_the_cause(
        #[case] pointer: &str,
        #[case] value: Value,
        #[case] cause: &str,
    ) {
        let loaded = serde_json::from_value::<Replay<Game>>(stored_with(pointer, value));

        assert_eq!(loaded.unwrap_err().to_string(), cause);
    }
}
