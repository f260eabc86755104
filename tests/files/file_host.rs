//! A whole game on real files.

use std::{fs, thread};

use kata_games::platformer::files::SaveSlot;
use kata_games::platformer::{
    Answer, Choice, GameEvent, HostError, Message, Progress, Request, Screen,
};
use rstest::rstest;

use super::installation::Installation;
use super::{level_text, names_in, with_checksum};
use crate::host::all_changed;
use crate::host::{id, level_in_play, stopped_at_the_bridge, walk_to_the_door};

#[test]
fn cu02_main_he_quits_at_a_door_and_continues_another_day() {
    let installation = Installation::new();
    let mut first = installation.launch("saves/1.save");
    assert!(!first.game.is_available(&Choice::Continue));
    first.choose(Choice::NewGame);
    walk_to_the_door(&mut first.game);
    first.game.quit().unwrap();
    assert_eq!(
        first.host.serve(&mut first.game),
        [GameEvent::ScreenChanged(Screen::Closed)]
    );

    let mut second = installation.launch("saves/1.save");
    assert_eq!(second.game.progress(), first.game.progress());
    let events = second.choose(Choice::Continue);
    assert_eq!(events[0], GameEvent::LevelStarted(id("bridge")));
    assert_eq!(level_in_play(&second.game), "bridge");
}

#[test]
fn cu08_main_options_serve_every_slot() {
    let installation = Installation::new();
    let mut first = installation.launch("1.save");
    first.choose(Choice::Options);
    first.game.set_options(all_changed()).unwrap();
    first.choose(Choice::Back);

    assert_eq!(installation.launch("2.save").game.options(), &all_changed());
    assert_eq!(names_in(installation.0.path()), ["levels", "options.toml"]);
}

#[test]
fn the_host_table_is_that_of_the_current_level() {
    let installation = Installation::new();
    let mut session = installation.launch("1.save");
    assert_eq!(session.music(), None);
    session.choose(Choice::NewGame);
    assert_eq!(session.music(), Some("gate.ogg"));

    walk_to_the_door(&mut session.game);
    session.game.choose(Choice::Next).unwrap();
    assert_eq!(session.music(), None);
    session.host.serve(&mut session.game);
    assert_eq!(session.music(), Some("bridge.ogg"));
}

#[test]
fn a_level_that_he_gave_up_waiting_for_does_not_take_its_place() {
    let installation = Installation::new();
    installation.write("1.save", stopped_at_the_bridge().to_string());
    let mut session = installation.launch("1.save");
    for abandoned in [Choice::NewGame, Choice::Continue] {
        session.game.choose(abandoned).unwrap();
        session.game.choose(Choice::MainMenu).unwrap();
    }
    session.choose(Choice::NewGame);
    assert_eq!(session.music(), Some("gate.ogg"));
}

#[test]
fn cu12_1_1_a_mistake_in_a_level_file_is_shown_with_its_file_and_line() {
    let installation = Installation::new();
    let mut session = installation.launch("1.save");
    session.choose(Choice::NewGame);
    installation.write("levels/1.toml", level_text("gate").replace('k', "?"));
    session.game.toggle_pause().unwrap();
    session.choose(Choice::RestartLevel);

    let path = installation.path("levels").join("1.toml");
    let why = format!(
        "{}: line 5, column 3: unknown symbol '?' (the symbols are # . = @ A D G W ^ c k o)",
        path.display()
    );
    let message = Message::LevelNotLoaded(id("gate"), HostError::Other(why));
    assert_eq!(session.game.message(), Some(&message));
    session.choose(Choice::Dismiss);
    assert_eq!(session.game.screen(), Screen::MainMenu);
}

#[rstest]
#[case("junk".to_owned(), HostError::Corrupt)]
#[case(with_checksum("format_version = 2"), HostError::Newer)]
fn cu02_2_1_an_unreadable_save_is_reported_and_outlives_a_new_game(
    #[case] save: String,
    #[case] why: HostError,
) {
    let installation = Installation::new();
    installation.write("1.save", &save);
    let mut session = installation.launch("1.save");
    session.choose(Choice::Continue);
    assert_eq!(
        session.game.message(),
        Some(&Message::ProgressNotLoaded(why))
    );

    session.choose(Choice::Dismiss);
    session.choose(Choice::NewGame);
    assert_eq!(level_in_play(&session.game), "gate");
    assert_eq!(
        fs::read_to_string(installation.path("1.save.unreadable-1")).unwrap(),
        save
    );
}

#[test]
fn a_save_that_cannot_be_written_is_shown_and_can_be_tried_again() {
    let installation = Installation::new();
    let mut session = installation.launch("saves/1.save");
    installation.write("saves", "a file in the folder's way");
    session.choose(Choice::NewGame);
    assert!(matches!(
        session.game.message(),
        Some(Message::ProgressNotSaved(_))
    ));

    fs::remove_file(installation.path("saves")).unwrap();
    session.choose(Choice::Retry);
    assert_eq!(level_in_play(&session.game), "gate");
    assert_eq!(names_in(&installation.path("saves")), ["1.save"]);
}

#[test]
fn progress_that_reached_the_slot_behind_the_games_back_is_kept() {
    let installation = Installation::new();
    let mut session = installation.launch("1.save");
    let slot = SaveSlot::new(installation.path("1.save"));
    slot.save(&stopped_at_the_bridge()).unwrap();
    session.choose(Choice::NewGame);
    assert_eq!(
        slot.load(),
        Ok(Some(stopped_at_the_bridge().with_last_played("gate")))
    );
}

/// The lock belongs to an open file, so threads contend for it as processes do.
#[test]
fn copies_of_the_game_that_save_to_one_slot_at_once_lose_nothing() {
    let installation = Installation::new();
    thread::scope(|scope| {
        for copy in 0..3 {
            let mut host = installation.launch("1.save").host;
            scope.spawn(move || {
                for level in 0..15 {
                    let progress = Progress::new().with_reached(format!("{copy}-{level}"));
                    let answer = host.answer(&Request::SaveProgress(progress));
                    assert_eq!(answer, Answer::ProgressSaved(Ok(())));
                }
            });
        }
    });
    let saved = SaveSlot::new(installation.path("1.save")).load();
    assert_eq!(saved.unwrap().unwrap().reached().count(), 45);
    assert_eq!(names_in(installation.0.path()), ["1.save", "levels"]);
}
