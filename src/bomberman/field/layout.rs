//! How cells are numbered.

use std::num::NonZero;
use std::ops::Add;

use crate::bomberman::bomber_id::MAX_BOMBERS;
use crate::bomberman::{BomberId, Direction, Position};
use crate::position::Size;

/// The number of a cell, in reading order, on the board with a rim of steel around it.
///
/// So every cell of the board has four neighbours, and the edge is a wall like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place(pub(super) usize);

impl Place {
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// The way from any place to its neighbour in one direction, or to itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step(isize);

impl Add<Step> for Place {
    type Output = Self;

    fn add(self, step: Step) -> Self {
        Self(self.0.wrapping_add_signed(step.0))
    }
}

/// Turns positions into places, and back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    /// The cells in a row, the rim included.
    row: NonZero<u32>,
    /// Up, down, left, right, and none.
    steps: [Step; 5],
}

impl Layout {
    pub(super) fn new(size: Size) -> Self {
        let row = NonZero::<u32>::MIN.saturating_add(u32::from(size.width) + 1);
        let down = (row.get() as usize).cast_signed();
        let steps = [-down, down, -1, 1, 0].map(Step);
        Self { size, row, steps }
    }

    /// How many places there are, with the rim, which is deeper below to wall in the parking.
    pub(crate) fn places(&self) -> usize {
        self.row.get() as usize * (usize::from(self.size.height) + 4) + MAX_BOMBERS
    }

    /// A cell deep in the rim for each bomber, where he is walled in and in nobody's way when he is
    /// dead or absent.
    pub(crate) fn parking(&self, bomber: BomberId) -> Place {
        Place(self.row.get() as usize * (usize::from(self.size.height) + 2) + bomber.index())
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        position.x < self.size.width && position.y < self.size.height
    }

    /// The place of a position on the board.
    pub(crate) fn place(&self, Position { x, y }: Position) -> Place {
        Place((usize::from(y) + 1) * self.row.get() as usize + usize::from(x) + 1)
    }

    /// The position of a place. That of a place on the rim is off the board.
    #[expect(clippy::cast_possible_truncation, reason = "a side is under 2^11")]
    pub(crate) fn position(&self, place: Place) -> Position {
        let (x, y) = (place.0 as u32 % self.row, place.0 as u32 / self.row);
        Position::new((x as u16).wrapping_sub(1), (y as u16).wrapping_sub(1))
    }

    pub(crate) fn step(&self, direction: Option<Direction>) -> Step {
        self.steps[direction.map_or(Direction::ALL.len(), |direction| direction as usize)]
    }
}
