//! What a pair implements, one trait for each step, and the one shape that the driver sees them in.

use super::board::{Board, Direction, Symbol};
use crate::position::Position;

/// Plays a pair's game by the rules of step 1.
///
/// A move that the game refuses does nothing here: drop the error. Enemies must stay where the
/// board puts them. He goes as far as the edge, and never tries to leave the board.
pub trait Step1 {
    /// A game on this board, where `@` is Bomberman, `.` is empty, `#` a wall and `e` an enemy.
    fn new_game(board: &Board) -> Self;
    /// Moves Bomberman toward a neighbouring cell.
    fn walk(&mut self, direction: Direction);
    /// Where Bomberman is. Once he is dead, any one cell will do, and so will a panic.
    fn position(&self) -> Position;
    /// Whether Bomberman lives.
    fn is_alive(&self) -> bool;
}

/// Plays a pair's game by the rules of step 2. On a board, `#` is now steel and `+` is melamine.
///
/// Each move may take one tick or none. Flames, if the game has any, last at most 10 ticks.
pub trait Step2: Step1 {
    /// How many calls of [`tick`](Self::tick) make a bomb that was just dropped explode: from 1 to
    /// 1,000. He must be able to outlive his bomb, by getting away or by being immune.
    fn fuse() -> u32;
    /// Has Bomberman drop a bomb.
    fn drop_bomb(&mut self);
    /// Lets one tick pass while Bomberman does nothing.
    fn tick(&mut self);
    /// Whether a wall of either kind stands on a cell.
    fn has_wall(&self, at: Position) -> bool;
    /// Whether a living enemy of any kind stands on a cell.
    fn has_enemy(&self, at: Position) -> bool;
}

/// Plays a pair's game by the rules of step 3. On a board, `B` is Bagulaa.
///
/// A power may be granted at once, or when Bomberman walks onto the cell where its owner died.
pub trait Step3: Step2 {
    /// How many cells a thrown bomb travels: from 1 to 50. He must be able to outlive it too.
    fn throw_distance() -> u32;
    /// How many calls of [`tick`](Step2::tick) make a bomb that was just thrown explode, its flight
    /// included: from 1 to 1,000.
    fn throw_fuse() -> u32;
    /// Has Bomberman throw a bomb, if he can.
    fn throw_bomb(&mut self, direction: Direction);
}

/// Plays a pair's game by the rules of step 4. On a board, `J` is Proto Max Jr.
pub trait Step4: Step3 {
    /// Has Bomberman jump the wall next to him, if he can.
    ///
    /// If he jumps by walking at a wall, call [`walk`](Step1::walk). If he lands on top of it, the
    /// checks walk him down the far side.
    fn jump(&mut self, direction: Direction);
}

/// Plays a pair's game by the rules of step 5. On a board, `U` is Proto-Max Units.
pub trait Step5: Step4 {
    /// Has Bomberman throw one bomb each way, if he can. Leave it out unless your game throws
    /// several in a single move.
    fn throw_two_bombs(&mut self, first: Direction, second: Direction) {
        self.throw_bomb(first);
        self.throw_bomb(second);
    }
}

/// Says that a pair's game has reached step 6, which needs no new move.
pub trait Step6: Step5 {}

/// One call of an adapter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Walk(Direction),
    Drop,
    Tick,
    Throw(Direction),
    Jump(Direction),
    /// One bomb this way, and one the opposite way.
    ThrowTwo(Direction),
}

/// A pair's game, at any step.
pub(super) trait Game {
    fn make(&mut self, next: Move);
    fn position(&self) -> Position;
    fn is_alive(&self) -> bool;
    /// Whether what the board put on a cell is still there.
    fn has(&self, symbol: Symbol, at: Position) -> bool;
}

/// A pair's adapter without its type, so that the checks are compiled once and not at every edit.
#[derive(Clone, Copy)]
pub(super) struct Adapter {
    pub(super) lend_a_game: fn(&Board, Borrower<'_>),
    pub(super) fuse: fn() -> u32,
    pub(super) throw_distance: fn() -> u32,
    pub(super) throw_fuse: fn() -> u32,
}

/// A game is lent, since to box it would ask a pair's type to be `'static`.
type Borrower<'a> = &'a mut dyn FnMut(&mut dyn Game);

impl Adapter {
    pub(super) fn of_step_1<A: Step1>() -> Self {
        Self {
            lend_a_game: |board, to| to(&mut Lent(A::new_game(board), make_1, |_, _, _| true)),
            fuse: || 0,
            throw_distance: || 0,
            throw_fuse: || 0,
        }
    }

    pub(super) fn of_step_2<A: Step2>() -> Self {
        Self {
            lend_a_game: |board, to| to(&mut Lent(A::new_game(board), make_2, has)),
            fuse: A::fuse,
            ..Self::of_step_1::<A>()
        }
    }

    pub(super) fn of_step_3<A: Step3>() -> Self {
        Self::with_throws::<A>(|board, to| to(&mut Lent(A::new_game(board), make_3, has)))
    }

    pub(super) fn of_step_4<A: Step4>() -> Self {
        Self::with_throws::<A>(|board, to| to(&mut Lent(A::new_game(board), make_4, has)))
    }

    pub(super) fn of_step_5<A: Step5>() -> Self {
        Self::with_throws::<A>(|board, to| to(&mut Lent(A::new_game(board), make_5, has)))
    }

    fn with_throws<A: Step3>(lend_a_game: fn(&Board, Borrower<'_>)) -> Self {
        Self {
            lend_a_game,
            fuse: A::fuse,
            throw_distance: A::throw_distance,
            throw_fuse: A::throw_fuse,
        }
    }
}

fn make_1<A: Step1>(game: &mut A, next: Move) {
    if let Move::Walk(way) = next {
        game.walk(way);
    }
}

fn make_2<A: Step2>(game: &mut A, next: Move) {
    match next {
        Move::Drop => game.drop_bomb(),
        Move::Tick => game.tick(),
        _ => make_1(game, next),
    }
}

fn make_3<A: Step3>(game: &mut A, next: Move) {
    match next {
        Move::Throw(way) => game.throw_bomb(way),
        _ => make_2(game, next),
    }
}

fn make_4<A: Step4>(game: &mut A, next: Move) {
    match next {
        Move::Jump(way) => game.jump(way),
        _ => make_3(game, next),
    }
}

fn make_5<A: Step5>(game: &mut A, next: Move) {
    match next {
        Move::ThrowTwo(way) => game.throw_two_bombs(way, way.opposite()),
        _ => make_4(game, next),
    }
}

fn has<A: Step2>(game: &A, symbol: Symbol, at: Position) -> bool {
    if symbol.is_wall() {
        game.has_wall(at)
    } else {
        game.has_enemy(at)
    }
}

/// A game, with the ways to move in it and to look at it that its step has.
struct Lent<A>(A, fn(&mut A, Move), fn(&A, Symbol, Position) -> bool);

impl<A: Step1> Game for Lent<A> {
    fn make(&mut self, next: Move) {
        self.1(&mut self.0, next);
    }

    fn position(&self) -> Position {
        self.0.position()
    }

    fn is_alive(&self) -> bool {
        self.0.is_alive()
    }

    fn has(&self, symbol: Symbol, at: Position) -> bool {
        self.2(&self.0, symbol, at)
    }
}
