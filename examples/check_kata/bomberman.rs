//! The Bomberman adapter that plays a game in another program.

use std::sync::OnceLock;

use kata_games::kata::Check;
use kata_games::kata::bomberman::{self as kata, Board, Direction, Position};

use crate::protocol::{FromValue, Request, Value};
use crate::remote::Remote;

pub fn steps() -> Vec<Vec<Check>> {
    vec![
        kata::step_1::<Adapter<1>>(),
        kata::step_2::<Adapter<2>>(),
        kata::step_3::<Adapter<3>>(),
        kata::step_4::<Adapter<4>>(),
        kata::step_5::<Adapter<5>>(),
        kata::step_6::<Adapter<6>>(),
    ]
}

/// For the checks of one step, which ask nothing of a later one.
struct Adapter<const STEP: usize> {
    game: Remote,
    /// The questions that make up a state: about him, and about each thing that the board began with.
    state: Vec<Request>,
}

impl<const STEP: usize> Adapter<STEP> {
    fn ask<T: FromValue>(&self, method: &str, arguments: &[Value]) -> T {
        if !self.game.is_up_to_date() {
            for (request, value) in self.state.iter().zip(self.game.fetch(&self.state)) {
                if let Some(value) = value {
                    self.game.remember(request.clone(), value);
                }
            }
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

impl<const STEP: usize> kata::Step1 for Adapter<STEP> {
    fn new_game(board: &Board) -> Self {
        let mut state = vec![
            Request::call("is_alive", &[]),
            Request::call("position", &[]),
        ];
        if STEP > 1 {
            state.extend(board.cells().filter_map(|(at, symbol)| match symbol {
                '.' | '@' => None,
                '#' | '+' => Some(Request::call("has_wall", &cell(at))),
                _ => Some(Request::call("has_enemy", &cell(at))),
            }));
        }
        Self {
            game: Remote::new_game(&[rows(&board.to_string())]),
            state,
        }
    }

    fn walk(&mut self, direction: Direction) {
        self.game.make::<()>("walk", &[direction.into()]);
    }

    fn position(&self) -> Position {
        self.ask("position", &[])
    }

    fn is_alive(&self) -> bool {
        (self.game.answer_with_the_move()).unwrap_or_else(|| self.ask("is_alive", &[]))
    }
}

impl<const STEP: usize> kata::Step2 for Adapter<STEP> {
    fn fuse() -> u32 {
        static FUSE: OnceLock<u32> = OnceLock::new();
        declared(&FUSE, "fuse")
    }

    fn drop_bomb(&mut self) {
        self.game.make::<()>("drop_bomb", &[]);
    }

    fn tick(&mut self) {
        // Between the ticks of a long fuse, nothing else is asked.
        self.game.make_and_ask("tick", "is_alive");
    }

    fn has_wall(&self, at: Position) -> bool {
        self.ask("has_wall", &cell(at))
    }

    fn has_enemy(&self, at: Position) -> bool {
        self.ask("has_enemy", &cell(at))
    }
}

impl<const STEP: usize> kata::Step3 for Adapter<STEP> {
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

impl<const STEP: usize> kata::Step4 for Adapter<STEP> {
    fn jump(&mut self, direction: Direction) {
        self.game.make::<()>("jump", &[direction.into()]);
    }
}

impl<const STEP: usize> kata::Step5 for Adapter<STEP> {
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

impl<const STEP: usize> kata::Step6 for Adapter<STEP> {}
