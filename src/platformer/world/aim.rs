//! The line along which an archer or a warlock shoots.

use super::body::{Body, BodySize};
use super::geometry::{Rect, scaled};
use super::terrain::Terrain;

/// The side of a projectile's box.
const PROJECTILE_SIZE: i32 = BodySize::PROJECTILE.width;

/// More than rounding can take a slanting shot off its line.
const WOBBLE: i32 = 4;

/// How far a line of flight goes down in each [`LENGTH`](Self::LENGTH) along it. Zero is level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub(crate) struct Slope(pub(crate) i32);

impl Slope {
    pub(crate) const LEVEL: Self = Self(0);
    pub(crate) const LENGTH: i32 = 16_384;

    /// How far across and down it is after a distance along the line.
    pub(super) fn after(self, distance: i32) -> (i32, i32) {
        if self.0 == 0 {
            return (distance, 0);
        }
        let across = (Self::LENGTH.pow(2) - self.0.pow(2)).isqrt();
        (
            across * distance / Self::LENGTH,
            self.0 * distance / Self::LENGTH,
        )
    }
}

/// Where a projectile starts, which is within its shooter and so never in a wall, and its line.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) from: Rect,
    pub(super) dip: Slope,
}

impl Shot {
    pub(super) fn level(shooter: Body) -> Self {
        Self {
            from: front_of(shooter).waist(PROJECTILE_SIZE),
            dip: Slope::LEVEL,
        }
    }

    /// `pr_3`: the shot from its waist to his, or else from head to head, that would reach him.
    pub(super) fn aimed(shooter: Body, him: Rect, range: u16, terrain: Terrain) -> Option<Self> {
        [Rect::waist, Rect::crown].into_iter().find_map(|band| {
            let from = band(front_of(shooter), PROJECTILE_SIZE);
            let to = band(him.middle(PROJECTILE_SIZE), PROJECTILE_SIZE);
            let across = shooter.facing.times(to.left - from.left).max(0);
            let down = to.top - from.top;
            let distance = distance(across, down)?;
            let dip = Slope(scaled(Slope::LENGTH, down, distance).unwrap_or(0));
            // A dip is rounded, so the line that is tried is the one that it would really fly.
            let (ahead, dy) = dip.after(distance.min(range.into()));
            let dx = shooter.facing.times(ahead);
            let wobble = if dx == 0 || dy == 0 { 0 } else { WOBBLE };
            (from.shifted(dx, dy).overlaps(him) && terrain.is_clear(from.grown(wobble), dx, dy))
                .then_some(Self { from, dip })
        })
    }
}

fn distance(across: i32, down: i32) -> Option<i32> {
    let square = i64::from(across).pow(2) + i64::from(down).pow(2);
    square.isqrt().try_into().ok()
}

fn front_of(shooter: Body) -> Rect {
    shooter.bounds.beside(shooter.facing, -PROJECTILE_SIZE)
}
