//! A cell of a board, or a tile of a level.

use std::fmt;

/// A place on a grid. The origin is at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Position {
    /// The column, counted from 0, to the right.
    pub x: u16,
    /// The row, counted from 0, downward.
    pub y: u16,
}

impl Position {
    /// The place in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// A key that sorts positions row by row, as a text is read.
    pub(crate) const fn reading_order(self) -> (u16, u16) {
        (self.y, self.x)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The width and height of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Size {
    /// Every position in a grid of this size, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Position::new(x, y)))
    }
}
