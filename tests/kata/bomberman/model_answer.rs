//! The model answer passes every gate. Its own tests run here too.

#[path = "../../../examples/solutions/bomberman.rs"]
mod answer;

use kata_games::kata::bomberman::{self as kata, Board, Direction, Position};

struct Adapter(answer::Game);

kata::gate!(Adapter, 6);

impl kata::Step1 for Adapter {
    fn new_game(board: &Board) -> Self {
        Self(answer::Game::new(&board.to_string()))
    }

    fn walk(&mut self, direction: Direction) {
        self.0.walk(direction.delta());
    }

    fn position(&self) -> Position {
        let (x, y) = self.0.bomberman().unwrap_or_default();
        Position::new(x.try_into().unwrap(), y.try_into().unwrap())
    }

    fn is_alive(&self) -> bool {
        self.0.bomberman().is_some()
    }
}

impl kata::Step2 for Adapter {
    fn fuse() -> u32 {
        answer::FUSE
    }

    fn drop_bomb(&mut self) {
        self.0.drop_bomb();
    }

    fn tick(&mut self) {
        self.0.tick();
    }

    fn has_wall(&self, at: Position) -> bool {
        self.0.has_wall((at.x.into(), at.y.into()))
    }

    fn has_enemy(&self, at: Position) -> bool {
        self.0.has_enemy((at.x.into(), at.y.into()))
    }
}

impl kata::Step3 for Adapter {
    fn throw_distance() -> u32 {
        answer::THROW_DISTANCE
    }

    fn throw_fuse() -> u32 {
        answer::THROW_FUSE
    }

    fn throw_bomb(&mut self, direction: Direction) {
        self.0.throw_bomb(direction.delta());
    }
}

impl kata::Step4 for Adapter {
    fn jump(&mut self, direction: Direction) {
        self.0.jump(direction.delta());
    }
}

impl kata::Step5 for Adapter {}

impl kata::Step6 for Adapter {}
