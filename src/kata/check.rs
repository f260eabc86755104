//! Runs the checks that are not yet on the harness.

use super::failure::Verdict;
pub(super) use super::harness::Check;
use super::harness::{self, Breach};
use super::log::Log;
use super::panics::caught;
use super::rule::Rule;

#[derive(Clone, Copy, Debug)]
pub(super) struct Old(Rule, fn(&Log) -> Verdict, fn(&Log, Rule) -> Verdict);

impl Old {
    pub(super) fn run(self, rule: harness::Rule, new: &harness::Log) -> harness::Verdict {
        let log = Log::default();
        caught(|| self.1(&log).and_then(|()| self.2(&log, self.0))).map_err(|mismatch| {
            log.take().into_iter().for_each(|what| new.note(what));
            let [checked, expected, got] = *mismatch.comparison;
            Breach::of(rule, checked, &expected, &got)
        })
    }
}

impl Check {
    pub(super) fn of(rule: Rule, examples: fn(&Log) -> Verdict) -> Self {
        let Rule {
            id,
            english,
            spanish,
        } = rule;
        let step = id.as_bytes()[1] - b'0';
        Self::of_old(
            harness::Rule {
                id,
                step,
                english,
                spanish,
            },
            Old(rule, examples, |_, _| Ok(())),
        )
    }

    pub(super) fn then(mut self, random_games: fn(&Log, Rule) -> Verdict) -> Self {
        self.old = self.old.map(|old| Old(old.0, old.1, random_games));
        self
    }
}
