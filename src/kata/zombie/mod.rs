//! Zombie Survivor in four iterations and an optional fifth, after Steve Smith's Zombie Survivors kata.
//!
//! Implement [`Iteration1`] and the traits after it as you reach them, and name the last one in
//! [`gate!`]. The checks can also be run by hand:
//!
//! ```
//! use kata_games::kata::zombie::{Iteration1, iteration_1};
//!
//! /// A game that has only just been begun.
//! struct Adapter;
//!
//! impl Iteration1 for Adapter {
//!     fn new_game() -> Self { Adapter }
//!     fn survivors(&self) -> Vec<String> { Vec::new() }
//!     fn zombies(&self) -> Vec<String> { Vec::new() }
//!     // The other methods are still `todo!()`.
//! #   fn add_survivor(&mut self, _: &str) -> bool { todo!() }
//! #   fn add_zombie(&mut self, _: &str) -> bool { todo!() }
//! #   fn start(&mut self) { todo!() }
//! #   fn bite(&mut self, _: &str, _: &str) { todo!() }
//! #   fn wound_zombie(&mut self, _: &str, _: &str) -> u32 { todo!() }
//! #   fn survivor_wounds(&self, _: &str) -> u32 { todo!() }
//! #   fn zombie_wounds(&self, _: &str) -> u32 { todo!() }
//! #   fn is_over(&self) -> bool { todo!() }
//! }
//!
//! let checks = iteration_1::<Adapter>();
//! let kept: Vec<_> = checks.iter().filter(|check| check.run().is_ok()).collect();
//! assert_eq!((kept.len(), kept[0].rule()), (1, "z1_2"));
//! ```

// `examples` and `generate` give the moves of a `game`. The `driver` makes each on the `adapter`, and
// the `referee` judges it by the `rules` and the pair's `design`, in the words of `messages`.
mod adapter;
mod design;
mod driver;
mod examples;
mod game;
mod generate;
mod messages;
mod referee;
mod rules;

#[doc(inline)]
pub use crate::__zombie_gate as gate;
pub use adapter::{
    Entry, Iteration1, Iteration2, Iteration3, Iteration4, Iteration5, Level, Skill,
};

use super::Check;
use adapter::Adapter;
use examples::play_games;

/// The checks that iteration 1 brings, in the order of its rules.
pub fn iteration_1<A: Iteration1>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_iteration_1::<A>());
    Check::of_step(1, rules::ALL, games, Vec::new)
}

/// The checks that iteration 2 adds, in the order of its rules.
pub fn iteration_2<A: Iteration2>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_iteration_2::<A>());
    Check::of_step(2, rules::ALL, games, iteration_1::<A>)
}

/// The checks that iteration 3 adds, in the order of its rules.
pub fn iteration_3<A: Iteration3>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_iteration_3::<A>());
    Check::of_step(3, rules::ALL, games, iteration_2::<A>)
}

/// The checks that iteration 4 adds, in the order of its rules.
pub fn iteration_4<A: Iteration4>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_iteration_4::<A>());
    Check::of_step(4, rules::ALL, games, iteration_3::<A>)
}

/// The checks that the optional iteration 5 adds, in the order of its rules.
pub fn iteration_5<A: Iteration5>() -> Vec<Check> {
    let games = |search: &mut _| play_games(search, Adapter::of_iteration_5::<A>());
    Check::of_step(5, rules::ALL, games, iteration_4::<A>)
}
