//! All the blasts of one tick.

use super::cell::Terrain;
use super::field::Field;
use super::rules::Rules;
use crate::position::Position;

/// The bombs that go off together, and the cells that they reach.
///
/// It only lights flames and lifts bombs. Walls are left standing for the caller to break, so that
/// every blast is traced against the same ones.
#[derive(Debug, Default)]
pub(super) struct Explosion {
    /// The centre and range of each blast still to be traced. A list, where recursion would
    /// overflow the stack on a long chain.
    pending: Vec<(Position, u16)>,
    /// Each cell once.
    pub(super) reached: Vec<Position>,
}

impl Explosion {
    /// Lifts the bomb off that cell, if it is still there, to be traced by [`Self::spread`].
    pub(super) fn set_off(&mut self, field: &mut Field, position: Position) {
        if let Some(range) = field[position].charge.take() {
            self.pending.push((position, range));
        }
    }

    pub(super) fn is_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Traces every blast, those of the bombs that they set off included.
    pub(super) fn spread(&mut self, field: &mut Field, rules: &Rules) {
        while let Some((centre, range)) = self.pending.pop() {
            let size = field.size;
            let strike = |position| self.strike(field, position, rules);
            rules.blast.trace(centre, range, size, strike);
        }
    }

    #[inline]
    fn strike(&mut self, field: &mut Field, position: Position, rules: &Rules) -> Terrain {
        let burns_through = field.tick + u64::from(rules.flame_ticks);
        let spot = &mut field[position];
        let terrain = spot.terrain;
        // All flames last equally long, so one that ends as late as this was lit in this tick.
        if !terrain.is_steel() && spot.burns_through < burns_through {
            spot.burns_through = burns_through;
            if rules.chain_reactions {
                self.set_off(field, position);
            }
            self.reached.push(position);
        }
        terrain
    }
}

// Nothing is pending between ticks.
impl Clone for Explosion {
    fn clone(&self) -> Self {
        Self {
            pending: Vec::new(),
            reached: self.reached.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.reached.clone_from(&source.reached);
    }
}
