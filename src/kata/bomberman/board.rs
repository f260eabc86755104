//! The board that a check hands to an adapter.

use std::fmt;

use super::direction::Offset;
use super::symbol::Symbol::{self, Bomberman, Empty, Enemy};
use super::symbol::Thing;
use crate::position::{Position, Size};

/// Room for the walks of step 1.
pub(super) const WALKING_MARGIN: i32 = 2;
/// Room for every blast and for running from it.
pub(super) const MARGIN: i32 = 5;

/// The board on which a check wants a game: a symbol for each cell, with the origin at the top left.
///
/// Each step's trait says which symbols it brings. A board prints as those symbols, a line a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    top_left: Offset,
    /// In reading order.
    symbols: Vec<Symbol>,
}

impl Board {
    /// Bomberman and the things around him, with a margin of empty cells on every side.
    /// An empty thing only makes the board larger.
    pub(super) fn new(things: &[Thing], margin: i32) -> Self {
        let things = [&[(Bomberman, Offset::START)], things].concat();
        let span = |axis: fn(Offset) -> i32| {
            let along = || things.iter().map(|&(_, at)| axis(at));
            let first = along().fold(0, i32::min) - margin;
            let last = along().fold(0, i32::max) + margin;
            (first, coordinate(last - first + 1))
        };
        let ((x, width), (y, height)) = (span(|at| at.x), span(|at| at.y));
        let mut board = Self {
            size: Size { width, height },
            top_left: Offset { x, y },
            symbols: vec![Empty; usize::from(width) * usize::from(height)],
        };
        let things = things.into_iter().filter(|&(symbol, _)| symbol != Empty);
        for (symbol, at) in things.chain([board.bystander()]) {
            let Position { x, y } = board.position(at);
            board.symbols[usize::from(y) * usize::from(width) + usize::from(x)] = symbol;
        }
        board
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
        let symbols = self.symbols.iter().copied().map(Symbol::drawn);
        self.size.positions().zip(symbols)
    }

    /// An enemy in the corner takes no part. It is there for the games that end when none is left.
    pub(super) fn bystander(&self) -> Thing {
        (Enemy, self.top_left)
    }

    /// Whether so many cells lie between this one and every edge.
    pub(super) fn has_room(&self, at: Offset, cells: u32) -> bool {
        let (Position { x, y }, Size { width, height }) = (self.position(at), self.size);
        let room = [
            x,
            y,
            width.saturating_sub(x + 1),
            height.saturating_sub(y + 1),
        ];
        room.into_iter().all(|room| u32::from(room) >= cells)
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
        let rows = self.symbols.chunks(self.size.width.into());
        let rows: Vec<String> = rows
            .map(|row| row.iter().copied().map(Symbol::drawn).collect())
            .collect();
        f.write_str(&rows.join("\n"))
    }
}

/// The bounds on what an adapter declares keep every board far smaller than a `u16`.
fn coordinate(cells: i32) -> u16 {
    u16::try_from(cells).unwrap_or_default()
}
