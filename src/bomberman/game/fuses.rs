//! When a bomb is due.

use super::Game;
use crate::bomberman::Bomb;
use crate::bomberman::field::Marks;

impl Game {
    /// `b2_1`, `b6_1`: each fuse loses a tick. Bombs that are placed after this keep theirs whole.
    pub(super) fn burn_fuses(&mut self) {
        self.explosion.is_due = false;
        for_each_of_few(&mut self.bombs, |bomb, is_first_visit| {
            bomb.fuse -= u16::from(is_first_visit);
            self.explosion.is_due |= bomb.fuse == 0;
        });
    }

    /// `bc_5`, `bp_3`: a flame takes all the fuse of a bomb that has been placed in it, or has slid
    /// into it.
    #[inline]
    pub(super) fn light_if_in_flame(&mut self, index: usize) {
        let bomb = &mut self.bombs[index];
        if self.field[bomb.position].has(Marks::FLAME) && self.rules.chain_reactions {
            bomb.fuse = 0;
            self.explosion.is_due = true;
        }
    }
}

/// Visits each bomb, and then the last one again until there have been four visits.
///
/// A processor would often guess wrong where a plain loop over so few bombs ends.
#[inline]
fn for_each_of_few(bombs: &mut [Bomb], mut visit: impl FnMut(&mut Bomb, bool)) {
    const VISITS: usize = 4;
    if let Some(last) = bombs.len().checked_sub(1) {
        for index in 0..VISITS {
            visit(&mut bombs[index.min(last)], index <= last);
        }
        for bomb in bombs.iter_mut().skip(VISITS) {
            visit(bomb, true);
        }
    }
}
