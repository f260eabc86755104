//! The `SplitMix64` generator: chance from a seed, the same on every platform.

/// Advances the state, which may be any number, and returns the next of its sequence.
pub(crate) fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    scrambled(*state)
}

/// A number in which each bit depends on every bit of this one.
pub(crate) fn scrambled(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_splitmix64() {
        let mut state = 0;
        assert_eq!(super::next(&mut state), 0xe220_a839_7b1d_cdaf);
        assert_eq!(super::next(&mut state), 0x6e78_9e6a_a1b9_65f4);
    }
}
