//! Arrows and spells in flight.

use std::mem;

use super::geometry::{Facing, Rect, strides};
use super::shield::Hit;
use super::terrain::Terrain;
use super::{Event, World};
use crate::platformer::level::{EnemyId, EnemyKind};

/// The side of a projectile's box.
pub(crate) const SIZE: i32 = 256;

/// A projectile of one attempt at a level. They are numbered in the order of firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// An arrow or a spell. It flies level until it meets the player or a wall, or its range is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Projectile {
    pub(crate) id: ProjectileId,
    pub(crate) kind: ProjectileKind,
    pub(crate) shooter: EnemyId,
    pub(crate) bounds: Rect,
    pub(crate) facing: Facing,
    pub(crate) range_left: u16,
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

    /// The way in which it flies.
    pub fn facing(&self) -> Facing {
        self.facing
    }
}

impl World {
    /// The arrows and spells in flight, oldest first.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectiles
    }

    pub(super) fn fire(&mut self, shooter: EnemyId, kind: ProjectileKind) {
        let body = self.enemies[shooter.index()].body;
        let id = self.next_projectile;
        self.next_projectile = ProjectileId(id.0.wrapping_add(1));
        self.projectiles.push(Projectile {
            id,
            kind,
            shooter,
            // It starts within the shooter, and so never in a wall.
            bounds: body.bounds.beside(body.facing, -SIZE).waist(SIZE),
            facing: body.facing,
            range_left: self.level.enemies()[shooter.index()]
                .tuning()
                .projectile_range(),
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
                self.events.push(Event::ProjectileStopped {
                    projectile: projectile.id,
                });
            }
            flies_on
        });
        self.projectiles = projectiles;
    }

    /// Tells whether it is still in flight.
    fn fly(&mut self, projectile: &mut Projectile) -> bool {
        let speed = self.level.enemies()[projectile.shooter.index()]
            .tuning()
            .projectile_speed();
        let distance = speed.min(projectile.range_left);
        projectile.range_left -= distance;
        for (dx, _) in strides(projectile.facing.times(distance), 0) {
            let room = Terrain(self.level.map()).room_across(projectile.bounds, dx);
            projectile.bounds = projectile.bounds.shifted(room, 0);
            if self.finds_player_in(projectile.bounds) {
                self.hit_player(Hit {
                    by: projectile.shooter,
                    heading: projectile.facing,
                });
                return false;
            }
            if room != dx {
                return false;
            }
        }
        projectile.range_left > 0
    }
}
