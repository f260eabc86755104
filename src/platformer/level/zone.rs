//! A part of a level.

use crate::position::Position;

/// A rectangle of tiles. The player is in it as soon as any part of him is.
///
/// ```
/// use kata_games::platformer::{Position, Zone};
///
/// let cave = Zone::new(Position::new(8, 1), Position::new(5, 3));
/// assert_eq!(cave.top_left(), Position::new(5, 1));
/// assert_eq!(cave.bottom_right(), Position::new(8, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zone {
    pub(crate) top_left: Position,
    pub(crate) bottom_right: Position,
}

impl Zone {
    /// The zone between two opposite corners, both included.
    pub fn new(corner: Position, opposite: Position) -> Self {
        Self {
            top_left: Position::new(corner.x.min(opposite.x), corner.y.min(opposite.y)),
            bottom_right: Position::new(corner.x.max(opposite.x), corner.y.max(opposite.y)),
        }
    }

    /// Its first tile in reading order.
    pub fn top_left(self) -> Position {
        self.top_left
    }

    /// Its last tile in reading order.
    pub fn bottom_right(self) -> Position {
        self.bottom_right
    }
}

/// The zone of one tile.
impl From<Position> for Zone {
    fn from(tile: Position) -> Self {
        Self::new(tile, tile)
    }
}

/// The zone between two opposite corners.
impl From<[Position; 2]> for Zone {
    fn from([corner, opposite]: [Position; 2]) -> Self {
        Self::new(corner, opposite)
    }
}

/// The top left and bottom right corners.
impl From<Zone> for [Position; 2] {
    fn from(zone: Zone) -> Self {
        [zone.top_left, zone.bottom_right]
    }
}
