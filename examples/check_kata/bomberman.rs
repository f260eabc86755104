//! The Bomberman adapter that plays a game in another program.

use std::cell::RefCell;
use std::sync::OnceLock;

use kata_games::kata::Check;
use kata_games::kata::bomberman::{self as kata, Board, Direction, Position};

use crate::protocol::{FromValue, Request, Value};
use crate::remote::Remote;

pub fn steps() -> Vec<Vec<Check>> {
    vec![
        kata::step_1::<Adapter>(),
        kata::step_2::<Adapter>(),
        kata::step_3::<Adapter>(),
        kata::step_4::<Adapter>(),
        kata::step_5::<Adapter>(),
        kata::step_6::<Adapter>(),
    ]
}

struct Adapter {
    game: Remote,
    /// Every question asked of this game so far. The checks watch the same cells after each move.
    state: RefCell<Vec<Request>>,
}

impl Adapter {
    fn ask<T: FromValue>(&self, method: &str, arguments: &[Value]) -> T {
        let mut state = self.state.borrow_mut();
        if !self.game.is_up_to_date() && !state.is_empty() {
            for (request, value) in state.iter().zip(self.game.fetch(&state)) {
                if let Some(value) = value {
                    self.game.remember(request.clone(), value);
                }
            }
        }
        let request = Request::call(method, arguments);
        if !state.contains(&request) {
            state.push(request);
        }
        self.game.ask(method, arguments)
    }
}

/// Asks a game, so that the method may be static or not.
fn declared(number: &OnceLock<u32>, method: &str) -> u32 {
    let board = || rows("e....\n.....\n..@..\n.....\n.....");
    *number.get_or_init(|| Remote::new_game(&[board()]).ask(method, &[]))
}

fn rows(board: &str) -> Value {
    Value::List(board.lines().map(Value::from).collect())
}

fn cell(at: Position) -> [Value; 2] {
    [at.x, at.y].map(|it| Value::Number(it.into()))
}

impl From<Direction> for Value {
    fn from(direction: Direction) -> Self {
        Self::Text(format!("{direction:?}"))
    }
}

impl FromValue for Position {
    fn from_value(value: &Value) -> Option<Self> {
        let (x, y): (u32, u32) = FromValue::from_value(value)?;
        Some(Self::new(x.try_into().ok()?, y.try_into().ok()?))
    }
}

impl kata::Step1 for Adapter {
    fn new_game(board: &Board) -> Self {
        Self {
            game: Remote::new_game(&[rows(&board.to_string())]),
            state: RefCell::default(),
        }
    }

    fn walk(&mut self, direction: Direction) {
        self.game.make::<()>("walk", &[direction.into()]);
    }

    fn position(&self) -> Position {
        self.ask("position", &[])
    }

    fn is_alive(&self) -> bool {
        self.ask("is_alive", &[])
    }
}

impl kata::Step2 for Adapter {
    fn fuse() -> u32 {
        static FUSE: OnceLock<u32> = OnceLock::new();
        declared(&FUSE, "fuse")
    }

    fn drop_bomb(&mut self) {
        self.game.make::<()>("drop_bomb", &[]);
    }

    fn tick(&mut self) {
        self.game.make::<()>("tick", &[]);
    }

    fn has_wall(&self, at: Position) -> bool {
        self.ask("has_wall", &cell(at))
    }

    fn has_enemy(&self, at: Position) -> bool {
        self.ask("has_enemy", &cell(at))
    }
}

impl kata::Step3 for Adapter {
    fn throw_distance() -> u32 {
        static DISTANCE: OnceLock<u32> = OnceLock::new();
        declared(&DISTANCE, "throw_distance")
    }

    fn throw_fuse() -> u32 {
        static FUSE: OnceLock<u32> = OnceLock::new();
        declared(&FUSE, "throw_fuse")
    }

    fn throw_bomb(&mut self, direction: Direction) {
        self.game.make::<()>("throw_bomb", &[direction.into()]);
    }
}

impl kata::Step4 for Adapter {
    fn jump(&mut self, direction: Direction) {
        self.game.make::<()>("jump", &[direction.into()]);
    }
}

impl kata::Step5 for Adapter {
    fn throw_two_bombs(&mut self, first: Direction, second: Direction) {
        if !self
            .game
            .make_if_there("throw_two_bombs", &[first.into(), second.into()])
        {
            kata::Step3::throw_bomb(self, first);
            kata::Step3::throw_bomb(self, second);
        }
    }
}

impl kata::Step6 for Adapter {}
