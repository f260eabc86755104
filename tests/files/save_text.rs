//! A save gives exactly what was stored, or says that it is corrupt.

use std::fs;

use kata_games::platformer::files::{FileErrorKind, SaveSlot};
use kata_games::platformer::{Progress, Record};
use rstest::rstest;

use super::{AWKWARD_TEXTS, stored, with_checksum};
use crate::host::stopped_at_the_bridge;

fn read(text: &str) -> Result<Progress, FileErrorKind> {
    text.parse::<Progress>()
        .map_err(|error| error.kind().clone())
}

#[test]
fn a_version_1_save_still_opens_and_is_what_is_written() {
    let expected = Progress::new()
        .with_completed("gate", Record::new(1325, 100))
        .with_completed("bridge", Record::new(2710, 900))
        .with_last_played("dragón");
    let slot = SaveSlot::new(stored("platformer-progress.save"));
    assert_eq!(
        fs::read_to_string(slot.path()).unwrap(),
        expected.to_string()
    );
    assert_eq!(slot.load(), Ok(Some(expected)));
}

#[test]
fn any_name_and_any_record_survive_the_round_trip() {
    assert_eq!(read(&Progress::new().to_string()), Ok(Progress::new()));
    for name in AWKWARD_TEXTS {
        let progress = Progress::new()
            .with_completed(name, Record::new(u32::MAX, 0))
            .with_completed("", Record::new(0, u32::MAX))
            .with_last_played(name);
        assert_eq!(read(&progress.to_string()), Ok(progress));
    }
}

#[test]
fn cu02_2_1_a_save_cut_at_any_length_is_corrupt() {
    let text = stopped_at_the_bridge().to_string();
    for length in 0..text.len() {
        assert_eq!(
            read(&text[..length]),
            Err(FileErrorKind::Corrupt),
            "{length}"
        );
    }
}

/// A byte over 127 would not be UTF-8 here. The tests of slots have those.
#[test]
fn cu02_2_1_a_save_with_any_one_byte_changed_is_corrupt() {
    let good = stopped_at_the_bridge().to_string().into_bytes();
    for index in 0..good.len() {
        for byte in (0..128).filter(|&byte| byte != good[index]) {
            let mut bad = good.clone();
            bad[index] = byte;
            let result = read(str::from_utf8(&bad).unwrap());
            assert_eq!(result, Err(FileErrorKind::Corrupt), "{byte} at {index}");
        }
    }
}

#[test]
fn a_save_that_gained_a_byte_order_mark_and_crlf_on_its_way_is_whole() {
    let text = stopped_at_the_bridge().to_string().replace('\n', "\r\n");
    assert_eq!(
        read(&format!("\u{feff}{text}")),
        Ok(stopped_at_the_bridge())
    );
}

#[test]
fn a_save_from_a_newer_version_says_so() {
    let save = with_checksum("format_version = 2\nwings = true\n");
    assert_eq!(read(&save), Err(FileErrorKind::Newer { version: 2 }));
}

#[rstest]
#[case("not TOML")]
#[case("wings = true")]
#[case("[[levels]]\nid = 'gate'\nwings = true")]
#[case("[[levels]]\nid = 'gate'\nbest = { ticks = 1, score = 1, wings = true }")]
#[case("[[levels]]\nid = 'gate'\nbest = { ticks = -1, score = 1 }")]
fn nonsense_under_a_true_checksum_is_corrupt(#[case] body: &str) {
    let save = with_checksum(&format!("format_version = 1\n{body}"));
    assert_eq!(read(&save), Err(FileErrorKind::Corrupt));
}

#[rstest]
#[case(0, FileErrorKind::Corrupt)]
#[case(1, FileErrorKind::TooLarge)]
fn a_text_over_16_mib_is_refused(#[case] over: usize, #[case] why: FileErrorKind) {
    assert_eq!(read(&" ".repeat(16 * 1024 * 1024 + over)), Err(why));
}
