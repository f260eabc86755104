//! What a check says when a rule is broken.

use std::ops::RangeInclusive;

use super::text::{Text, Words, text};

/// How a check, or a part of one, turned out.
pub(super) type Verdict<T = ()> = Result<T, Mismatch>;

/// What was checked, what was expected of it and what came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mismatch {
    pub(super) comparison: Box<[Text; 3]>,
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
