//! Telling bombers apart.

use std::fmt;
use std::num::NonZero;
use std::ops::{Index, IndexMut};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct BomberSet {
    pub(super) bits: u8,
}

impl BomberSet {
    /// Those who pass the test.
    pub(super) fn matching(test: impl Fn(BomberId) -> bool) -> Self {
        let mut set = Self::default();
        for bomber in BomberId::ALL {
            set.bits |= u8::from(test(bomber)) << bomber.index();
        }
        set
    }

    fn of(bomber: BomberId) -> Self {
        let bits = 1 << bomber.index();
        Self { bits }
    }

    pub(super) fn insert(&mut self, bomber: BomberId) {
        self.bits |= Self::of(bomber).bits;
    }

    /// Tells whether he was in it.
    pub(super) fn remove(&mut self, bomber: BomberId) -> bool {
        let was_in = Self::of(bomber).is_within(*self);
        self.bits &= !Self::of(bomber).bits;
        was_in
    }

    pub(super) fn among(self, others: Self) -> Self {
        let bits = self.bits & others.bits;
        Self { bits }
    }

    pub(super) fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub(super) fn has_several(self) -> bool {
        !self.is_empty() && !self.bits.is_power_of_two()
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        self.bits & !other.bits == 0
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

/// A value for each of the four bombers that a game can have.
///
/// As their number is fixed, going through them takes no branch that a processor could guess wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PerBomber<T>(pub(super) [T; MAX_BOMBERS]);

impl<T> PerBomber<T> {
    #[inline]
    pub(super) fn new(mut value: impl FnMut(BomberId) -> T) -> Self {
        let [one, two, three, four] = BomberId::ALL;
        Self([value(one), value(two), value(three), value(four)])
    }
}

impl<T> Index<BomberId> for PerBomber<T> {
    type Output = T;

    fn index(&self, bomber: BomberId) -> &T {
        &self.0[bomber.index()]
    }
}

impl<T> IndexMut<BomberId> for PerBomber<T> {
    fn index_mut(&mut self, bomber: BomberId) -> &mut T {
        &mut self.0[bomber.index()]
    }
}
