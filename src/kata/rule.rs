//! A rule of a kata.

use super::text::{Text, text};

/// A rule's id, and its sentence as the briefs have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub(super) id: &'static str,
    pub(super) english: &'static str,
    pub(super) spanish: &'static str,
}

impl Rule {
    /// The line that opens a failure.
    pub(super) fn heading(self) -> Text {
        let Self {
            id,
            english,
            spanish,
        } = self;
        text!("Rule {id}: {english}", "Regla {id}: {spanish}")
    }

    /// Whether it comes in an earlier step: `z2_7` is in step 2.
    pub(super) fn is_earlier_than(self, other: Self) -> bool {
        self.id[..2] < other.id[..2]
    }
}
