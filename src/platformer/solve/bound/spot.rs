//! Where the player is, to the nearest half tile.

use std::ops::{Index, IndexMut};

use crate::platformer::world::BodySize;
use crate::platformer::{Map, Position, Rect, TILE, Zone};

/// The row of his feet, and the columns that he overlaps: lane `2x` is within column `x`, and lane
/// `2x + 1` is astride it and the next. Throughout a spot the same tiles stop and hold him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: u16,
    lane: u16,
}

/// From one spot to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn back(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// A set of ways.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    pub fn has(self, way: Way) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    pub fn add(&mut self, way: Way) {
        self.0 |= 1 << way as u8;
    }
}

impl Spot {
    pub fn within(tile: Position) -> Self {
        Self {
            row: tile.y,
            lane: 2 * tile.x,
        }
    }

    pub fn of(body: Rect) -> Self {
        let tile = |coordinate: i32| u16::try_from(coordinate / TILE).unwrap_or_default();
        Self {
            row: tile(body.bottom - 1),
            lane: tile(body.left) + tile(body.right - 1),
        }
    }

    /// The spots in which a part of him can be in a zone. Some may be off the map.
    pub fn touching(zone: impl Into<Zone>) -> impl Iterator<Item = Self> {
        let [first, last]: [Position; 2] = zone.into().into();
        let lanes = (2 * first.x).saturating_sub(1)..=2 * last.x + 1;
        (first.y..=last.y + 1)
            .flat_map(move |row| lanes.clone().map(move |lane| Self { row, lane }))
    }

    /// The tiles of his left and right foot.
    pub fn tiles(self) -> [Position; 2] {
        [
            Position::new(self.lane / 2, self.row),
            Position::new(self.lane.div_ceil(2), self.row),
        ]
    }

    /// Its tile, unless it is astride two.
    pub fn tile(self) -> Option<Position> {
        let [left, right] = self.tiles();
        (left == right).then_some(left)
    }

    /// How far he moves from one side of it to the other.
    pub fn width(self) -> i32 {
        if self.lane.is_multiple_of(2) {
            TILE - BodySize::PLAYER.width
        } else {
            BodySize::PLAYER.width
        }
    }

    /// Past the left or top edge it wraps round, to a spot that is just as much off the map.
    pub fn next(self, way: Way) -> Self {
        let Self { mut row, mut lane } = self;
        match way {
            Way::Left => lane = lane.wrapping_sub(1),
            Way::Right => lane = lane.wrapping_add(1),
            Way::Up => row = row.wrapping_sub(1),
            Way::Down => row = row.wrapping_add(1),
        }
        Self { row, lane }
    }

    /// Its place in reading order, in a chart of so many lanes.
    fn offset(self, lanes: u16) -> usize {
        usize::from(self.row) * usize::from(lanes) + usize::from(self.lane)
    }
}

/// A value for each spot of a map, and of the row below it, in which he is not dead yet.
pub struct Chart<T> {
    lanes: u16,
    rows: u16,
    values: Vec<T>,
}

impl<T: Clone> Chart<T> {
    pub fn new(map: &Map, value: T) -> Self {
        let (lanes, rows) = (2 * map.width() - 1, map.height() + 1);
        Self {
            lanes,
            rows,
            values: vec![value; usize::from(lanes) * usize::from(rows)],
        }
    }

    pub fn get(&self, spot: Spot) -> Option<&T> {
        (spot.lane < self.lanes && spot.row < self.rows).then(|| &self[spot])
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        let lanes = self.lanes;
        (0..self.rows).flat_map(move |row| (0..lanes).map(move |lane| Spot { row, lane }))
    }
}

impl<T> Index<Spot> for Chart<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.values[spot.offset(self.lanes)]
    }
}

impl<T> IndexMut<Spot> for Chart<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values[spot.offset(self.lanes)]
    }
}
