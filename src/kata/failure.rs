//! How a game went against a rule, and what a check then says.

use std::fmt;
use std::ops::RangeInclusive;

use super::crash::{Crash, Severity};
use super::rule::Rule;
use super::text::{Language, Text, Words, text};

/// How a game, or a part of one, turned out.
pub(super) type Verdict<T = ()> = Result<T, Box<Breach>>;

/// A rule, what was checked of it, what was expected and what came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Breach {
    pub(super) rule: Rule,
    pub(super) checked: Text,
    pub(super) expected: Text,
    pub(super) got: Text,
    /// Set if the adapter gave no answer at all.
    pub(super) crash: Option<Crash>,
    /// If one of these rules is broken too, this is taken for the same mistake.
    pub(super) causes: Vec<Rule>,
}

impl Breach {
    pub(super) fn of(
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
    pub(super) fn perhaps_from(mut self: Box<Self>, causes: &[Rule]) -> Box<Self> {
        self.causes.extend(causes);
        self
    }

    pub(super) fn of_crash(rule: Rule, crash: Crash) -> Box<Self> {
        let checked = text!("your game and its adapter", "el juego y su adaptador");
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
pub(super) fn expect<T: Words + PartialEq>(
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
pub(super) fn expect_within<T: Words + PartialOrd>(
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

/// A broken rule: its sentence, the moves made, what was expected and what came.
///
/// It prints in English, and [`explain`](Self::explain) offers Spanish too:
///
/// ```text
/// Rule z1_8: A zombie's attack gives a survivor one wound.
///
/// Moves:
///   1. A new game.
///   2. Ana joins as a survivor.
///   3. Z1 joins as a zombie.
///   4. The game starts.
///   5. Z1 attacks Ana.
///
/// Checked: Ana's wounds
/// Expected: 1
/// Got: 0
/// ```
///
/// A mistake is told once. Any other check that runs into it fails with one line:
///
/// ```text
/// Rule z1_9 cannot be checked yet: mend z1_8 first.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    rule: &'static str,
    lines: Vec<Text>,
    is_told_elsewhere: bool,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

// By hand, so that a pair's first build has no dependency to compile.
impl std::error::Error for Failure {}

impl Failure {
    pub(super) fn in_full(breach: &Breach, moves: &[Text]) -> Self {
        let (id, rule) = (breach.rule.id, breach.rule);
        let mut lines = vec![text!("Rule {id}: {rule}", "Regla {id}: {rule}", rule)];
        let crash = breach.crash.as_ref();
        if crash.is_some_and(|it| it.severity == Severity::Unfinished) {
            lines.push(text!(
                "It cannot be checked yet: something is left to do.",
                "Aún no se puede comprobar: queda algo por hacer."
            ));
        }
        lines.push(text!("", ""));
        if !moves.is_empty() {
            lines.push(text!("Moves:", "Jugadas:"));
            lines.extend_from_slice(moves);
            lines.push(text!("", ""));
        }
        let (checked, expected, got) = (&breach.checked, &breach.expected, &breach.got);
        lines.extend([
            text!("Checked: {checked}", "Se comprobó: {checked}", checked),
            text!("Expected: {expected}", "Se esperaba: {expected}", expected),
            text!("Got: {got}", "Se obtuvo: {got}", got),
        ]);
        let place = crash.and_then(|it| it.place.as_ref());
        lines.extend(place.map(|place| text!("At: {place}", "En: {place}")));
        Self {
            rule: id,
            lines,
            is_told_elsewhere: false,
        }
    }

    pub(super) fn in_one_line(checked: Rule, broken: Rule) -> Self {
        let (checked, broken) = (checked.id, broken.id);
        Self {
            rule: broken,
            lines: vec![text!(
                "Rule {checked} cannot be checked yet: mend {broken} first.",
                "La regla {checked} aún no se puede comprobar: primero hay que arreglar {broken}."
            )],
            is_told_elsewhere: true,
        }
    }

    /// The id of the broken rule, such as `z1_8`. It need not be the rule that was being checked.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// Whether this only says which rule to mend first, since another failure tells that mistake.
    pub fn is_told_elsewhere(&self) -> bool {
        self.is_told_elsewhere
    }

    /// The whole text.
    pub fn explain(&self, language: Language) -> String {
        let lines = self.lines.iter().map(|it| it.in_language(language));
        lines.collect::<Vec<_>>().join("\n")
    }
}
