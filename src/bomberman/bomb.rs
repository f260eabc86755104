//! A bomb with a burning fuse.

use super::action::Direction;
use super::bomber::BomberId;
use super::field::{BombMarker, Field};
use super::rules::Rules;
use crate::position::Position;

/// A live bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "SavedBomb", deny_unknown_fields))]
pub struct Bomb {
    pub(super) owner: BomberId,
    pub(super) position: Position,
    pub(super) fuse: u16,
    pub(super) range: u16,
    pub(super) was_thrown: bool,
    pub(super) heading: Option<Direction>,
}

impl Bomb {
    /// A dropped bomb with a fuse of 1 and a range of 1, for
    /// [`Game::place_bomb`](super::Game::place_bomb).
    pub fn new(owner: BomberId, position: Position) -> Self {
        Self {
            owner,
            position,
            fuse: 1,
            range: 1,
            was_thrown: false,
            heading: None,
        }
    }

    /// The same bomb, due in that many ticks.
    #[must_use]
    pub fn with_fuse(self, fuse: u16) -> Self {
        Self { fuse, ..self }
    }

    /// The same bomb, reaching that many cells.
    #[must_use]
    pub fn with_range(self, range: u16) -> Self {
        Self { range, ..self }
    }

    /// The same bomb, sliding that way as if it had been kicked.
    #[must_use]
    pub fn with_heading(self, direction: Direction) -> Self {
        let heading = Some(direction);
        Self { heading, ..self }
    }

    /// The bomber who gets it back when it explodes.
    pub fn owner(&self) -> BomberId {
        self.owner
    }

    /// Where it lies.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The ticks that it has left: at 1, it explodes at the end of the next tick.
    pub fn fuse(&self) -> u16 {
        self.fuse
    }

    /// How far its blast reaches: its owner's range when he placed it.
    pub fn range(&self) -> u16 {
        self.range
    }

    /// Whether it was thrown, and not dropped.
    pub fn was_thrown(&self) -> bool {
        self.was_thrown
    }

    /// The way in which it slides, unless it is at rest.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// `bc_5`, `bp_3`: with chain reactions, a flame sets off a bomb that comes into it.
    pub(super) fn is_lit_by_a_flame(&self, field: &Field, rules: &Rules) -> bool {
        field[self.position].has_flame() && rules.chain_reactions
    }

    /// Tells its cell that it lies there.
    pub(super) fn mark_on(&self, field: &mut Field) {
        field[self.position].bomb = Some(BombMarker {
            owner: self.owner,
            range: self.range,
            heading: self.heading,
        });
    }
}
