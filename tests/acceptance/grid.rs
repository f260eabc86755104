//! Boards and maps are read as people type them. They share one reader, shown here on boards.

use kata_games::bomberman::{Board, BoardError};
use kata_games::{GridError, Location};
use rstest::rstest;

const LIMIT: usize = 16 * 1024 * 1024;

fn refusal(text: &str) -> GridError {
    match text.parse::<Board>() {
        Err(BoardError::Grid(error)) => error,
        other => panic!("expected a grid error, got {other:?}"),
    }
}

fn padded_to(bytes: usize) -> String {
    format!("@{}", " ".repeat(bytes - 1))
}

#[rstest]
#[case::indented("    @.\n\t#+")]
#[case::blank_lines_around("\n  \n@.\n#+\n\n  ")]
#[case::trailing_spaces("@.  \n#+ ")]
#[case::crlf("@.\r\n#+\r\n")]
#[case::lone_cr("\r@.\r#+\r")]
#[case::crlf_converted_twice("@.\r\r\n#+\r\r\n")]
#[case::lf_then_cr("@.\n\r#+\n\r")]
#[case::byte_order_mark("\u{feff}@.\n#+")]
#[case::pasted_from_a_web_page("\u{a0}\u{a0}@.\n\u{a0}\u{a0}#+")]
fn the_way_a_grid_is_typed_does_not_matter(#[case] text: &str) {
    assert_eq!(text.parse::<Board>().unwrap().to_string(), "@.\n#+\n");
}

fn unknown(symbol: char) -> String {
    format!("unknown symbol '{symbol}' (the symbols are # $ % & + . 1 2 3 4 @ B J U b e j k r t u)")
}

#[rstest]
#[case::unknown_symbol("\n  @.\n  .ñ", (3, 4), &unknown('ñ'))]
#[case::after_mixed_line_ends("\r@.\r..\r\n..\n.ñ", (5, 2), &unknown('ñ'))]
#[case::space_in_a_row("@ .", (1, 2), &unknown(' '))]
#[case::short_row(" @..\n ..", (2, 4), "this row has a width of 2, but the first row has a width of 3")]
#[case::long_row("@.\n....", (2, 3), "this row has a width of 4, but the first row has a width of 2")]
#[case::blank_row("@.\n\n..", (2, 1), "this row has a width of 0, but the first row has a width of 2")]
#[case::too_wide(&format!("  @{}", ".".repeat(1024)), (1, 1027), "a row has at most 1024 cells")]
#[case::too_tall(&format!("\n@{}", "\n .".repeat(1024)), (1026, 2), "a grid has at most 1024 rows")]
fn a_mistake_is_named_with_its_line_and_column(
    #[case] text: &str,
    #[case] (line, column): (usize, usize),
    #[case] cause: &str,
) {
    let error = refusal(text);

    assert_eq!(error.location(), Some(Location { line, column }));
    assert_eq!(
        error.to_string(),
        format!("line {line}, column {column}: {cause}")
    );
}

#[test]
fn a_blank_text_is_refused() {
    let error = refusal(" \r\n");

    assert_eq!((error.location(), error), (None, GridError::Empty));
}

#[test]
fn a_text_may_be_16_mib_and_no_more() {
    assert_eq!(padded_to(LIMIT).parse::<Board>(), "@".parse());
    assert_eq!(
        refusal(&padded_to(LIMIT + 1)),
        GridError::TooLong { bytes: LIMIT + 1 }
    );
}
