//! Set-up that the tests of Bomberman share.

#![allow(dead_code, reason = "each test binary uses some of it")]

pub use kata_games::bomberman::{
    Action, Bomb, BomberId, Direction, Error, Game, Position, Refusal, Rules,
};

pub const ONE: BomberId = BomberId::ONE;
pub const TWO: BomberId = BomberId::TWO;

pub const WAIT: Action = Action::Wait;
pub const DROP: Action = Action::Drop;
pub const UP: Action = Action::Move(Direction::Up);
pub const DOWN: Action = Action::Move(Direction::Down);
pub const LEFT: Action = Action::Move(Direction::Left);
pub const RIGHT: Action = Action::Move(Direction::Right);
pub const JUMP_RIGHT: Action = Action::Jump(Direction::Right);
pub const THROW_RIGHT: Action = Action::Throw(Direction::Right);

pub fn at(x: u16, y: u16) -> Position {
    Position::new(x, y)
}

/// A game on a drawn board. Any white space ends a row, so that a small board fits on one line.
pub fn start(drawing: &str, rules: Rules) -> Game {
    Game::new(rows(drawing).parse().unwrap(), rules).unwrap()
}

pub fn kata(drawing: &str) -> Game {
    start(drawing, Rules::kata())
}

pub fn classic(drawing: &str) -> Game {
    start(drawing, Rules::classic())
}

pub fn pommerman(drawing: &str) -> Game {
    start(drawing, Rules::pommerman())
}

/// The kata's rules, for a bomber who can stay and watch his bomb.
pub fn immune() -> Rules {
    Rules::kata().with_immune_bombers(true)
}

pub fn rows(drawing: &str) -> String {
    let rows = drawing.split_whitespace();
    rows.flat_map(|row| [row, "\n"]).collect()
}

#[track_caller]
pub fn play(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.play(action).unwrap();
    }
}

#[track_caller]
pub fn step(game: &mut Game, actions: &[Action]) {
    game.step(actions).unwrap();
}

/// Everybody waits.
#[track_caller]
pub fn wait(game: &mut Game, ticks: u16) {
    for _ in 0..ticks {
        step(game, &vec![WAIT; game.bombers().len()]);
    }
}

/// Sets up a bomb of bomber 1, with the range that the rules give.
#[track_caller]
pub fn plant(game: &mut Game, position: Position, fuse: u16) {
    let bomb = Bomb::new(ONE, position).with_range(game.rules().range());
    game.place_bomb(bomb.with_fuse(fuse)).unwrap();
}

#[track_caller]
pub fn assert_drawn(game: &Game, drawing: &str) {
    assert_eq!(game.to_string(), rows(drawing));
}

/// The lone bomber's action is refused for that reason, and nothing changes.
#[track_caller]
pub fn assert_refused(game: &mut Game, action: Action, reason: Refusal) {
    let before = game.clone();
    let refusal = Err(Error::Refused {
        bomber: ONE,
        action,
        reason,
    });
    assert_eq!(game.check_action(ONE, action), refusal);
    assert_eq!(game.play(action), refusal);
    assert_eq!((&*game, game.events()), (&before, before.events()));
}

/// What that bomber sees, written over a buffer that was full of something else.
pub fn view(game: &Game, bomber: BomberId) -> Vec<u16> {
    let mut view = vec![77; game.view_len()];
    game.observe(bomber, &mut view).unwrap();
    view
}

/// The last tick's events, as they print.
pub fn story(game: &Game) -> Vec<String> {
    game.events().iter().map(ToString::to_string).collect()
}
