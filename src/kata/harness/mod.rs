//! What the two gates share.
//!
//! A kata declares its [`rule`]s, and brings a driver: a function that plays one game on an adapter,
//! notes each move in the [`log`], and answers with the first [`breach`]. The rest is here.
//!
//! | file | job |
//! |---|---|
//! | [`search`] | Plays a rule's examples and random games until one goes wrong, and shrinks that one. |
//! | [`watchdog`] | Runs them on a thread of their own, so that a hang is noticed. |
//! | [`crash`] | What a panic means: a refusal, work left to do, or a fault. |
//! | [`check`] | Settles which rule tells each mistake, as a [`failure`]. |

mod breach;
mod check;
mod crash;
mod failure;
mod log;
mod rule;
mod search;
mod watchdog;

pub use check::{Check, Gate};
pub use crash::{Crash, Severity};
pub use failure::Failure;
pub(super) use {
    breach::{Breach, Verdict, expect, expect_within},
    crash::refusable,
    log::Log,
    rule::{Rule, declare_rules},
    search::{Play, Script, Search, Searched, Setup},
};
