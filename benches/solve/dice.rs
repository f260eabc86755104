//! Seeded chance.

use std::ops::RangeInclusive;

/// A linear congruential generator, with its high bits folded in at each step. Other rolls would
/// make other levels, and the figures in `docs/performance.md` are for these.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, range: RangeInclusive<u16>) -> u16 {
        self.0 = (self.0 ^ self.0 >> 29)
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        range.start() + (self.0 >> 48) as u16 % (range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, cases: u16) -> bool {
        self.roll(1..=cases) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.roll(0..=u16::MAX - 1)) % choices.len()]
    }
}
