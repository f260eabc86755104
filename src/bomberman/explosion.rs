//! All the blasts of one tick.

use super::blast::Footprint;
use super::field::{Charge, Field, Marks, Place};
use super::{Bomb, BomberId, Rules};

/// The bombs that go off together, and the cells that they reach.
///
/// It only marks cells and lifts bombs. Walls are left standing for the caller to break, so that
/// every blast is traced against the same ones (`bc_7`).
#[derive(Debug, Default)]
pub(super) struct Explosion {
    /// Whether a fuse has run out in this tick. If not, the rest is left from an earlier one.
    pub(super) is_due: bool,
    /// The blasts still to be traced. A list, where recursion would overflow the stack on a long
    /// chain.
    pending: Vec<(Place, Charge)>,
    /// Each cell once.
    pub(super) reached: Vec<Place>,
    /// All that was on the cells to which they came.
    struck: Marks,
    /// Each blast once.
    pub(super) footprints: Vec<Footprint>,
}

impl Explosion {
    /// Whether the blasts came to a cell with any of those marks.
    pub(super) fn has_struck(&self, marks: Marks) -> bool {
        self.struck.has(marks)
    }

    /// Traces the blasts of those bombs, and of all that they set off (`bc_5`).
    #[inline]
    pub(super) fn spread<'a>(
        &mut self,
        due: impl Iterator<Item = &'a Bomb>,
        field: &mut Field,
        rules: &Rules,
    ) {
        self.reached.clear();
        self.footprints.clear();
        self.struck = Marks::NONE;
        for bomb in due {
            self.set_off(field, field.place(bomb.position));
        }
        let layout = field.layout;
        while let Some((centre, Charge { owner, range })) = self.pending.pop() {
            let strike = |place| self.strike(field, place, owner, rules);
            let footprint = rules.blast.trace(centre, range, &layout, strike);
            self.footprints.push(footprint);
        }
    }

    /// Lifts the bomb off that cell, if it is still there.
    fn set_off(&mut self, field: &mut Field, place: Place) {
        if let Some(charge) = field.take_bomb(place) {
            self.pending.push((place, charge));
        }
    }

    /// `b2_3`: steel is not struck.
    #[inline]
    fn strike(&mut self, field: &mut Field, place: Place, owner: BomberId, rules: &Rules) -> Marks {
        let marks = field[place];
        self.struck = self.struck.or(marks);
        if !marks.has(Marks::STEEL) && field.strike(place, owner) {
            self.reached.push(place);
            if marks.has(Marks::BOMB) && rules.chain_reactions {
                self.set_off(field, place);
            }
        }
        marks
    }
}
