//! A level file may still name an edition, which means nothing.

use kata_games::platformer::files::LevelFile;
use rstest::rstest;

use super::{level_text, stored};

#[rstest]
fn an_edition_means_nothing_and_is_not_written_again(#[values(1, 2)] edition: u8) {
    let text = format!("edition = {edition}\n{}", level_text("gate"));
    let file: LevelFile = text.parse().unwrap();
    assert!(!file.to_string().contains("edition"));
    assert_eq!(level_text("gate").parse(), Ok(file));
}

#[test]
fn a_stored_level_that_names_an_edition_still_opens() {
    let path = stored("platformer-level-edition-2.toml");
    let file = LevelFile::read(&path).unwrap();
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(file.to_string(), text.replace("edition = 2\n", ""));
}

#[rstest]
fn an_unknown_edition_is_refused(#[values("0", "3", "2024", "'2'")] typed: &str) {
    let text = format!("edition = {typed}\n{}", level_text("gate"));
    assert_eq!(
        text.parse::<LevelFile>().unwrap_err().to_string(),
        format!("line 1, column 11: edition is {typed}, and must be 1 or 2")
    );
}
