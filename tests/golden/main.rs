//! Each playthrough still goes as its text in this folder says.
//!
//! After a deliberate change to a rule, run `UPDATE_GOLDEN=1 cargo test --test golden`, and read
//! the difference before you commit it.

#![cfg(all(feature = "zombie", feature = "bomberman", feature = "platformer"))]

mod playthroughs;
mod transcript;

use std::{env, fs};

use rstest::rstest;

#[rstest]
#[case::zombie("zombie", transcript::zombie())]
#[case::bomberman("bomberman", transcript::bomberman())]
#[case::platformer("platformer", transcript::platformer())]
fn the_playthrough_goes_as_written(#[case] game: &str, #[case] played: String) {
    let path = format!("{}/tests/golden/{game}.txt", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(&path, &played).unwrap();
    }

    let written = fs::read_to_string(&path).unwrap();

    for (number, (played, written)) in (1..).zip(played.lines().zip(written.lines())) {
        assert_eq!(played, written, "at line {number} of {path}");
    }
    assert_eq!(played.len(), written.len(), "{path} has another length");
}
