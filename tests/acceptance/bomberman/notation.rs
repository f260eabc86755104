//! Boards from text, and games as text.

use kata_games::Location;
use kata_games::bomberman::{Board, BoardError, Power};
use rstest::rstest;

use super::*;

#[test]
fn a_board_and_its_game_are_drawn_as_they_were_read() {
    let text = ".#+%&\n1234$\neBJUk\ntjubr\n";
    let board: Board = text.parse().unwrap();

    assert_eq!(board.to_string(), text);
    assert_eq!((board.width(), board.height()), (5, 4));
    assert_eq!(board.starts(), [at(0, 1), at(1, 1), at(2, 1), at(3, 1)]);
    assert_drawn(&Game::new(board, Rules::kata()).unwrap(), text);
}

#[rstest]
#[case::indented("\n    @.\n    #e\n  ")]
#[case::tabs_and_trailing_spaces("\t@.  \n\t#e \n\n\n")]
#[case::from_windows("\u{feff}@.\r\n#e\r\n")]
#[case::a_lone_bomber_by_his_number("1.\n#e")]
fn a_board_is_read_as_people_type_it(#[case] text: &str) {
    assert_eq!(text.parse::<Board>(), "@.\n#e".parse());
    assert_eq!(text.parse::<Board>().unwrap().to_string(), "@.\n#e\n");
}

#[test]
fn among_several_bombers_the_at_sign_is_the_first() {
    assert_drawn(&kata("2.@"), "2.1");
}

fn unknown(symbol: &str) -> String {
    format!("unknown symbol '{symbol}' (the symbols are # $ % & + . 1 2 3 4 @ B J U b e j k r t u)")
}

#[rstest]
#[case("@.\n .x", (2, 3), &unknown("x"))]
#[case("@5", (1, 2), &unknown("5"))]
#[case("@\u{1b}", (1, 2), &unknown("\\u{1b}"))]
#[case("@.\n.", (2, 2), "this row has a width of 1, but the first row has a width of 2")]
#[case("@*", (1, 2), "'*' is only drawn: a board starts with no bomb and no flame")]
#[case("~@", (1, 1), "'~' is only drawn: a board starts with no bomb and no flame")]
#[case("@.\n.@", (2, 2), "bomber 1 is already at line 1, column 1")]
#[case(".@1", (1, 3), "bomber 1 is already at line 1, column 2")]
#[case("122", (1, 3), "bomber 2 is already at line 1, column 2")]
#[case(".2", (1, 2), "there is a bomber 2 but no bomber 1")]
#[case("41.\n..3", (2, 3), "there is a bomber 3 but no bomber 2")]
fn a_bad_board_gets_its_line_column_and_cause(
    #[case] text: &str,
    #[case] (line, column): (usize, usize),
    #[case] cause: &str,
) {
    let error = text.parse::<Board>().unwrap_err();
    assert_eq!(error.location(), Some(Location { line, column }));
    let message = format!("line {line}, column {column}: {cause}");
    assert_eq!(error.to_string(), message);
}

#[rstest]
#[case(" \n", "the grid has no rows")]
#[case(
    ".e",
    "the board has no bomber: mark one with '@', or several with '1' to '4'"
)]
fn a_board_needs_a_bomber(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Board>().unwrap_err();
    assert_eq!(
        (error.to_string(), error.location()),
        (message.into(), None)
    );
}

#[rstest]
#[case::wide(".", "line 1, column 1025: a row has at most 1024 cells")]
#[case::tall("\n.", "line 1025, column 1: a grid has at most 1024 rows")]
fn a_side_has_at_most_1024_cells(#[case] cell: &str, #[case] message: &str) {
    let board = |side: usize| format!("@{}", cell.repeat(side - 1)).parse::<Board>();
    assert!(board(1024).is_ok());

    let error = board(1025).unwrap_err();
    assert!(matches!(error, BoardError::Grid(_)));
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_cell_shows_the_first_of_flame_living_bomber_enemy_bomb_power_terrain() {
    let mut game = start("@eb", immune().with_flame_ticks(1));
    for x in 0..3 {
        plant(&mut game, at(x, 0), 1);
    }
    assert_drawn(&game, "@e*");

    wait(&mut game, 1);
    assert_drawn(&game, "~~~");
    wait(&mut game, 1);
    assert_drawn(&game, "@.b");
}

#[test]
fn debug_output_shows_the_drawing() {
    let mut game = kata("@j #.");
    game.give_power(ONE, Power::Jump).unwrap();
    let board: Board = "@j\n#.".parse().unwrap();

    assert!(format!("{game:?}").starts_with(r##"Game { drawing: ["@j", "#."], ticks: 0"##));
    assert!(format!("{:?}", game.cell(at(1, 0))).contains("powers: {Jump}"));
    assert_eq!(format!("{board:?}"), r#"Board("@j\n#.\n")"#);
}
