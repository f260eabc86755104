//! No file costs much: what would is refused before its values are built.

use std::thread;

use kata_games::platformer::files::{FileError, LevelFile};
use kata_games::platformer::{Options, Progress};
use rstest::rstest;

use super::{level_text, with_checksum};

fn read(host: &str) -> Result<LevelFile, FileError> {
    format!("{}\n{host}", level_text("a")).parse()
}

/// What each reader says of a text.
fn refusals(text: &str) -> [String; 3] {
    [
        text.parse::<LevelFile>().unwrap_err(),
        text.parse::<Options>().unwrap_err(),
        with_checksum(text).parse::<Progress>().unwrap_err(),
    ]
    .map(|error| error.to_string())
}

#[test]
fn too_many_tables_are_refused_by_every_reader() {
    let tables = format!("{{{}a=1}},", "a.".repeat(24)).repeat(4000);
    let message = "it holds more than a file may, as the limit is 100000 tables";
    assert_eq!(refusals(&format!("a = [{tables}{{}}]")), [message; 3]);
}

#[test]
fn a_name_of_any_length_gives_a_short_message() {
    let error = read(&format!("{} = 1", "a".repeat(10_000))).unwrap_err();
    assert!(error.to_string().len() < 300, "{error}");
}

#[test]
fn of_very_many_mistakes_the_first_is_shown() {
    let error = read(&"=\n".repeat(10_000)).unwrap_err();
    assert_eq!(error.location().unwrap().line, 7);
}

#[rstest]
#[case::lists("[", "]", 5000)]
#[case::tables("{a=", "}", 3000)]
#[case::tables_left_open("{a=", "", 3000)]
#[case::tables_and_dots(
    "{a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a=",
    "}",
    79
)]
#[case::tables_and_lists("{a=[", "]}", 30)]
fn deep_nesting_is_refused_on_a_small_stack(
    #[case] open: &str,
    #[case] close: &str,
    #[case] times: usize,
) {
    let nested = format!("host.a = {}1{}", open.repeat(times), close.repeat(times));
    let error = on_a_small_stack(move || read(&nested)).unwrap_err();
    assert_eq!(error.location().unwrap().line, 7);
    assert_eq!(
        error.kind().to_string(),
        "values must be nested at most 32 deep"
    );
}

#[test]
fn the_deepest_host_table_is_read_on_a_small_stack() {
    let nested = format!("host.a = {}1{}", "{a=".repeat(31), "}".repeat(31));
    let file = on_a_small_stack(move || read(&nested)).unwrap();
    assert_eq!(file.to_string().matches("{ a = ").count(), 31);
}

fn on_a_small_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = thread::Builder::new().stack_size(256 * 1024);
    thread.spawn(work).unwrap().join().unwrap()
}
