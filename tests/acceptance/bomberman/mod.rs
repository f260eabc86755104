//! The Bomberman rules.

mod b1_moving;
mod b2_bombs;
mod b3_throwing;
mod b4_jumping;
mod b5_units;
mod b6_several_bombs;
mod bc_arenas;
mod bc_crowds;
mod bc_fire;
mod bc_roaming;
mod bots;
mod bp_boards;
mod bp_endings;
mod bp_kicks;
mod bp_powers;
mod bp_views;
mod forecast;
mod imagining;
mod learning;
mod notation;
mod readings;
mod settings;
#[path = "../../support/bomberman.rs"]
mod support;
mod values;

use support::*;

#[test]
fn a_board_is_cleared_from_its_text() -> Result<(), Box<dyn std::error::Error>> {
    use kata_games::bomberman::{Action, Blast, Board, Direction, Game, Position, Rules};

    let board: Board = "
        @.+B
        .#..
    "
    .parse()?;
    let rules = Rules::kata()
        .with_fuse(2)
        .with_range(3)
        .with_blast(Blast::PiercingCross)
        .with_immune_bombers(true);
    let mut game = Game::new(board, rules)?;
    game.play(Action::Drop)?;
    game.play(Action::Move(Direction::Down))?;
    game.step(&[Action::Wait])?;
    assert_eq!(game.to_string().trim_end(), "...t\n@#..");
    let bomber = &game.bombers()[0];
    assert_eq!(
        (bomber.position(), bomber.is_alive()),
        (Position::new(0, 1), true)
    );
    assert!(!bomber.can_throw() && !bomber.can_jump() && !game.is_over());
    assert!(game.is_cleared());
    Ok(())
}
