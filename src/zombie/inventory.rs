//! What one survivor carries.

use super::Equipment;

/// The pieces that do not fit in these are in reserve (`z2_2`).
const HANDS: usize = 2;

/// A survivor's pieces in one row, oldest first: the two hands, and then the reserve.
///
/// The carrying rules follow from that order. A pick-up goes to the end, so the hands fill first.
/// The row closes up after a discard, so a freed hand takes the oldest piece of the reserve.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Inventory(Vec<Equipment>);

/// A place in the row that holds a piece.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot(usize);

impl Inventory {
    pub(super) fn pieces(&self) -> &[Equipment] {
        &self.0
    }

    pub(super) fn in_hand(&self) -> &[Equipment] {
        &self.0[..self.hands_in_use()]
    }

    pub(super) fn in_reserve(&self) -> &[Equipment] {
        &self.0[self.hands_in_use()..]
    }

    pub(super) fn find(&self, piece: &Equipment) -> Option<Slot> {
        newest_equal(self.pieces(), piece).map(Slot)
    }

    pub(super) fn find_in_hand(&self, piece: &Equipment) -> Option<Slot> {
        newest_equal(self.in_hand(), piece).map(Slot)
    }

    pub(super) fn find_in_reserve(&self, piece: &Equipment) -> Option<Slot> {
        newest_equal(self.in_reserve(), piece).map(|index| Slot(HANDS + index))
    }

    /// The newest piece, if there are more than the capacity allows.
    pub(super) fn excess(&self, capacity: usize) -> Option<Slot> {
        (self.0.len() > capacity).then(|| Slot(self.0.len() - 1))
    }

    pub(super) fn add(&mut self, piece: Equipment) {
        self.0.push(piece);
    }

    pub(super) fn remove(&mut self, slot: Slot) -> Equipment {
        self.0.remove(slot.0)
    }

    /// Makes two pieces trade places, and gives them in the order of the slots that they left.
    pub(super) fn swap(&mut self, first: Slot, second: Slot) -> (Equipment, Equipment) {
        let pieces = (self.0[first.0].clone(), self.0[second.0].clone());
        self.0.swap(first.0, second.0);
        pieces
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn hands_in_use(&self) -> usize {
        self.0.len().min(HANDS)
    }
}

fn newest_equal(pieces: &[Equipment], wanted: &Equipment) -> Option<usize> {
    pieces.iter().rposition(|piece| piece == wanted)
}
