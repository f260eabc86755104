//! Chance from a seed.

/// A linear congruential generator, which is random enough for bots.
#[derive(Clone)]
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(1);
        self.0
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        // The low bits of a roll soon repeat.
        items[(self.roll() >> 33) as usize % items.len()]
    }

    /// Other dice. Seeded with a roll as it is, they would repeat the next rolls of these.
    pub fn fork(&mut self) -> Self {
        Self(self.roll().rotate_left(32))
    }
}
