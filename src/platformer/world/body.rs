//! What the player and the enemies have in common: a box that falls, is pushed, and is stopped.

use super::geometry::{Facing, Rect, TILE};
use super::terrain::Terrain;
use crate::platformer::level::{EnemyKind, Tuning};
use crate::position::Position;

/// The size of a body. Each fits in a tile, so that no map can put one inside a wall or another.
#[derive(Clone, Copy)]
pub(crate) struct BodySize {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl BodySize {
    pub(crate) const PLAYER: Self = Self {
        width: 640,
        height: 896,
    };

    pub(crate) const PROJECTILE: Self = Self {
        width: 256,
        height: 256,
    };

    pub(crate) const fn of(kind: EnemyKind) -> Self {
        match kind {
            EnemyKind::Giant => Self {
                width: TILE,
                height: TILE,
            },
            EnemyKind::Warlock | EnemyKind::Archer => Self::PLAYER,
        }
    }

    /// The box of such a body when it stands in the middle of a tile.
    pub(super) fn standing_in(self, tile: Position) -> Rect {
        let tile = Rect::from(tile);
        let left = tile.left + (TILE - self.width) / 2;
        Rect {
            left,
            top: tile.bottom - self.height,
            right: left + self.width,
            bottom: tile.bottom,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Body {
    pub(crate) bounds: Rect,
    pub(crate) facing: Facing,
    pub(crate) grounded: bool,
    /// Downward speed, so negative in a jump.
    pub(crate) fall: i32,
    /// The part of a knock back that is still to be travelled, as a change of x.
    pub(crate) shove: i32,
}

impl Body {
    pub(super) fn at_rest(bounds: Rect, facing: Facing, terrain: Terrain) -> Self {
        Self {
            bounds,
            facing,
            grounded: terrain.holds_up(bounds),
            fall: 0,
            shove: 0,
        }
    }

    /// Whether gravity or a knock back is moving it.
    pub(super) fn is_carried(&self) -> bool {
        !self.grounded || self.shove != 0
    }

    /// This tick's part of the knock back.
    pub(super) fn take_shove(&mut self, tuning: &Tuning) -> i32 {
        let speed = i32::from(tuning.knock_back_speed());
        let dx = self.shove.min(speed).max(-speed);
        self.shove -= dx;
        dx
    }

    /// Moves one stride across, and tells whether all of it was free.
    pub(super) fn step_across(&mut self, dx: i32, obstacles: &Obstacles<impl Boxes>) -> bool {
        let room = obstacles.room_across(self.bounds, dx);
        self.bounds = self.bounds.shifted(room, 0);
        room == dx
    }

    /// Moves one stride down or up. A floor or a ceiling takes the speed away.
    pub(super) fn step_down(&mut self, dy: i32, obstacles: &Obstacles<impl Boxes>) {
        let room = obstacles.room_down(self.bounds, dy);
        self.bounds = self.bounds.shifted(0, room);
        if room != dy {
            self.fall = 0;
        }
    }

    /// Sets the speed at which it will fall in the next tick.
    pub(super) fn feel_gravity(&mut self, tuning: &Tuning) {
        self.fall = if self.grounded {
            0
        } else {
            (self.fall + i32::from(tuning.gravity())).min(tuning.fall_speed().into())
        };
    }
}

/// The boxes of some bodies, which can be gone through more than once.
pub(super) trait Boxes: Iterator<Item = Rect> + Clone {}

impl<T: Iterator<Item = Rect> + Clone> Boxes for T {}

/// All that can stop a body: the terrain, and the bodies that are solid to it.
pub(super) struct Obstacles<'a, B> {
    pub(super) terrain: Terrain<'a>,
    pub(super) bodies: B,
}

impl<B: Boxes> Obstacles<'_, B> {
    /// As much of one stride across as is free.
    pub(super) fn room_across(&self, bounds: Rect, dx: i32) -> i32 {
        let room = self.terrain.room_across(bounds, dx);
        if room == 0 {
            return 0;
        }
        let in_the_way = self.bodies_in(bounds.shifted(room, 0));
        if dx > 0 {
            in_the_way
                .map(|other| other.left - bounds.right)
                .fold(room, i32::min)
        } else {
            in_the_way
                .map(|other| other.right - bounds.left)
                .fold(room, i32::max)
        }
    }

    /// As much of one stride down, or up, as is free.
    pub(super) fn room_down(&self, bounds: Rect, dy: i32) -> i32 {
        let room = match dy {
            0 => 0,
            1.. => self.terrain.room_below(bounds, dy),
            _ => self.terrain.room_above(bounds, dy),
        };
        if room == 0 {
            return 0;
        }
        let in_the_way = self.bodies_in(bounds.shifted(0, room));
        if dy > 0 {
            in_the_way
                .map(|other| other.top - bounds.bottom)
                .fold(room, i32::min)
        } else {
            in_the_way
                .map(|other| other.bottom - bounds.top)
                .fold(room, i32::max)
        }
    }

    pub(super) fn bodies_in(&self, area: Rect) -> impl Iterator<Item = Rect> {
        self.bodies
            .clone()
            .filter(move |other| area.overlaps(*other))
    }
}
