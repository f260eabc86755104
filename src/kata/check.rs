//! The check of one rule.

use super::failure::{Failure, Verdict};
use super::log::Log;
use super::panics::caught;
use super::rule::Rule;
use super::text::Language;

/// The check of one rule, ready to run on one adapter.
///
/// A gate runs these as tests. [`zombie`](super::zombie) and [`bomberman`](super::bomberman) list
/// them step by step, and show how to run them by hand.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    rule: Rule,
    examples: fn(&Log) -> Verdict,
    random_games: fn(&Log, Rule) -> Verdict,
}

impl Check {
    pub(super) fn of(rule: Rule, examples: fn(&Log) -> Verdict) -> Self {
        Self {
            rule,
            examples,
            random_games: |_, _| Ok(()),
        }
    }

    /// Adds the games that are played, on behalf of this rule, once its examples pass.
    pub(super) fn then(self, random_games: fn(&Log, Rule) -> Verdict) -> Self {
        Self {
            random_games,
            ..self
        }
    }

    /// The id of the rule, such as `z1_3`.
    pub fn rule(&self) -> &'static str {
        self.rule.id
    }

    /// The rule in a sentence.
    pub fn sentence(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.rule.english,
            Language::Spanish => self.rule.spanish,
        }
    }

    /// Plays a bounded number of moves on new games, and compares what happens with the rule.
    ///
    /// # Errors
    /// The first thing that goes against the rule. A panic in the adapter or in the game behind it,
    /// such as a `todo!()`, is a failure too, unless it refuses a move that may be refused.
    ///
    /// The checks wrap the process's panic hook, once, so that nothing is printed by such refusals
    /// or by the search for a random game that fails. Every other panic goes on to the hook that
    /// was there.
    pub fn run(&self) -> Result<(), Failure> {
        let log = Log::default();
        let play = || {
            (self.examples)(&log)?;
            (self.random_games)(&log, self.rule)
        };
        caught(play).map_err(|mismatch| {
            Failure::new(self.rule.id, self.rule.heading(), log.take(), mismatch)
        })
    }
}
