//! What a check says when a rule is broken.

use std::ops::RangeInclusive;

use super::text::{Language, Text, Words, text};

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    rule: &'static str,
    heading: Text,
    moves: Vec<Text>,
    mismatch: Mismatch,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

// By hand, so that a pair's first build has no dependency to compile.
impl std::error::Error for Failure {}

impl Failure {
    pub(super) fn new(
        rule: &'static str,
        heading: Text,
        moves: Vec<Text>,
        mismatch: Mismatch,
    ) -> Self {
        Self {
            rule,
            heading,
            moves,
            mismatch,
        }
    }

    /// The id of the broken rule, such as `z1_8`.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// The whole story, on several lines.
    pub fn explain(&self, language: Language) -> String {
        let [checked, expected, got] = &*self.mismatch.comparison;

        let mut lines = vec![self.heading.clone()];
        lines.extend(self.mismatch.subheading.as_deref().cloned());
        lines.push(text!("", ""));
        if !self.moves.is_empty() {
            lines.push(text!("Moves:", "Jugadas:"));
            for (number, what) in (1..).zip(&self.moves) {
                lines.push(text!("{number:>3}. {what}", "{number:>3}. {what}", what));
            }
            lines.push(text!("", ""));
        }
        lines.extend([
            text!("Checked: {checked}", "Se comprobó: {checked}", checked),
            text!("Expected: {expected}", "Se esperaba: {expected}", expected),
            text!("Got: {got}", "Se obtuvo: {got}", got),
        ]);

        let lines: Vec<_> = lines.iter().map(|it| it.in_language(language)).collect();
        lines.join("\n")
    }
}

/// How a check, or a part of one, turned out.
pub(super) type Verdict<T = ()> = Result<T, Mismatch>;

/// What was checked, what was expected of it and what came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mismatch {
    comparison: Box<[Text; 3]>,
    subheading: Option<Box<Text>>,
}

impl Mismatch {
    pub(super) fn new(checked: Text, expected: &impl Words, got: &impl Words) -> Self {
        Self {
            comparison: Box::new([checked, expected.words(), got.words()]),
            subheading: None,
        }
    }

    /// Adds a line below the check's rule, such as an earlier rule that it meets.
    pub(super) fn under(mut self, subheading: Text) -> Self {
        self.subheading = Some(Box::new(subheading));
        self
    }
}

/// Demands one exact value.
pub(super) fn expect<T: Words + PartialEq>(checked: Text, expected: &T, got: &T) -> Verdict {
    if got == expected {
        return Ok(());
    }
    Err(Mismatch::new(checked, expected, got))
}

/// Demands a number within bounds, and hands it back.
pub(super) fn expect_within<T>(checked: Text, bounds: RangeInclusive<T>, got: T) -> Verdict<T>
where
    T: Words + PartialOrd,
{
    if bounds.contains(&got) {
        return Ok(got);
    }
    let (least, most) = bounds.into_inner();
    if least == most {
        return Err(Mismatch::new(checked, &least, &got));
    }
    let expected = text!("from {least} to {most}", "de {least} a {most}", least, most);
    Err(Mismatch::new(checked, &expected, &got))
}
