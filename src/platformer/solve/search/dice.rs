//! Chance that is the same on every run.

/// The generator `SplitMix64`.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    /// From 0 up to `most`, all equally likely.
    pub fn up_to(&mut self, most: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        u32::try_from(scrambled(self.0) % (u64::from(most) + 1)).unwrap_or(most)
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

/// A number in which each bit depends on every bit of this one.
pub fn scrambled(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
