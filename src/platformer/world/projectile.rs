//! Arrows and spells: how they are aimed, and how they fly.

use std::mem;

use super::World;
use super::body::{Body, BodySize};
use super::event::{Event, ProjectileId};
use super::geometry::{Facing, Rect, scaled, strides};
use super::terrain::Terrain;
use crate::platformer::level::{EnemyId, EnemyKind};

/// The side of a projectile's box.
const PROJECTILE_SIZE: i32 = BodySize::PROJECTILE.width;

/// The most that are in flight at once, which bounds the cost of a tick and the size of a save.
const MAX_IN_FLIGHT: usize = 4096;

/// More than rounding can take a slanting shot off its line.
const WOBBLE: i32 = 4;

/// What a [`Projectile`] looks like. What it does is in its shooter's tuning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProjectileKind {
    /// An archer's.
    Arrow,
    /// A warlock's.
    Spell,
}

impl ProjectileKind {
    pub(crate) const fn fired_by(enemy: EnemyKind) -> Option<Self> {
        match enemy {
            EnemyKind::Giant => None,
            EnemyKind::Warlock => Some(Self::Spell),
            EnemyKind::Archer => Some(Self::Arrow),
        }
    }
}

/// An arrow or a spell. It flies straight until it meets the player or a wall, or its range is
/// spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Projectile {
    pub(crate) id: ProjectileId,
    pub(crate) kind: ProjectileKind,
    pub(crate) shooter: EnemyId,
    pub(crate) bounds: Rect,
    pub(crate) facing: Facing,
    pub(crate) range_left: u16,
    pub(crate) slope: Slope,
}

impl Projectile {
    /// Its id.
    pub fn id(&self) -> ProjectileId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> ProjectileKind {
        self.kind
    }

    /// Who fired it.
    pub fn shooter(&self) -> EnemyId {
        self.shooter
    }

    /// Its box.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether it flies to the left or to the right.
    pub fn facing(&self) -> Facing {
        self.facing
    }

    /// Its line of flight, across and downward, as a vector about 16,384 long.
    pub fn direction(&self) -> (i32, i32) {
        self.offset(Slope::LENGTH)
    }

    /// How far it is from its start once it has flown a distance.
    fn offset(&self, flown: i32) -> (i32, i32) {
        let (across, down) = self.slope.after(flown);
        (self.facing.times(across), down)
    }

    /// Moves one stride, and tells whether all of it was free and within the level.
    fn advance(&mut self, dx: i32, dy: i32, terrain: Terrain) -> bool {
        let room = if dy != 0 && terrain.is_clear(self.bounds, dx, dy) {
            (dx, dy)
        } else {
            (terrain.room_across(self.bounds, dx), 0)
        };
        self.bounds = self.bounds.shifted(room.0, room.1);
        room == (dx, dy) && !terrain.is_below_the_level(self.bounds)
    }

    pub(super) fn stopped(&self) -> Event {
        Event::ProjectileStopped {
            projectile: self.id,
        }
    }
}

impl World {
    pub(super) fn fly_projectiles(&mut self) {
        if self.projectiles.is_empty() {
            return;
        }
        let mut projectiles = mem::take(&mut self.projectiles);
        projectiles.retain_mut(|projectile| {
            let flies_on = self.fly(projectile);
            if !flies_on {
                self.events.push(projectile.stopped());
            }
            flies_on
        });
        self.projectiles = projectiles;
        self.stop_all_projectiles_but(MAX_IN_FLIGHT);
    }

    /// Tells whether it is still in flight.
    fn fly(&mut self, projectile: &mut Projectile) -> bool {
        let tuning = self.level.enemy(projectile.shooter).tuning();
        let distance = tuning.projectile_speed().min(projectile.range_left);
        let mut flown = i32::from(tuning.projectile_range() - projectile.range_left);
        projectile.range_left -= distance;
        for (stride, _) in strides(distance.into(), 0) {
            // Measured from its start, so that rounding never bends its line.
            let (from, to) = (projectile.offset(flown), projectile.offset(flown + stride));
            flown += stride;
            let is_free = projectile.advance(to.0 - from.0, to.1 - from.1, self.terrain());
            if self.finds_player_in(projectile.bounds) {
                self.hit_player(projectile.shooter, projectile.facing);
                return false;
            }
            if !is_free {
                return false;
            }
        }
        projectile.range_left > 0
    }

    pub(super) fn stop_all_projectiles_but(&mut self, newest: usize) {
        if self.projectiles.len() > newest {
            let oldest = self.projectiles.drain(..self.projectiles.len() - newest);
            self.events
                .extend(oldest.map(|projectile| projectile.stopped()));
        }
    }
}

/// How far a line of flight goes down in each [`LENGTH`](Self::LENGTH) along it. Zero is level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub(crate) struct Slope(pub(crate) i32);

impl Slope {
    pub(crate) const LEVEL: Self = Self(0);
    pub(crate) const LENGTH: i32 = 16_384;

    /// How far across and down it is after a distance along the line.
    fn after(self, distance: i32) -> (i32, i32) {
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
    pub(super) slope: Slope,
}

impl Shot {
    pub(super) fn level(shooter: Body) -> Self {
        Self {
            from: front_of(shooter).waist(PROJECTILE_SIZE),
            slope: Slope::LEVEL,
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
            let slope = Slope(scaled(Slope::LENGTH, down, distance).unwrap_or(0));
            // A slope is rounded, so the line that is tried is the one that it would really fly.
            let (ahead, dy) = slope.after(distance.min(range.into()));
            let dx = shooter.facing.times(ahead);
            let wobble = if dx == 0 || dy == 0 { 0 } else { WOBBLE };
            (from.shifted(dx, dy).overlaps(him) && terrain.is_clear(from.grown(wobble), dx, dy))
                .then_some(Self { from, slope })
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
