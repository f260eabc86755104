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
    /// Sends back those who do not get through, in a tick in which no bomb moves.
    ///
    /// A bomb stops a bomber though its owner is stepping off it (`bc_4`). Whoever followed one
    /// who is sent back clashes with him in turn (`bc_3`).
    #[inline]
    pub(super) fn settle(&mut self, field: &Field) {
        for stride in &mut self.0 {
            stride.stop_at(Marks::BOMB, field);
        }
        self.send_back_pairs(Stride::clashes_with);
    }

    pub(super) fn stop_swaps(&mut self) {
        self.send_back_pairs(Stride::swaps_with);
    }

    /// Sends back both of each pair that is at odds, until none is.
    #[inline]
    fn send_back_pairs(&mut self, are_at_odds: impl Fn(Stride, Stride) -> bool) {
        loop {
            let [a, b, c, d] = self.0;
            let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
            if !pairs.iter().any(|&(one, other)| are_at_odds(one, other)) {
                return;
            }
            let is_held = |one| {
                let with = |other| other != one && are_at_odds(self[one], self[other]);
                BomberId::ALL.into_iter().any(with)
            };
            for bomber in BomberSet::matching(is_held).iter() {
                self[bomber].send_back();
            }
        }
    }
}
