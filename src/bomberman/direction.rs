//! The four ways to go.

use std::fmt;

use crate::position::{Position, Size};

/// A way to move, jump or throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left and right, in that order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// How far right and down a step goes, in the order of the variants.
    const STEPS: [(i16, i16); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

    /// The next cell this way, unless it is off a board of that size.
    pub(super) fn neighbour(self, of: Position, size: Size) -> Option<Position> {
        let (right, down) = Self::STEPS[self as usize];
        // A step back from 0 wraps round to a number that is off any board.
        let x = of.x.wrapping_add_signed(right);
        let y = of.y.wrapping_add_signed(down);
        (x < size.width && y < size.height).then_some(Position::new(x, y))
    }

    /// The cells this way, from the next one to the edge of the board.
    pub(super) fn line(self, from: Position, size: Size) -> impl Iterator<Item = Position> {
        let mut last = from;
        std::iter::from_fn(move || {
            last = self.neighbour(last, size)?;
            Some(last)
        })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}
