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
mod imagining;
mod learning;
mod notation;
mod readings;
#[cfg(feature = "serde")]
mod samples;
#[cfg(feature = "serde")]
mod saving;
mod settings;
mod values;

use kata_games::bomberman::{
    Action, Bomb, BomberId, Direction, Error, Game, Position, Refusal, Rules,
};

const ONE: BomberId = BomberId::ONE;
const TWO: BomberId = BomberId::TWO;

const WAIT: Action = Action::Wait;
const DROP: Action = Action::Drop;
const UP: Action = Action::Move(Direction::Up);
const DOWN: Action = Action::Move(Direction::Down);
const LEFT: Action = Action::Move(Direction::Left);
const RIGHT: Action = Action::Move(Direction::Right);
const JUMP_RIGHT: Action = Action::Jump(Direction::Right);
const THROW_RIGHT: Action = Action::Throw(Direction::Right);

fn at(x: u16, y: u16) -> Position {
    Position::new(x, y)
}

/// A game on a drawn board. Any white space ends a row, so that a small board fits on one line.
fn start(drawing: &str, rules: Rules) -> Game {
    Game::new(rows(drawing).parse().unwrap(), rules).unwrap()
}

fn kata(drawing: &str) -> Game {
    start(drawing, Rules::kata())
}

fn classic(drawing: &str) -> Game {
    start(drawing, Rules::classic())
}

fn pommerman(drawing: &str) -> Game {
    start(drawing, Rules::pommerman())
}

/// The kata's rules, for a bomber who can stay and watch his bomb.
fn immune() -> Rules {
    Rules::kata().with_immune_bombers(true)
}

fn rows(drawing: &str) -> String {
    let rows = drawing.split_whitespace();
    rows.flat_map(|row| [row, "\n"]).collect()
}

#[track_caller]
fn play(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.play(action).unwrap();
    }
}

#[track_caller]
fn step(game: &mut Game, actions: &[Action]) {
    game.step(actions).unwrap();
}

/// Everybody waits.
#[track_caller]
fn wait(game: &mut Game, ticks: u16) {
    for _ in 0..ticks {
        step(game, &vec![WAIT; game.bombers().len()]);
    }
}

/// Sets up a bomb of bomber 1, with the range that the rules give.
#[track_caller]
fn plant(game: &mut Game, position: Position, fuse: u16) {
    let bomb = Bomb::new(ONE, position).with_range(game.rules().range());
    game.place_bomb(bomb.with_fuse(fuse)).unwrap();
}

#[track_caller]
fn assert_drawn(game: &Game, drawing: &str) {
    assert_eq!(game.to_string(), rows(drawing));
}

/// The lone bomber's action is refused for that reason, and nothing changes.
#[track_caller]
fn assert_refused(game: &mut Game, action: Action, reason: Refusal) {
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
fn view(game: &Game, bomber: BomberId) -> Vec<u16> {
    let mut view = vec![77; game.view_len()];
    game.observe(bomber, &mut view).unwrap();
    view
}

/// The last tick's events, as they print.
fn story(game: &Game) -> Vec<String> {
    game.events().iter().map(ToString::to_string).collect()
}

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
