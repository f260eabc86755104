//! The gate at the end of a step: `cargo test --test gate`. The first brief explains it.

use kata_games::kata::bomberman as kata;

// Put your game inside. For example: struct Adapter(bomberman::Game);
struct Adapter;

impl kata::Step1 for Adapter {
    // board.width() and board.height() give the size, and board.bomberman() his cell.
    // board.cells() gives each position, with its u16 x and y, and the symbol on it.
    fn new_game(board: &kata::Board) -> Self {
        todo!("a game on this board:\n{board}")
    }

    // Up, Down, Left or Right; direction.delta() gives it as (dx, dy). Drop any error.
    fn walk(&mut self, direction: kata::Direction) {
        todo!("move Bomberman {direction:?}")
    }

    fn position(&self) -> kata::Position {
        todo!("where he is, as kata::Position::new(x, y)")
    }

    fn is_alive(&self) -> bool {
        todo!("whether he lives")
    }
}

kata::gate!(Adapter, 1);
