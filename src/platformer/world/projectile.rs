//! Arrows and spells in flight.

use std::mem;

use super::aim::{Shot, Slope};
use super::geometry::{Facing, Rect, strides};
use super::shield::Hit;
use super::terrain::Terrain;
use super::{Event, World};
use crate::platformer::level::{EnemyId, EnemyKind};

/// The most that are in flight at once, which bounds the cost of a tick and the size of a save.
const MAX_IN_FLIGHT: usize = 4096;

/// A projectile of one attempt at a level. They are numbered in the order of firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct ProjectileId(pub(crate) u32);

impl ProjectileId {
    /// The id of the one that is fired after this many others.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// How many were fired before it.
    pub const fn number(self) -> u32 {
        self.0
    }
}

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
    pub(crate) dip: Slope,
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
        let (across, down) = self.dip.after(flown);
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
    /// The arrows and spells in flight, oldest first. Past 4,096 of them, a tick stops the oldest.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectiles
    }

    pub(super) fn fire(&mut self, shooter: EnemyId, kind: ProjectileKind, shot: Shot) {
        let id = self.next_projectile;
        self.next_projectile = ProjectileId(id.0.wrapping_add(1));
        self.projectiles.push(Projectile {
            id,
            kind,
            shooter,
            bounds: shot.from,
            facing: self.enemies[shooter.index()].body.facing,
            range_left: self.level.enemies()[shooter.index()]
                .tuning()
                .projectile_range(),
            dip: shot.dip,
        });
        self.events.push(Event::ProjectileFired {
            projectile: id,
            by: shooter,
        });
    }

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

    pub(super) fn stop_all_projectiles_but(&mut self, newest: usize) {
        if self.projectiles.len() > newest {
            let oldest = self.projectiles.drain(..self.projectiles.len() - newest);
            self.events
                .extend(oldest.map(|projectile| projectile.stopped()));
        }
    }

    /// Tells whether it is still in flight.
    fn fly(&mut self, projectile: &mut Projectile) -> bool {
        let tuning = self.level.enemies()[projectile.shooter.index()].tuning();
        let distance = tuning.projectile_speed().min(projectile.range_left);
        let mut flown = i32::from(tuning.projectile_range() - projectile.range_left);
        projectile.range_left -= distance;
        for (stride, _) in strides(distance.into(), 0) {
            // Measured from its start, so that rounding never bends its line.
            let (from, to) = (projectile.offset(flown), projectile.offset(flown + stride));
            flown += stride;
            let is_free = projectile.advance(to.0 - from.0, to.1 - from.1, self.terrain());
            if self.finds_player_in(projectile.bounds) {
                self.hit_player(Hit {
                    by: projectile.shooter,
                    heading: projectile.facing,
                });
                return false;
            }
            if !is_free {
                return false;
            }
        }
        projectile.range_left > 0
    }
}
