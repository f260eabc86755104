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

mod adapter;
mod armed;
mod basics;
mod equipment;
mod experience;
mod gate;
mod history;
mod moves;
mod pieces;
mod random;
mod referee;
mod rules;
mod skills;
mod talents;
mod topics;
mod trial;
mod view;

#[doc(inline)]
pub use crate::__zombie_gate as gate;
pub use adapter::{
    Entry, Iteration1, Iteration2, Iteration3, Iteration4, Iteration5, Level, Skill,
};
pub use basics::iteration_1;
pub use equipment::iteration_2;
pub use experience::iteration_3;
pub use history::iteration_4;
pub use skills::iteration_5;
