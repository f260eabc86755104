//! The campaign from end to end, on real files.

use std::fs;
use std::path::Path;

use kata_games::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};
use kata_games::platformer::{Choice, Game, GameEvent, Percent, Record, Screen};
use rstest::rstest;
use tempfile::{TempDir, tempdir};

use super::recording::{played, recording};
use super::{LEVELS, in_the_crate};

/// A folder with a copy of the campaign's files in `levels`.
fn installation() -> TempDir {
    let folder = tempdir().unwrap();
    let levels = folder.path().join("levels");
    fs::create_dir(&levels).unwrap();
    for file in fs::read_dir(in_the_crate("src/platformer/files/campaign")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), levels.join(file.file_name())).unwrap();
    }
    folder
}

fn from_the_disk(folder: &Path) -> (Game, FileHost) {
    let levels = Levels::from_folder(folder.join("levels")).unwrap();
    let game = Game::new(levels.campaign().clone());
    let slot = SaveSlot::new(folder.join("campaign.save"));
    let options = OptionsFile::new(folder.join("options.toml"));
    (game, FileHost::new(levels, slot, options))
}

/// Makes a choice, and plays the level that it should lead to as far as its statistics.
fn play(game: &mut Game, host: &mut FileHost, choice: Choice, id: &str) {
    host.serve(game);
    game.choose(choice).unwrap();
    let events = host.serve(game);
    assert!(events.contains(&GameEvent::LevelStarted(id.into())), "{id}");
    for input in recording(id) {
        game.tick(input);
    }
    host.serve(game);
    assert_eq!(game.screen(), Screen::Statistics, "{id}");
}

#[rstest]
#[case::level_files(from_the_disk)]
#[case::built_in(|folder: &Path| FileHost::built_in(folder))]
fn cu13_2_1_he_plays_from_new_game_to_the_main_menu_with_a_break_half_way(
    #[case] launch: fn(&Path) -> (Game, FileHost),
) {
    let folder = installation();
    let (mut game, mut host) = launch(folder.path());
    play(&mut game, &mut host, Choice::NewGame, "shore");
    play(&mut game, &mut host, Choice::Next, "bridge");
    play(&mut game, &mut host, Choice::Next, "mine");
    game.quit().unwrap();
    host.serve(&mut game);
    assert_eq!(game.screen(), Screen::Closed);

    let (mut game, mut host) = launch(folder.path());
    play(&mut game, &mut host, Choice::Continue, "abbey");
    play(&mut game, &mut host, Choice::Next, "hearth");
    play(&mut game, &mut host, Choice::Next, "lighthouse");
    game.choose(Choice::Next).unwrap();
    assert!(game.events().contains(&GameEvent::CampaignCompleted));
    assert_eq!(game.screen(), Screen::MainMenu);

    let slot = SaveSlot::new(folder.path().join("campaign.save"));
    let saved = slot.load().unwrap().unwrap();
    for id in LEVELS {
        let statistics = played(id).0.statistics();
        let record = Record::new(statistics.ticks(), statistics.score());
        assert_eq!(saved.record(&id.into()), Some(record), "{id}");
    }
}

#[test]
fn the_built_in_levels_equal_their_files_on_the_disk() {
    let folder = installation();
    let on_disk = Levels::from_folder(folder.path().join("levels")).unwrap();
    let built_in = Levels::built_in();
    assert_eq!(built_in.campaign(), on_disk.campaign());

    let chapters = built_in.campaign().chapters();
    let ids: Vec<_> = chapters
        .iter()
        .map(|chapter| chapter.id().as_str())
        .collect();
    assert_eq!(ids, LEVELS);
    for id in LEVELS.map(Into::into) {
        assert_eq!(built_in.load(&id).unwrap(), on_disk.load(&id).unwrap());
    }
}

#[test]
fn the_built_in_host_makes_its_folder_when_it_first_saves() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("saves");
    let (mut game, mut host) = FileHost::built_in(&folder);
    host.serve(&mut game);
    assert!(!folder.exists());

    let options = game
        .options()
        .clone()
        .with_music_volume(Percent::new(7).unwrap());
    game.choose(Choice::Options).unwrap();
    game.set_options(options.clone()).unwrap();
    host.serve(&mut game);
    let stored = OptionsFile::new(folder.join("options.toml")).load();
    assert_eq!(stored, Ok(Some(options)));
}
