//! What he can get to that may take him further.

use super::haunt::{self, Beat, tiles_of};
use super::{CARRYING, Reach, gives};
use crate::platformer::{Ability, Item, ItemKind, Level, Position};

#[derive(Default, PartialEq, Eq)]
pub struct Aids {
    pub powers: Vec<Ability>,
    /// He comes back in a checkpoint's tile, even if he touched it only with his head.
    pub checkpoints: Vec<Position>,
    /// The indexes of the enemies that he can push.
    pushed: Vec<usize>,
}

impl Aids {
    pub fn within(reach: &Reach, level: &Level, beats: &[Beat]) -> Self {
        let touched = || {
            level
                .items()
                .iter()
                .filter(|item| reach.touches(item.position()))
        };
        let is_pushed = |&index: &usize| {
            haunt::drift(&level.enemies()[index], level.tuning()) > 0
                && beats[index].is_in(reach, level.tuning())
        };
        Self {
            powers: CARRYING
                .into_iter()
                .filter(|&ability| touched().any(|item| gives(item, ability)))
                .collect(),
            checkpoints: touched()
                .filter(|item| item.kind() == ItemKind::Checkpoint)
                .map(Item::position)
                .collect(),
            pushed: (0..beats.len()).filter(is_pushed).collect(),
        }
    }

    pub fn tiles_of_the_pushed(&self, level: &Level, beats: &[Beat]) -> Vec<Position> {
        let drifts = self
            .pushed
            .iter()
            .map(|&index| haunt::drift(&level.enemies()[index], level.tuning()));
        let falls = self
            .pushed
            .iter()
            .flat_map(|&index| tiles_of(beats[index].fall));
        haunt::pushed_from(falls, drifts.max().unwrap_or(0), level.map())
    }
}
