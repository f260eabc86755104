//! Chance that comes out the same on every run and on every machine.

use crate::rng;

pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn seeded(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 to `bound - 1`. The bound must not be 0.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        (rng::next(&mut self.0) >> 33) as usize % bound
    }

    pub(super) fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of the choices, if there are any.
    pub(super) fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len().max(1)))
    }
}
