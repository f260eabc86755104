//! The check of one rule.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::failure::{Failure, Mismatch, Verdict};
use super::log::Log;
use super::text::{Language, text};

/// The check of one rule, ready to run on one adapter.
///
/// A gate runs these as tests. [`zombie`](super::zombie) and [`bomberman`](super::bomberman) list
/// them step by step, and show how to run them by hand.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub(super) rule: &'static str,
    pub(super) english: &'static str,
    pub(super) spanish: &'static str,
    pub(super) play: fn(&Log) -> Verdict,
}

impl Check {
    /// The id of the rule, such as `z1_3`.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// The rule in a sentence.
    pub fn sentence(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Spanish => self.spanish,
        }
    }

    /// Plays a bounded number of moves on new games, and compares what happens with the rule.
    ///
    /// # Errors
    /// The first thing that goes against the rule. A panic in the adapter or in the game behind it,
    /// such as a `todo!()`, is a failure too.
    pub fn run(&self) -> Result<(), Failure> {
        let log = Log::default();
        catch_unwind(AssertUnwindSafe(|| (self.play)(&log)))
            .unwrap_or_else(|panic| Err(panicked(panic.as_ref())))
            .map_err(|mismatch| Failure::new(self, log.into_moves(), mismatch))
    }
}

/// Makes a move that the game may refuse. Some designs refuse by panicking, which gives `None`.
pub(super) fn refusable<T>(make_move: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(make_move)).ok()
}

fn panicked(panic: &(dyn Any + Send)) -> Mismatch {
    let message = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or_else(|| panic.downcast_ref::<&str>().copied())
        .unwrap_or_default();
    Mismatch::new(
        text!("your adapter", "el adaptador"),
        &text!("an answer", "una respuesta"),
        &text!("a panic: {message:?}", "un panic: {message:?}"),
    )
}
