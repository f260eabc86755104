//! A level file chooses its edition, unless the host asks for one.

use kata_games::platformer::files::{FileHost, LevelFile, Levels};
use kata_games::platformer::{Choice, Edition};
use rstest::rstest;

use super::{level_text, stored};
use crate::host::id;

#[rstest]
#[case("", Edition::First)]
#[case("edition = 1\n", Edition::First)]
#[case("edition = 2\n", Edition::Second)]
fn a_level_file_chooses_its_edition(#[case] line: &str, #[case] edition: Edition) {
    let file: LevelFile = format!("{line}{}", level_text("gate")).parse().unwrap();
    assert_eq!(file.level().edition(), edition);
    let written = file.to_string();
    assert_eq!(written.contains("edition"), edition == Edition::Second);
    assert_eq!(written.parse(), Ok(file));
}

#[test]
fn a_stored_level_of_edition_2_still_opens_and_is_what_is_written() {
    let path = stored("platformer-level-edition-2.toml");
    let file = LevelFile::read(&path).unwrap();
    assert_eq!(file.level().edition(), Edition::Second);
    assert_eq!(file.to_string(), std::fs::read_to_string(path).unwrap());
}

#[rstest]
fn an_unknown_edition_is_refused(#[values("0", "3", "2024", "'2'")] typed: &str) {
    let text = format!("edition = {typed}\n{}", level_text("gate"));
    assert_eq!(
        text.parse::<LevelFile>().unwrap_err().to_string(),
        format!("line 1, column 11: edition is {typed}, and must be 1 or 2")
    );
}

#[rstest]
fn a_host_asks_for_an_edition_for_every_level(
    #[values("", "edition = 2\n")] line: &str,
    #[values(Edition::First, Edition::Second)] edition: Edition,
) {
    let levels = Levels::from_texts([("1.toml", format!("{line}{}", level_text("gate")))]);
    let loaded = levels.unwrap().with_edition(edition).load(&id("gate"));
    let number = edition.number();
    assert_eq!(
        loaded,
        format!("edition = {number}\n{}", level_text("gate")).parse()
    );
}

#[test]
fn the_built_in_campaign_is_of_the_first_edition_unless_the_host_asks() {
    let folder = tempfile::tempdir().unwrap();
    let (game, host) = FileHost::built_in(&folder);
    let editions = [host.clone(), host.with_edition(Edition::Second)].map(|mut host| {
        let mut game = game.clone();
        host.serve(&mut game);
        game.choose(Choice::NewGame).unwrap();
        host.serve(&mut game);
        game.world().unwrap().level().edition()
    });
    assert_eq!(editions, [Edition::First, Edition::Second]);
}
