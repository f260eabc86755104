//! Autosaves with a slow or failing store, and quitting.

use kata_games::Play;
use kata_games::platformer::{
    Answer, Choice, Game, GameError, GameEvent, HostError, Input, Message, Options, Progress,
    Request, Screen,
};
use rstest::rstest;

use super::host::{
    all_changed, campaign, choose, disk_full, entering, hold, id, labels, level, main_menu, paused,
    playing, serve, walk_to_the_door,
};

fn saving_progress() -> Game {
    let mut game = entering(level("gate"));
    game.toggle_pause().unwrap();
    game
}

fn saving_options() -> Game {
    let mut game = main_menu();
    choose(&mut game, &[Choice::Options]);
    game.set_options(all_changed()).unwrap();
    game.choose(Choice::Back).unwrap();
    game
}

/// Answers the one save that is under way.
fn finish_saving(game: &mut Game, result: Result<(), HostError>) {
    let answer = match game.requests() {
        [Request::SaveProgress(_)] => Answer::ProgressSaved(result),
        [Request::SaveOptions(_)] => Answer::OptionsSaved(result),
        other => panic!("expected one save, found {other:?}"),
    };
    game.answer(answer).unwrap();
}

#[test]
fn progress_is_saved_on_entering_a_level_and_at_the_door() {
    let mut game = entering(level("gate"));
    let entered = Progress::new().with_last_played("gate");
    assert_eq!(game.requests(), [Request::SaveProgress(entered)]);
    assert!(game.is_saving());
    finish_saving(&mut game, Ok(()));
    assert!(!game.is_saving());

    walk_to_the_door(&mut game);
    assert!(game.progress().is_completed(&id("gate")));
    assert_eq!(
        game.requests(),
        [Request::SaveProgress(game.progress().clone())]
    );
}

#[rstest]
fn progress_made_during_a_slow_save_is_saved_after_it(
    #[values(Ok(()), Err(disk_full()))] outdated: Result<(), HostError>,
) {
    let mut game = entering(level("gate"));
    walk_to_the_door(&mut game);
    finish_saving(&mut game, outdated);
    assert_eq!(
        game.requests(),
        [Request::SaveProgress(game.progress().clone())]
    );
    assert_eq!(game.message(), None);
}

#[test]
fn options_changed_during_a_slow_save_are_saved_after_it() {
    let mut game = saving_options();
    game.choose(Choice::Options).unwrap();
    game.set_options(Options::new()).unwrap();
    finish_saving(&mut game, Ok(()));
    assert_eq!(game.requests(), [Request::SaveOptions(Options::new())]);
}

#[test]
fn progress_and_options_are_saved_apart() {
    let mut game = saving_progress();
    game.choose(Choice::Options).unwrap();
    game.set_options(all_changed()).unwrap();
    game.answer(Answer::OptionsSaved(Ok(()))).unwrap();
    assert_eq!(game.requests(), saving_progress().requests());
}

#[test]
fn a_failed_save_is_shown_over_a_frozen_level_and_play_goes_on() {
    let mut game = entering(level("gate"));
    finish_saving(&mut game, Err(disk_full()));
    assert_eq!(
        game.message(),
        Some(&Message::ProgressNotSaved(disk_full()))
    );
    assert_eq!(labels(&game), ["Retry", "Dismiss"]);
    hold(&mut game, Input::RIGHT, 10);
    assert_eq!(game.world(), playing().world());

    game.choose(Choice::Dismiss).unwrap();
    assert_eq!((game.screen(), game.requests()), (Screen::Playing, &[][..]));
}

#[rstest]
fn a_failed_save_can_be_tried_again(#[values(saving_progress(), saving_options())] before: Game) {
    let mut game = before.clone();
    finish_saving(&mut game, Err(disk_full()));
    game.choose(Choice::Retry).unwrap();
    assert_eq!(game, before);
}

#[test]
fn messages_wait_their_turn_and_a_retry_closes_only_those_of_saves() {
    let mut game = saving_options();
    game.choose(Choice::NewGame).unwrap();
    game.answer(Answer::OptionsSaved(Err(disk_full()))).unwrap();
    game.answer(Answer::Level(id("gate"), Err(HostError::Corrupt)))
        .unwrap();
    assert_eq!(game.message(), Some(&Message::OptionsNotSaved(disk_full())));

    game.choose(Choice::Retry).unwrap();
    assert_eq!(
        game.message(),
        Some(&Message::LevelNotLoaded(id("gate"), HostError::Corrupt))
    );
}

#[test]
fn the_same_message_is_not_queued_twice() {
    let mut game = saving_progress();
    game.choose(Choice::RestartLevel).unwrap();
    game.answer(Answer::ProgressSaved(Err(disk_full())))
        .unwrap();
    game.answer(Answer::Level(id("gate"), Ok(level("gate"))))
        .unwrap();
    finish_saving(&mut game, Err(disk_full()));
    game.choose(Choice::Dismiss).unwrap();
    assert_eq!(game.screen(), Screen::Playing);
}

#[rstest]
fn cu10_main_he_quits_from_the_main_or_the_pause_menu(
    #[values(main_menu(), paused())] mut game: Game,
) {
    assert!(!Play::is_over(&game));
    game.choose(Choice::Quit).unwrap();
    assert_eq!(game.events(), [GameEvent::ScreenChanged(Screen::Closed)]);
    assert!(Play::is_over(&game) && game.choices().is_empty());
    assert_eq!(game.quit(), Err(GameError::Closed));
    assert_eq!(GameError::Closed.to_string(), "the game has closed");
}

#[rstest]
fn cu10_main_closing_the_window_quits_from_any_screen(
    #[values(Game::new(campaign()), playing())] mut game: Game,
) {
    game.quit().unwrap();
    assert!(game.is_over());
    assert_eq!(game.requests(), []);
}

#[rstest]
fn cu10_2_1_the_game_does_not_close_until_the_autosave_is_done(
    #[values(saving_progress(), saving_options())] mut game: Game,
) {
    game.choose(Choice::Quit).unwrap();
    game.quit().unwrap();
    assert_eq!((game.screen(), game.is_over()), (Screen::Quitting, false));

    finish_saving(&mut game, Ok(()));
    assert_eq!(game.events(), [GameEvent::ScreenChanged(Screen::Closed)]);
}

#[test]
fn cu10_2_1_nor_until_what_changed_meanwhile_is_saved_too() {
    let mut game = entering(level("gate"));
    walk_to_the_door(&mut game);
    game.quit().unwrap();
    finish_saving(&mut game, Ok(()));
    assert_eq!(game.screen(), Screen::Quitting);
    serve(&mut game);
    assert!(game.is_over());
}

#[rstest]
fn quitting_gives_a_failed_save_one_more_try(
    #[values(saving_progress(), saving_options())] mut game: Game,
) {
    let save = game.requests().to_vec();
    finish_saving(&mut game, Err(disk_full()));
    game.choose(Choice::Dismiss).unwrap();
    game.choose(Choice::Quit).unwrap();
    assert_eq!(game.requests(), save);
}

#[rstest]
#[case::dismissing(|game: &mut Game| game.choose(Choice::Dismiss))]
#[case::closing_the_window(Game::quit)]
fn a_save_that_fails_while_quitting_is_shown_and_traps_nobody(
    #[case] leave: fn(&mut Game) -> Result<(), GameError>,
) {
    let mut game = saving_progress();
    game.choose(Choice::Quit).unwrap();
    finish_saving(&mut game, Err(disk_full()));
    assert_eq!(game.screen(), Screen::Message);
    leave(&mut game).unwrap();
    assert!(game.is_over());
}
