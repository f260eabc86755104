//! Who gets through when bombers move all at once.

use super::bomber_id::{BomberId, BomberSet, MAX_BOMBERS};
use super::field::Field;
use crate::position::Position;

/// The place of a bomber who is dead or not in the game: off any board, and so in nobody's way.
const NOWHERE: Position = Position::new(u16::MAX, u16::MAX);

/// Where each bomber stands as a tick begins, and where he aims. One who stays aims at his own cell.
#[derive(Debug)]
pub(super) struct Strides {
    from: [Position; MAX_BOMBERS],
    to: [Position; MAX_BOMBERS],
    movers: BomberSet,
    finders: BomberSet,
}

impl Strides {
    pub(super) fn new() -> Self {
        Self {
            from: [NOWHERE; MAX_BOMBERS],
            to: [NOWHERE; MAX_BOMBERS],
            movers: BomberSet::default(),
            finders: BomberSet::default(),
        }
    }

    pub(super) fn stand(&mut self, bomber: BomberId, at: Position) {
        self.from[bomber.index()] = at;
        self.to[bomber.index()] = at;
    }

    #[inline]
    pub(super) fn aim(&mut self, bomber: BomberId, to: Position, field: &Field) {
        self.to[bomber.index()] = to;
        self.movers.insert(bomber);
        if !field.is_bare(to) {
            self.finders.insert(bomber);
        }
    }

    /// Those who aim at an enemy, a flame or a power. The others need no look at their new cell.
    pub(super) fn finders(&self) -> BomberSet {
        self.finders
    }

    pub(super) fn origin(&self, bomber: BomberId) -> Position {
        self.from[bomber.index()]
    }

    pub(super) fn target(&self, bomber: BomberId) -> Position {
        self.to[bomber.index()]
    }

    /// Those who aim at another cell, and whom no other bomber stops.
    pub(super) fn unhindered(&self) -> impl Iterator<Item = BomberId> {
        let movers = self.movers.iter();
        movers.filter(|mover| self.gets_through(mover.index()))
    }

    /// Walks up the queue ahead of that bomber: he goes only if the one at its head does.
    ///
    /// The walk ends, as a queue can only loop by a ring that comes back to him, or by two
    /// bombers aiming at one cell.
    #[inline]
    fn gets_through(&self, mover: usize) -> bool {
        let mut follower = mover;
        while !self.is_contested(self.to[follower]) {
            match self.occupant(self.to[follower]) {
                None => return true,
                Some(leader) if self.would_swap(leader, follower) => return false,
                Some(leader) if leader == mover => return true,
                Some(leader) => follower = leader,
            }
        }
        false
    }

    fn is_contested(&self, cell: Position) -> bool {
        self.to.iter().filter(|&&to| is_same(to, cell)).count() > 1
    }

    fn occupant(&self, cell: Position) -> Option<usize> {
        self.from.iter().position(|&from| is_same(from, cell))
    }

    /// Given that `follower` aims at the cell of `leader`.
    fn would_swap(&self, leader: usize, follower: usize) -> bool {
        self.to[leader] == self.from[follower]
    }
}

/// `a == b` as one comparison and not two, which lets the compiler test four cells at once.
fn is_same(a: Position, b: Position) -> bool {
    let word = |Position { x, y }| u32::from(y) << 16 | u32::from(x);
    word(a) == word(b)
}
