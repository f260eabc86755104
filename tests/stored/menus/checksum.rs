//! A game's checksum tells apart whatever its equality does.

use std::collections::BTreeSet;

use kata_games::Checksum;
use kata_games::platformer::{
    Answer, Campaign, Chapter, Choice, Control, Controls, Game, HostError, Options, Progress,
    Quality, Record, Resolution,
};

use super::host::{
    campaign, choose, disk_full, id, main_menu, main_menu_of, main_menu_with, paused, percent,
    playing,
};

fn after_answering(answer: Answer) -> Game {
    let mut game = Game::new(campaign());
    game.answer(answer).unwrap();
    game
}

fn after_choosing(choice: Choice) -> Game {
    let mut game = main_menu();
    choose(&mut game, &[choice]);
    game
}

fn with_options(options: Options) -> Game {
    after_answering(Answer::Options(Ok(Some(options))))
}

#[test]
fn games_that_differ_in_one_thing_have_different_checksums() {
    let titled = |id, title| Game::new(Campaign::new([Chapter::new(id, title)]).unwrap());
    let completed = |record| main_menu_with(Progress::new().with_completed(id("gate"), record));
    let swapped =
        Controls::new([(Control::Left, "ArrowRight"), (Control::Right, "ArrowLeft")]).unwrap();
    let games = [
        titled("a", "A"),
        titled("a", "B"),
        titled("b", "B"),
        after_answering(Answer::Progress(Ok(None))),
        after_answering(Answer::Options(Err(HostError::Corrupt))),
        after_answering(Answer::Options(Err(HostError::Newer))),
        with_options(Options::new()),
        with_options(Options::new().with_brightness(percent(0))),
        with_options(Options::new().with_quality(Quality::Low)),
        with_options(Options::new().with_resolution(Resolution::new(1, 1).unwrap())),
        with_options(Options::new().with_controls(swapped)),
        main_menu(),
        main_menu_of(campaign(), Err(disk_full())),
        completed(Record::new(1, 2)),
        completed(Record::new(2, 1)),
        after_choosing(Choice::Options),
        after_choosing(Choice::Quit),
        playing(),
        paused(),
    ];
    let checksums: BTreeSet<u64> = games.iter().map(Game::checksum).collect();
    assert_eq!(checksums.len(), games.len());
}
