//! Boxes and directions, in world units.

use crate::platformer::level::Zone;
use crate::position::Position;

/// The side of a tile, in world units. Distances are in units, and speeds in units a tick.
pub const TILE: i32 = 1024;

/// The fastest that anything moves along an axis: the most that a setting holds.
pub(crate) const TOP_SPEED: i32 = u16::MAX as i32;

/// The furthest that anything moves along an axis before it looks at what it touches. Every tile
/// and body is larger, so that nothing is skipped at any speed.
pub(crate) const STRIDE: i32 = TILE / 2;

/// The way in which a body looks, or a projectile flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Facing {
    /// Towards smaller x.
    Left,
    /// Towards greater x.
    Right,
}

impl Facing {
    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// A distance in this direction, as a change of x.
    pub(super) fn times(self, distance: impl Into<i32>) -> i32 {
        match self {
            Self::Left => -distance.into(),
            Self::Right => distance.into(),
        }
    }
}

/// A box in world units, with y downward. It includes its left and top edges, and not the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rect {
    /// Its least x.
    pub left: i32,
    /// Its least y.
    pub top: i32,
    /// The first x past it.
    pub right: i32,
    /// The first y below it.
    pub bottom: i32,
}

impl Rect {
    /// The deadly part of a tile of spikes: its lower half, short of its sides, so that a near miss
    /// is a miss.
    pub fn of_spikes(tile: Position) -> Self {
        let tile = Self::from(tile);
        Self {
            top: tile.top + TILE / 2,
            ..tile.middle(TILE - TILE / 4)
        }
    }

    /// From its left edge to its right.
    pub const fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    /// From its top to its bottom.
    pub const fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    /// Whether they share some area. Boxes that only touch do not.
    pub const fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.is_level_with(other)
    }

    pub(super) const fn is_level_with(self, other: Self) -> bool {
        self.top < other.bottom && other.top < self.bottom
    }

    pub(super) const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right + dx,
            bottom: self.bottom + dy,
        }
    }

    pub(super) const fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    pub(super) const fn edge(self, side: Facing) -> i32 {
        match side {
            Facing::Left => self.left,
            Facing::Right => self.right,
        }
    }

    /// The box of the same height that lies against one side of this one. A negative width
    /// gives the same side's inner edge.
    pub(super) fn beside(self, side: Facing, width: i32) -> Self {
        let edge = self.edge(side);
        let other_edge = edge + side.times(width);
        Self {
            left: edge.min(other_edge),
            right: edge.max(other_edge),
            ..self
        }
    }

    /// The band of this height through its middle.
    pub(super) const fn waist(self, height: i32) -> Self {
        let top = self.top.midpoint(self.bottom) - height / 2;
        Self {
            top,
            bottom: top + height,
            ..self
        }
    }

    /// The band of this height at its top.
    pub(super) const fn crown(self, height: i32) -> Self {
        Self {
            bottom: self.top + height,
            ..self
        }
    }

    /// The upright strip of this width through its middle.
    pub(super) const fn middle(self, width: i32) -> Self {
        let left = self.left.midpoint(self.right) - width / 2;
        Self {
            left,
            right: left + width,
            ..self
        }
    }

    /// The empty distance across between them, whatever their heights.
    pub(super) fn gap_to(self, other: Self) -> i32 {
        (other.left - self.right)
            .max(self.left - other.right)
            .max(0)
    }

    pub(super) const fn side_of(self, other: Self) -> Facing {
        if other.left + other.right > self.left + self.right {
            Facing::Right
        } else {
            Facing::Left
        }
    }

    /// Its first and last column. No body is larger than a tile, so it is in no others.
    pub(super) const fn columns(self) -> [i32; 2] {
        [tile_of(self.left), tile_of(self.right - 1)]
    }

    /// Its first and last row.
    pub(super) const fn rows(self) -> [i32; 2] {
        [tile_of(self.top), tile_of(self.bottom - 1)]
    }

    /// The tiles of its corners in reading order, with repeats: all that a body overlaps.
    pub(super) fn corners(self) -> [Position; 4] {
        let ([left, right], [top, bottom]) = (self.columns(), self.rows());
        [
            position(left, top),
            position(right, top),
            position(left, bottom),
            position(right, bottom),
        ]
    }

    /// The tile that holds its centre.
    pub(super) fn tile(self) -> Position {
        position(
            tile_of(self.left.midpoint(self.right)),
            tile_of(self.top.midpoint(self.bottom)),
        )
    }
}

/// The box of a zone.
impl From<Zone> for Rect {
    fn from(zone: Zone) -> Self {
        let Self { left, top, .. } = zone.top_left().into();
        Self {
            left,
            top,
            ..zone.bottom_right().into()
        }
    }
}

/// The box of a tile.
impl From<Position> for Rect {
    fn from(tile: Position) -> Self {
        let (left, top) = (i32::from(tile.x) * TILE, i32::from(tile.y) * TILE);
        Self {
            left,
            top,
            right: left + TILE,
            bottom: top + TILE,
        }
    }
}

/// The column of an x, or the row of a y.
pub(super) const fn tile_of(coordinate: i32) -> i32 {
    coordinate >> TILE.ilog2()
}

/// Nothing is ever left of the map or above it.
fn position(column: i32, row: i32) -> Position {
    Position::new(
        column.try_into().unwrap_or_default(),
        row.try_into().unwrap_or_default(),
    )
}

/// `value` times a fraction, rounded towards zero, unless its denominator is zero.
pub(super) fn scaled(value: i32, numerator: i32, denominator: i32) -> Option<i32> {
    let product = i64::from(value) * i64::from(numerator);
    product.checked_div(denominator.into())?.try_into().ok()
}

/// A movement cut into pieces of at most a [`STRIDE`] each way. There is always at least one.
pub(super) fn strides(dx: i32, dy: i32) -> impl Iterator<Item = (i32, i32)> {
    let mut left = Some((dx, dy));
    std::iter::from_fn(move || {
        let (dx, dy) = left?;
        let stride = (dx.clamp(-STRIDE, STRIDE), dy.clamp(-STRIDE, STRIDE));
        left = (stride != (dx, dy)).then_some((dx - stride.0, dy - stride.1));
        Some(stride)
    })
}
