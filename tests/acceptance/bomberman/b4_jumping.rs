//! Proto Max Jr., and the power to jump.

use kata_games::bomberman::{Outcome, Power};
use rstest::rstest;

use super::*;

fn jumper(board: &str) -> Game {
    let mut game = kata(board);
    game.give_power(ONE, Power::Jump).unwrap();
    game
}

#[test]
fn b4_1_proto_max_jr_killed_by_a_blast_drops_the_power_to_jump() {
    let mut game = start("@J#.", immune());
    play(&mut game, &[DROP]);
    wait(&mut game, 5);
    assert_drawn(&game, "@j#.");
    assert_eq!(
        story(&game)[1..3],
        [
            "Proto Max Jr. was killed at (1, 0)",
            "the power to jump appeared at (1, 0)",
        ]
    );

    play(&mut game, &[RIGHT, JUMP_RIGHT]);
    assert_eq!(story(&game), ["bomber 1 jumped from (1, 0) to (3, 0)"]);
    assert!(game.bombers()[0].can_jump() && !game.bombers()[0].can_throw());
}

#[rstest]
#[case::steel("@#..", Direction::Right, ".#@.")]
#[case::melamine("..+@", Direction::Left, ".@+.")]
#[case::upward(". % @", Direction::Up, "@ % .")]
#[case::a_whole_run("@ # + # . #", Direction::Down, ". # + # @ #")]
#[case::with_no_cell_past_it_he_stays("@#+", Direction::Right, "@#+")]
fn b4_1_he_jumps_over_any_kind_of_wall(
    #[case] board: &str,
    #[case] direction: Direction,
    #[case] after: &str,
) {
    let mut game = jumper(board);
    play(&mut game, &[Action::Jump(direction)]);
    assert_drawn(&game, after);
}

#[test]
fn b4_1_without_the_power_he_cannot_jump() {
    assert_refused(&mut kata("@#."), JUMP_RIGHT, Refusal::MissingPower);
}

#[rstest]
fn only_a_neighbouring_wall_can_be_jumped(#[values("@.#.", "@e.", ".@")] board: &str) {
    assert_refused(&mut jumper(board), JUMP_RIGHT, Refusal::NothingToJump);
}

#[test]
fn a_move_is_never_a_jump() {
    let mut game = jumper("@#.");
    play(&mut game, &[RIGHT]);
    assert_drawn(&game, "@#.");
}

#[test]
fn landing_on_an_enemy_kills_him() {
    let mut game = jumper("@#e");
    play(&mut game, &[JUMP_RIGHT]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn landing_on_a_power_takes_it_and_he_keeps_both() {
    let mut game = jumper("@#t");
    play(&mut game, &[JUMP_RIGHT]);
    assert!(game.bombers()[0].can_throw() && game.bombers()[0].can_jump());
}

#[test]
fn a_bomb_past_the_wall_bars_the_landing() {
    let mut game = jumper("@#..");
    plant(&mut game, at(2, 0), 9);
    play(&mut game, &[JUMP_RIGHT]);
    assert_drawn(&game, "@#*.");
}
