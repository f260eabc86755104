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
//! Each step lists one [`Check`] for each of its rules, in order, and the [`Gate`] runs just those. A
//! check plays examples, and most then play random games, the same on every run. A mistake is told
//! once, as a [`Failure`] of the rule that it breaks, with the fewest moves found that show it.
//!
//! A move that takes 5 seconds is a failure too. A stack overflow ends the process, so run the gate
//! again with `KATA_TRACE=1`, which prints each move before it is made. The pair's own prints show
//! only for the game that is told: one more test, `all_games`, plays the others and always passes.
//!
//! The checks demand what the rules say and nothing that they leave open. If you came to practise,
//! start at [the manual](crate::manual::kata): the pages of [`zombie`] and [`bomberman`] show
//! every step at once.

pub mod bomberman;
pub mod zombie;

// A kata declares each `rule`, and brings a driver: a function that plays one game on an adapter,
// notes each move in the `log`, and answers with the first breach. A `search` plays a rule's games
// until one goes wrong or ends in a `crash`, under a `watchdog`, and shrinks that one. The `check`
// settles which rule tells each mistake, as a `failure` whose `text` is in both languages.
mod check;
mod crash;
mod failure;
mod log;
mod rule;
mod search;
mod text;
mod watchdog;

pub use check::{Check, Gate};
pub use crash::{Crash, Severity};
pub use failure::Failure;
pub use text::Language;

use crash::refusable;
use failure::{Breach, Verdict, expect, expect_within};
use log::Log;
use rule::{Rule, declare_rules};
use search::{Script, Search, Searched, Setup};
