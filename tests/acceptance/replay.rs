//! A replay: recording, looking back and undoing.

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
