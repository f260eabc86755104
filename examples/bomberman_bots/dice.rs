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
        items[(self.roll() >> 33) as usize % items.len()]
    }
}
