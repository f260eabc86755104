//! What is on a cell, in one byte.

use std::array;

use crate::bomberman::Terrain;

/// A set of the kinds of thing that can be on a cell. Most rules need to know no more of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const STEEL: Self = Self(1);
    pub(crate) const MELAMINE: Self = Self(1 << 1);
    pub(crate) const BOMB: Self = Self(1 << 2);
    pub(crate) const ENEMY: Self = Self(1 << 3);
    /// A power that lies in the open.
    pub(crate) const POWER: Self = Self(1 << 4);
    /// What a blast of an earlier tick left.
    pub(crate) const FLAME: Self = Self(1 << 5);
    /// A blast of the tick being played.
    pub(crate) const BLAST: Self = Self(1 << 6);

    pub(crate) const WALL: Self = Self::STEEL.or(Self::MELAMINE);
    /// What bars a cell to those who would enter it.
    pub(crate) const OBSTACLE: Self = Self::WALL.or(Self::BOMB);

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has any of those.
    pub(crate) fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    pub(crate) fn terrain(self) -> Terrain {
        if self.has(Self::STEEL) {
            Terrain::Steel
        } else if self.has(Self::MELAMINE) {
            Terrain::Melamine
        } else {
            Terrain::Floor
        }
    }

    pub(super) fn insert(&mut self, marks: Self) {
        self.0 |= marks.0;
    }

    pub(super) fn remove(&mut self, marks: Self) {
        self.0 &= !marks.0;
    }
}

/// The marks of eight cells side by side, which one instruction can search.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Octet(u64);

impl Octet {
    pub(super) const CELLS: usize = 8;

    #[inline]
    pub(super) fn new(cells: [Marks; Self::CELLS]) -> Self {
        Self(u64::from_le_bytes(array::from_fn(|index| cells[index].0)))
    }

    /// With none but those marks.
    #[inline]
    pub(super) fn only(self, marks: Marks) -> Self {
        Self(self.0 & u64::from_le_bytes([marks.0; Self::CELLS]))
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clears the first cell that has a mark, and tells which of the eight it was. There must be one.
    #[inline]
    pub(super) fn take_first(&mut self) -> usize {
        let cell = self.0.trailing_zeros() / u8::BITS;
        self.0 &= !(u64::from(u8::MAX) << (cell * u8::BITS));
        cell as usize
    }
}
