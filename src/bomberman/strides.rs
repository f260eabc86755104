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

    pub(super) fn swaps_with(self, other: Self) -> bool {
        self.to == other.from && self.from == other.to
    }

    /// `bc_1`, `bc_2`: whether they aim at one cell, or would swap.
    fn clashes_with(self, other: Self) -> bool {
        self.to == other.to || self.swaps_with(other)
    }
}

/// The stride of each bomber. The dead stay on their parking places.
pub(super) type Strides = PerBomber<Stride>;

impl Strides {
    /// Sends back those who do not get through, in a tick in which no bomb moves.
    ///
    /// A wall stops a bomber (`b1_2`), and so does a bomb, though its owner is stepping off it
    /// (`bc_4`). Whoever followed one who is sent back clashes with him in turn (`bc_3`).
    #[inline]
    pub(super) fn settle(&mut self, field: &Field) {
        self.stop_at(Marks::OBSTACLE, field);
        self.resolve(Stride::clashes_with);
    }

    /// Sends back those who aim at a cell with any of those marks.
    #[inline]
    pub(super) fn stop_at(&mut self, marks: Marks, field: &Field) {
        for Stride { from, to } in &mut self.0 {
            *to = select_unpredictable(field[*to].has(marks), *from, *to);
        }
    }

    /// Sends back both of each pair that would clash or swap in that way, until none would.
    #[inline]
    pub(super) fn resolve(&mut self, conflict: fn(Stride, Stride) -> bool) {
        while self.is_crowded() && self.send_back_pairs(conflict) {}
    }

    /// A quick test that every clash and every swap passes.
    #[inline]
    fn is_crowded(&self) -> bool {
        let near = |one: Stride, other: Stride| one.to == other.to || one.to == other.from;
        let [a, b, c, d] = self.0;
        near(a, b) || near(a, c) || near(a, d) || near(b, c) || near(b, d) || near(c, d)
    }

    /// Tells whether there were any.
    #[cold]
    fn send_back_pairs(&mut self, conflict: fn(Stride, Stride) -> bool) -> bool {
        let held = BomberSet::matching(|one| {
            let is_in_his_way = |other| other != one && conflict(self[one], self[other]);
            BomberId::ALL.into_iter().any(is_in_his_way)
        });
        for bomber in held.iter() {
            self[bomber].send_back();
        }
        !held.is_empty()
    }
}
