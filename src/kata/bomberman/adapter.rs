//! What a pair implements: one trait for each step.

use super::board::Board;
use super::direction::Direction;
use crate::position::Position;

/// Plays a pair's game by the rules of step 1.
///
/// A move that the game refuses does nothing here: drop the error. Enemies must stay where the
/// board puts them. The checks keep away from the edge of the board.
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
