//! What a bomber can pick up.

use std::{fmt, iter};

/// Something that a boss drops or a wall hides, and that a bomber keeps for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Power {
    /// `t`, from Bagulaa: throw bombs, one at a time.
    Throw,
    /// `j`, from Proto Max Jr.: jump over any kind of wall.
    Jump,
    /// `u`, from Proto-Max Units: jump, and throw as many bombs as he has.
    Units,
    /// `b`: one more live bomb.
    ExtraBomb,
    /// `r`: one more cell of range.
    ExtraRange,
    /// `k`: set a bomb sliding by moving into it.
    Kick,
}

impl Power {
    const ALL: [Self; 6] = [
        Self::Throw,
        Self::Jump,
        Self::Units,
        Self::ExtraBomb,
        Self::ExtraRange,
        Self::Kick,
    ];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Throw => "the power to throw",
            Self::Jump => "the power to jump",
            Self::Units => "the power of Proto-Max Units",
            Self::ExtraBomb => "an extra bomb",
            Self::ExtraRange => "extra range",
            Self::Kick => "the power to kick",
        })
    }
}

/// A set of powers. Several can lie on one cell, as a roaming boss may die on one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Powers {
    pub(super) bits: u8,
}

impl Powers {
    /// The powers whose bits add up to that, if any do.
    pub(super) fn from_sum(sum: u16) -> Option<Self> {
        let bits = u8::try_from(sum).ok()?;
        (bits >> Power::ALL.len() == 0).then_some(Self { bits })
    }

    pub(super) fn insert(&mut self, power: Power) {
        self.bits |= power.bit();
    }

    pub(super) fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Power> {
        let mut left = self.bits;
        iter::from_fn(move || {
            let first = *Power::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }
}

impl fmt::Debug for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
