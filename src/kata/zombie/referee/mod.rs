//! Judges one move by what the adapter showed before it and shows after it.
//!
//! It keeps no game of its own: where the rules leave a choice open, any answer passes, and the
//! next move is judged from there.

mod history;
mod levels;
mod loads;
mod sides;

pub(super) use history::expect_the_start_first;
pub(super) use loads::{equipment_rule, has_room};
pub(super) use sides::judge_joining;

use super::moves::{Answer, Move};
use super::view::{Survivor, View};
use crate::kata::breach::{Breach, Ruling};
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::rule::Rule;
use crate::kata::text::{Text, Words};

/// A move and what came of it.
pub(super) struct Case<'a> {
    pub(super) before: &'a View,
    pub(super) made: &'a Move,
    pub(super) answer: Answer,
    pub(super) after: &'a View,
}

impl Case<'_> {
    /// Each part takes for granted what those before it have checked.
    pub(super) fn judge(&self) -> Ruling {
        self.judge_sides()?;
        self.judge_loads()?;
        self.judge_levels()?;
        self.judge_history()
    }

    /// Each survivor who is still alive, as they were and as they are.
    fn survivors(&self) -> impl Iterator<Item = (&Survivor, &Survivor)> {
        let after = self.after.survivors.iter();
        after.filter_map(|is| Some((self.before.survivor(&is.name)?, is)))
    }

    fn involves(&self, survivor: &Survivor) -> bool {
        self.made.survivor() == Some(&survivor.name)
    }
}

/// Demands one exact value. The words wait for a breach, as nearly every move passes.
fn demand<T: Words + PartialEq>(
    rule: Rule,
    checked: impl FnOnce() -> Text,
    expected: &T,
    got: &T,
) -> Ruling {
    if got == expected {
        return Ok(());
    }
    Err(Breach(rule, Mismatch::new(checked(), expected, got)))
}

fn by(rule: Rule, verdict: Verdict) -> Ruling {
    verdict.map_err(|mismatch| Breach(rule, mismatch))
}
