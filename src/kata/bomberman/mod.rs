//! Bomberman in six steps.
//!
//! Implement [`Step1`] and the traits after it as you reach them, and name the last one in
//! [`gate!`]. The checks can also be run by hand:
//!
//! ```
//! use kata_games::kata::Language;
//! use kata_games::kata::bomberman::{Board, Direction, Position, Step1, step_1};
//!
//! /// A Bomberman who never moves.
//! struct Statue(Position);
//!
//! impl Step1 for Statue {
//!     fn new_game(board: &Board) -> Self { Statue(board.bomberman()) }
//!     fn walk(&mut self, _: Direction) {}
//!     fn position(&self) -> Position { self.0 }
//!     fn is_alive(&self) -> bool { true }
//! }
//!
//! let checks = step_1::<Statue>();
//! let failures: Vec<_> = checks.iter().filter_map(|check| check.run().err()).collect();
//! assert_eq!(failures[0].rule(), "b1_1");
//! assert!(failures[0].to_string().contains("Checked: where Bomberman is"));
//! assert!(failures[0].explain(Language::Spanish).starts_with("Regla b1_1"));
//! ```

// A check first tries out the pair's `design`. Then `examples` and `generate` each draw up a `plan`:
// a `board` and a list of moves. The `driver` makes each move on the `adapter`, and the `referee`
// judges it by the `rules`, from what shows and from what it infers of the `unseen`.
// Step 6's trials are in `two_bombs`, and all that a failure says is in `messages`.
mod adapter;
mod board;
mod design;
mod driver;
mod examples;
mod generate;
mod messages;
mod plan;
mod referee;
mod rules;
mod two_bombs;
mod unseen;

#[doc(inline)]
pub use crate::__bomberman_gate as gate;
pub use crate::position::Position;
pub use adapter::{Step1, Step2, Step3, Step4, Step5, Step6};
pub use board::{Board, Direction};

use super::{Check, Search, Searched};
use adapter::Adapter;
use design::Design;

/// The checks that step 1 brings, in the order of its rules.
pub fn step_1<A: Step1>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_1::<A>());
    Check::of_step(1, rules::ALL, games, Vec::new)
}

/// The checks that step 2 adds, in the order of its rules.
pub fn step_2<A: Step2>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_2::<A>());
    Check::of_step(2, rules::ALL, games, step_1::<A>)
}

/// The check that step 3 adds.
pub fn step_3<A: Step3>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_3::<A>());
    Check::of_step(3, rules::ALL, games, step_2::<A>)
}

/// The check that step 4 adds.
pub fn step_4<A: Step4>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_4::<A>());
    Check::of_step(4, rules::ALL, games, step_3::<A>)
}

/// The check that step 5 adds.
pub fn step_5<A: Step5>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_5::<A>());
    Check::of_step(5, rules::ALL, games, step_4::<A>)
}

/// The check that step 6 adds.
pub fn step_6<A: Step6>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_step_5::<A>());
    Check::of_step(6, rules::ALL, games, step_5::<A>)
}

fn play_games(search: &mut Search, adapter: Adapter) -> Searched {
    let design = Design::try_out(search, adapter)?;
    examples::play(search, &design)?;
    generate::play(search, &design)
}
