//! The four directions, and distances along them.

use std::ops::Add;

use crate::kata::text::{Text, Words, text};

/// The way to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward smaller `y`.
    Up,
    /// Toward greater `y`.
    Down,
    /// Toward smaller `x`.
    Left,
    /// Toward greater `x`.
    Right,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// What one step this way adds to `x` and to `y`.
    ///
    /// ```
    /// # use kata_games::kata::bomberman::Direction;
    /// assert_eq!(Direction::Up.delta(), (0, -1));
    /// ```
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(super) fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub(super) fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// The cell that lies so many cells this way.
    pub(super) fn by(self, cells: u32) -> Offset {
        let (x, y) = self.delta();
        let cells = cells.cast_signed();
        Offset {
            x: x * cells,
            y: y * cells,
        }
    }
}

impl Words for Direction {
    fn words(&self) -> Text {
        match self {
            Self::Up => text!("up", "hacia arriba"),
            Self::Down => text!("down", "hacia abajo"),
            Self::Left => text!("left", "hacia la izquierda"),
            Self::Right => text!("right", "hacia la derecha"),
        }
    }
}

/// A cell, counted from where Bomberman starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Offset {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Offset {
    pub(super) const START: Self = Self { x: 0, y: 0 };

    /// How many rows or columns lie between two cells, whichever is more.
    pub(super) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The next so many cells one way.
    pub(super) fn line(self, direction: Direction, cells: u32) -> impl Iterator<Item = Self> {
        (1..=cells).map(move |distance| self + direction.by(distance))
    }

    /// The ways that lead nearer to another cell, the one along the row first.
    pub(super) fn ways_to(self, other: Self) -> impl Iterator<Item = Direction> {
        let ways = [
            (Direction::Left, other.x < self.x),
            (Direction::Right, other.x > self.x),
            (Direction::Up, other.y < self.y),
            (Direction::Down, other.y > self.y),
        ];
        ways.into_iter()
            .filter_map(|(way, leads)| leads.then_some(way))
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}
