//! Who gets through when bombers move all at once.

use std::hint::select_unpredictable;

use super::bomber_id::{BomberId, BomberSet, PerBomber};
use super::field::{Field, Marks, Place};

/// Where something is as a tick begins, and where it aims. What stays aims at its own cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub(super) from: Place,
    pub(super) to: Place,
}

impl Stride {
    pub(super) fn is_a_move(self) -> bool {
        self.to != self.from
    }

    pub(super) fn send_back(&mut self) {
        self.to = self.from;
    }

    /// Sends it back if it aims at a cell with any of those marks.
    pub(super) fn stop_at(&mut self, marks: Marks, field: &Field) {
        self.to = select_unpredictable(field[self.to].has(marks), self.from, self.to);
    }

    pub(super) fn swaps_with(self, other: Self) -> bool {
        (self.to == other.from) & (self.from == other.to)
    }

    /// `bc_1`, `bc_2`: whether they aim at one cell, or would swap.
    fn clashes_with(self, other: Self) -> bool {
        (self.to == other.to) | self.swaps_with(other)
    }
}

/// The stride of each bomber. The dead stay on their [`Place::parking`].
pub(super) type Strides = PerBomber<Stride>;

impl Strides {
    /// Sends back all who clash. `bc_3`: those who followed them then clash with them in turn.
    #[inline]
    pub(super) fn settle(&mut self) {
        while self.has_a_clash() {
            self.send_back_those_who_clash();
        }
    }

    fn has_a_clash(&self) -> bool {
        let [a, b, c, d] = self.0;
        let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
        pairs.iter().any(|&(one, other)| one.clashes_with(other))
    }

    #[cold]
    fn send_back_those_who_clash(&mut self) {
        let clashes = |one| {
            let with = |other| other != one && self[one].clashes_with(self[other]);
            BomberId::ALL.into_iter().any(with)
        };
        for bomber in BomberSet::matching(clashes).iter() {
            self[bomber].send_back();
        }
    }
}
