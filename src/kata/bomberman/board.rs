//! The board that a check hands to an adapter.

use std::fmt::{self, Write};

use super::direction::Offset;
use crate::grid::Size;
use crate::position::Position;

const BOMBERMAN: char = '@';
const EMPTY: char = '.';
pub(super) const STEEL: char = '#';
pub(super) const MELAMINE: char = '+';
pub(super) const ENEMY: char = 'e';
pub(super) const BAGULAA: char = 'B';
pub(super) const PROTO_MAX_JR: char = 'J';
pub(super) const PROTO_MAX_UNITS: char = 'U';

/// A symbol and the cell that it stands on.
pub(super) type Thing = (char, Offset);

/// The board on which a check wants a game: a symbol for each cell, with the origin at the top left.
///
/// Each step's trait says which symbols it brings. A board prints as those symbols, a line a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    top_left: Offset,
    things: Vec<Thing>,
}

impl Board {
    /// Bomberman and the things around him, with a margin of empty cells on every side.
    ///
    /// An enemy in the corner takes no part. It is there for the games that end when none is left.
    pub(super) fn new(things: &[Thing], margin: i32) -> Self {
        let mut things = [&[(BOMBERMAN, Offset::START)], things].concat();
        let span = |axis: fn(Offset) -> i32| {
            let along = || things.iter().map(|&(_, at)| axis(at));
            let first = along().fold(0, i32::min) - margin;
            let last = along().fold(0, i32::max) + margin;
            (first, coordinate(last - first + 1))
        };
        let ((x, width), (y, height)) = (span(|at| at.x), span(|at| at.y));
        let top_left = Offset { x, y };
        things.push((ENEMY, top_left));
        Self {
            size: Size { width, height },
            top_left,
            things,
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.size.height
    }

    /// Where Bomberman starts.
    pub fn bomberman(&self) -> Position {
        self.position(Offset::START)
    }

    /// Every cell with its symbol, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Position, char)> {
        self.size.positions().map(|at| (at, self.symbol(at)))
    }

    fn symbol(&self, at: Position) -> char {
        let mut things = self.things.iter();
        let thing = things.find(|&&(_, offset)| self.position(offset) == at);
        thing.map_or(EMPTY, |&(symbol, _)| symbol)
    }

    pub(super) fn position(&self, at: Offset) -> Position {
        Position::new(
            coordinate(at.x - self.top_left.x),
            coordinate(at.y - self.top_left.y),
        )
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, symbol) in self.cells() {
            if at.x == 0 && at.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(symbol)?;
        }
        Ok(())
    }
}

/// The bounds on what an adapter declares keep every board far smaller than a `u16`.
fn coordinate(cells: i32) -> u16 {
    u16::try_from(cells).unwrap_or_default()
}
