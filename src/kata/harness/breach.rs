//! How a game went against a rule.

use std::ops::RangeInclusive;

use super::crash::Crash;
use super::rule::Rule;
use crate::kata::text::{Text, Words, text};

/// How a game, or a part of one, turned out.
pub(in crate::kata) type Verdict<T = ()> = Result<T, Box<Breach>>;

/// A rule, what was checked of it, what was expected and what came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::kata) struct Breach {
    pub(in crate::kata) rule: Rule,
    pub(super) checked: Text,
    pub(super) expected: Text,
    pub(super) got: Text,
    /// Set if the adapter gave no answer at all.
    pub(super) crash: Option<Crash>,
    /// If one of these rules is broken too, this is taken for the same mistake.
    pub(super) causes: Vec<Rule>,
}

impl Breach {
    pub(in crate::kata) fn of(
        rule: Rule,
        checked: Text,
        expected: &dyn Words,
        got: &dyn Words,
    ) -> Box<Self> {
        Box::new(Self {
            rule,
            checked,
            expected: expected.words(),
            got: got.words(),
            crash: None,
            causes: Vec::new(),
        })
    }

    /// Names rules whose breach would explain this one, which is then not told.
    pub(in crate::kata) fn perhaps_from(mut self: Box<Self>, causes: &[Rule]) -> Box<Self> {
        self.causes.extend(causes);
        self
    }

    pub(super) fn of_crash(rule: Rule, crash: Crash) -> Box<Self> {
        let checked = text!("your adapter", "el adaptador");
        let expected = text!("an answer", "una respuesta");
        let mut breach = Self::of(rule, checked, &expected, &crash.what);
        breach.crash = Some(crash);
        breach
    }

    /// Two crashes are one mistake if they come from one place, whatever rule was being tried.
    pub(super) fn is_same_mistake(&self, other: &Self) -> bool {
        match (&self.crash, &other.crash) {
            (None, None) => self.rule == other.rule,
            (Some(one), Some(other)) => one.has_the_cause_of(other),
            _ => false,
        }
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.crash.as_ref().is_some_and(Crash::is_fatal)
    }
}

/// Demands one exact value. What was checked is put into words only if it is wrong.
pub(in crate::kata) fn expect<T: Words + PartialEq>(
    rule: Rule,
    checked: impl FnOnce() -> Text,
    expected: &T,
    got: &T,
) -> Verdict {
    if got == expected {
        return Ok(());
    }
    Err(Breach::of(rule, checked(), expected, got))
}

/// Demands a number within bounds, and hands it back.
pub(in crate::kata) fn expect_within<T: Words + PartialOrd>(
    rule: Rule,
    checked: impl FnOnce() -> Text,
    bounds: RangeInclusive<T>,
    got: T,
) -> Verdict<T> {
    if bounds.contains(&got) {
        return Ok(got);
    }
    let (least, most) = bounds.into_inner();
    let expected = if least == most {
        least.words()
    } else {
        text!("from {least} to {most}", "de {least} a {most}", least, most)
    };
    Err(Breach::of(rule, checked(), &expected, &got))
}
