//! Who gets through when bombers move all at once.

use super::bomber::{BomberId, MAX_BOMBERS};
use crate::position::Position;

/// Where a bomber stands and where he aims, which is the same cell if he stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stride {
    pub(super) from: Position,
    pub(super) to: Position,
}

impl Stride {
    /// That of a bomber who is dead or not in the game: off any board, and so in nobody's way.
    const ABSENT: Self = Self {
        from: Position::new(u16::MAX, u16::MAX),
        to: Position::new(u16::MAX, u16::MAX),
    };

    pub(super) fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }
}

/// What every bomber attempts in one tick.
#[derive(Debug)]
pub(super) struct Strides([Stride; MAX_BOMBERS]);

impl Strides {
    pub(super) const NONE: Self = Self([Stride::ABSENT; MAX_BOMBERS]);

    pub(super) fn set(&mut self, bomber: BomberId, stride: Stride) {
        self.0[bomber.index()] = stride;
    }

    /// That bomber's stride, if he makes one and no other bomber stops it.
    pub(super) fn completed(&self, bomber: BomberId) -> Option<Stride> {
        let stride = self.0[bomber.index()];
        (stride.to != stride.from && self.gets_through(stride)).then_some(stride)
    }

    /// Walks up the queue ahead of `own`: he goes only if the bomber at its head does.
    ///
    /// The walk ends, as a queue can only loop by a ring that comes back to `own`, or by two
    /// bombers aiming at one cell.
    fn gets_through(&self, own: Stride) -> bool {
        let mut follower = own;
        while !self.is_contested(follower.to) {
            match self.0.iter().find(|leader| leader.from == follower.to) {
                None => return true,
                Some(&leader) if leader == follower.reversed() => return false,
                Some(&leader) if leader == own => return true,
                Some(&leader) => follower = leader,
            }
        }
        false
    }

    /// Whether several aim at that cell. One who stays aims at his own.
    fn is_contested(&self, cell: Position) -> bool {
        self.0.iter().filter(|stride| stride.to == cell).count() > 1
    }
}
