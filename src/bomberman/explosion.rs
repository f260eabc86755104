//! All the blasts of one tick.

use super::blast::Footprint;
use super::field::{Charge, Field, Marks, Place};
use super::{BomberId, Position, Rules};

/// The bombs that go off together, and the cells that they reach.
///
/// It only marks cells and lifts bombs. Walls are left standing for the caller to break, so that
/// every blast is traced against the same ones (`bc_7`).
#[derive(Debug, Default)]
pub(super) struct Explosion {
    /// The blasts still to be traced. A list, where recursion would overflow the stack on a long
    /// chain.
    pending: Vec<(Place, Charge)>,
    /// Each cell once.
    pub(super) reached: Vec<Position>,
    /// Each blast once.
    pub(super) footprints: Vec<Footprint>,
}

impl Explosion {
    pub(super) fn clear(&mut self) {
        self.reached.clear();
        self.footprints.clear();
    }

    /// Lifts the bomb off that cell, if it is still there, to be traced by [`Self::spread`].
    pub(super) fn set_off(&mut self, field: &mut Field, place: Place) {
        if let Some(charge) = field.take_bomb(place) {
            self.pending.push((place, charge));
        }
    }

    pub(super) fn is_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Traces every blast, those of the bombs that they set off included (`bc_5`).
    pub(super) fn spread(&mut self, field: &mut Field, rules: &Rules) {
        let layout = field.layout;
        while let Some((centre, Charge { owner, range })) = self.pending.pop() {
            let strike = |place| self.strike(field, place, owner, rules);
            let footprint = rules.blast.trace(centre, range, &layout, strike);
            self.footprints.push(footprint);
        }
    }

    /// `b2_3`: steel is not struck.
    #[inline]
    fn strike(&mut self, field: &mut Field, place: Place, owner: BomberId, rules: &Rules) -> Marks {
        let marks = field[place];
        if !marks.has(Marks::STEEL) && field.strike(place, owner) {
            self.reached.push(field.position(place));
            if marks.has(Marks::BOMB) && rules.chain_reactions {
                self.set_off(field, place);
            }
        }
        marks
    }
}

// Between ticks, only the cells that were reached are of any use.
impl Clone for Explosion {
    fn clone(&self) -> Self {
        Self {
            reached: self.reached.clone(),
            ..Self::default()
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.reached.clone_from(&source.reached);
    }
}
