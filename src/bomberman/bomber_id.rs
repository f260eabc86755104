//! Telling bombers apart.

use std::fmt;
use std::num::NonZero;

use crate::checksum::{Digest, Encode, encode_variants};

pub(super) const MAX_BOMBERS: usize = 4;

/// Which bomber: the one drawn as `1` (or `@`), `2`, `3` or `4`.
///
/// ```
/// use kata_games::bomberman::BomberId;
///
/// assert_eq!(BomberId::from_index(1), Some(BomberId::TWO));
/// assert_eq!(BomberId::TWO.index(), 1);
/// assert_eq!(BomberId::TWO.to_string(), "bomber 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BomberId(Seat);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Seat {
    One,
    Two,
    Three,
    Four,
}

impl BomberId {
    /// Bomber `1`, who is `@` when he is alone.
    pub const ONE: Self = Self(Seat::One);
    /// Bomber `2`.
    pub const TWO: Self = Self(Seat::Two);
    /// Bomber `3`.
    pub const THREE: Self = Self(Seat::Three);
    /// Bomber `4`.
    pub const FOUR: Self = Self(Seat::Four);
    /// All four, in bomber order. A game may have fewer.
    pub const ALL: [Self; MAX_BOMBERS] = [Self::ONE, Self::TWO, Self::THREE, Self::FOUR];

    /// The bomber with that [`index`](Self::index), if it is under 4.
    pub fn from_index(index: usize) -> Option<Self> {
        match index {
            0 => Some(Self::ONE),
            1 => Some(Self::TWO),
            2 => Some(Self::THREE),
            3 => Some(Self::FOUR),
            _ => None,
        }
    }

    /// His place, from 0, among a game's bombers and among the actions of a tick.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// His number on the board, from 1.
    pub fn number(self) -> u8 {
        self.0 as u8 + 1
    }
}

impl fmt::Display for BomberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bomber {}", self.number())
    }
}

/// Some of the bombers, so that a step of a tick need not look at the others.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BomberSet {
    bits: u32,
}

impl BomberSet {
    /// Those whose item, in a list that has one for each bomber, passes the test.
    pub(super) fn matching<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> Self {
        let mut set = Self::default();
        for (&bomber, &item) in BomberId::ALL.iter().zip(items) {
            if test(item) {
                set.insert(bomber);
            }
        }
        set
    }

    pub(super) fn insert(&mut self, bomber: BomberId) {
        self.bits |= 1 << bomber.index();
    }

    /// In bomber order.
    pub(super) fn iter(self) -> impl Iterator<Item = BomberId> {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let lowest = BomberId::from_index(NonZero::new(bits)?.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl Encode for BomberId {
    fn encode(&self, digest: &mut Digest) {
        self.0.encode(digest);
    }
}

encode_variants!(Seat { One = 0, Two = 1, Three = 2, Four = 3 });
