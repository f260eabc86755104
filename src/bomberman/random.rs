//! Chance from a seed, the same on every platform.

use crate::splitmix;

/// Any state is valid. What it yields is part of the stored formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Random {
    pub(super) state: u64,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A number under `bound`, which is not 0. Its bias is at most `bound` in 2^64.
    #[expect(clippy::cast_possible_truncation, reason = "it is under a usize")]
    pub(super) fn below(&mut self, bound: usize) -> usize {
        (splitmix::next(&mut self.state) % bound as u64) as usize
    }

    /// One of the choices, if there are any, each as likely as the next.
    pub(super) fn choose<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        match choices.clone().count() {
            0 => None,
            count => choices.nth(self.below(count)),
        }
    }

    /// Takes one of the items out, each as likely as the next. There must be one.
    pub(super) fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.below(items.len()))
    }
}
