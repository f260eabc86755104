//! Checks that a pair runs on their own solution of a kata.
//!
//! The pair keeps its own design and writes an *adapter*: a type that plays their game in plain
//! values, with one small trait for each step reached. One line, the *gate*, then becomes a test
//! for every rule up to that step:
//!
//! ```text
//! kata_games::kata::zombie::gate!(Adapter, 1);
//! ```
//!
//! Each step lists one [`Check`] for each of its rules, in order, and the gate runs just those. A check
//! plays examples, and most then play random games, the same on every run.
//!
//! The checks demand what the rules say and nothing that they leave open. If you came to practise,
//! start at [the manual](crate::manual::kata): the pages of [`zombie`] and [`bomberman`] show
//! every step at once.

pub mod bomberman;
pub mod zombie;

#[allow(unused)]
mod breach;
mod check;
#[allow(unused)]
mod dice;
#[allow(unused)]
mod failure;
mod gate;
#[allow(unused)]
mod harness;
#[allow(unused)]
mod log;
#[allow(unused)]
mod panics;
#[allow(unused)]
mod random;
#[allow(unused)]
mod rule;
mod text;

pub use harness::{Check, Crash, Failure, Gate, Severity};
pub use text::Language;
