//! Chance that is the same on every run.

use crate::rng;

#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    /// From 0 up to `most`, all equally likely.
    pub fn up_to(&mut self, most: u32) -> u32 {
        u32::try_from(rng::next(&mut self.0) % (u64::from(most) + 1)).unwrap_or(most)
    }

    /// From 0 up to `most`, and small more often than large.
    pub fn mostly_short(&mut self, most: u32) -> u32 {
        let most = self.up_to(most);
        self.up_to(most)
    }

    pub fn one_in(&mut self, cases: u32) -> bool {
        self.up_to(cases - 1) == 0
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.up_to(u32::MAX) as usize % N]
    }
}
