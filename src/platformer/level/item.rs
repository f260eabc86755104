//! What lies in a level for the player to touch.

use super::{ItemId, Power};
use crate::position::Position;

/// A key, an orb or a checkpoint. It fills its tile, and never moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub(super) id: ItemId,
    pub(super) kind: ItemKind,
    pub(super) position: Position,
}

impl Item {
    /// Its id.
    pub fn id(&self) -> ItemId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> ItemKind {
        self.kind
    }

    /// Its tile.
    pub fn position(&self) -> Position {
        self.position
    }
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// Taken by touch, to open the door.
    Key,
    /// Picked up with a button, to store its power.
    Orb(Power),
    /// Where the player restarts, if it is the last that he touched.
    Checkpoint,
}
