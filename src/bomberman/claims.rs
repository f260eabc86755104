//! Who has asked for which cell, in a tick in which bombs move too.

use std::ops::{Index, IndexMut};

use super::Direction;
use super::field::{Field, Place};

/// The claims on one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    pub(super) bombers: u8,
    pub(super) bombs: u8,
    /// The way in which the bomb that lies here would slide off.
    pub(super) departure: Option<Direction>,
}

/// A [`Claim`] for each place. Clearing them takes time only for those that were changed.
#[derive(Debug, Default)]
pub(super) struct Claims {
    cells: Vec<Claim>,
    changed: Vec<Place>,
}

impl Claims {
    /// Leaves no claim on any cell of that field.
    pub(super) fn clear(&mut self, field: &Field) {
        for place in &self.changed {
            self.cells[place.index()] = Claim::default();
        }
        self.changed.clear();
        self.cells.resize(field.layout.places(), Claim::default());
    }
}

impl Index<Place> for Claims {
    type Output = Claim;

    fn index(&self, place: Place) -> &Claim {
        &self.cells[place.index()]
    }
}

impl IndexMut<Place> for Claims {
    fn index_mut(&mut self, place: Place) -> &mut Claim {
        self.changed.push(place);
        &mut self.cells[place.index()]
    }
}
