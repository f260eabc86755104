//! An enemy's state, its wounds and its defeat.

use super::body::{Body, Build};
use super::geometry::Facing;
use super::terrain::Terrain;
use super::{Cause, Event, Timer, World};
use crate::checksum::{Digest, Encode, encode_fields};
use crate::platformer::level::{EnemyId, EnemyPost, Level};

/// What changes about an enemy. Its numbers stay in the level, which clones share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct EnemyState {
    pub(super) body: Body,
    pub(super) health: u16,
    pub(super) phase: Phase,
    /// Whether the player's latest swing has hit it.
    pub(super) struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Phase {
    Asleep,
    Standing,
    Walking,
    WindingUp(Timer),
    Recovering(Timer),
    Staggered(Timer),
    Dying(Timer),
    Gone,
}

impl EnemyState {
    pub(super) fn at(post: &EnemyPost, level: &Level) -> Self {
        let bounds = Build::of(post.kind()).standing_in(post.position());
        let facing = bounds.side_of(level.map().start().into());
        let body = Body::at_rest(bounds, facing, Terrain(level.map()));
        Self {
            body,
            health: post.tuning().health(),
            // Nothing sleeps in the air.
            phase: if body.grounded {
                Phase::Asleep
            } else {
                Phase::Standing
            },
            struck: false,
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0
    }
}

impl World {
    /// The first such enemy from an index on. A loop over this borrows nothing between its turns,
    /// and spends next to nothing on the enemies that it passes over.
    pub(super) fn find_enemy(
        &self,
        from: usize,
        wanted: impl Fn(&EnemyState) -> bool,
    ) -> Option<EnemyId> {
        let index = from + self.enemies[from..].iter().position(wanted)?;
        Some(self.level.enemies()[index].id())
    }

    pub(super) fn wound_enemy(&mut self, id: EnemyId, damage: u16, heading: Facing) {
        let tuning = self.level.enemies()[id.index()].tuning();
        let enemy = &mut self.enemies[id.index()];
        let damage = damage.min(enemy.health);
        enemy.health -= damage;
        self.events.push(Event::EnemyHurt { enemy: id, damage });
        if !enemy.is_alive() {
            self.defeat_enemy(id, Cause::Wounds);
            return;
        }
        enemy.body.shove = heading.times(tuning.knock_back());
        if tuning.stagger_ticks() > 0 {
            enemy.phase = Phase::Staggered(Timer::start(tuning.stagger_ticks()));
        } else if enemy.phase == Phase::Asleep {
            enemy.phase = Phase::Standing;
        }
    }

    pub(super) fn defeat_enemy(&mut self, id: EnemyId, cause: Cause) {
        let tuning = self.level.enemies()[id.index()].tuning();
        let enemy = &mut self.enemies[id.index()];
        enemy.health = 0;
        enemy.phase = Phase::Dying(Timer::start(tuning.dying_ticks()));
        let points = tuning.points();
        self.statistics.count_kill(points);
        self.events.push(Event::EnemyDefeated {
            enemy: id,
            cause,
            points,
        });
    }

    /// They keep their wounds.
    pub(super) fn send_enemies_to_their_posts(&mut self) {
        for (enemy, post) in self.enemies.iter_mut().zip(self.level.enemies()) {
            if enemy.is_alive() {
                *enemy = EnemyState {
                    health: enemy.health,
                    ..EnemyState::at(post, &self.level)
                };
            }
        }
    }
}

encode_fields!(EnemyState {
    body,
    health,
    phase,
    struck
});

impl Encode for Phase {
    fn encode(&self, digest: &mut Digest) {
        match *self {
            Self::Asleep => 0_u8.encode(digest),
            Self::Standing => 1_u8.encode(digest),
            Self::Walking => 2_u8.encode(digest),
            Self::WindingUp(timer) => (3_u8, timer).encode(digest),
            Self::Recovering(timer) => (4_u8, timer).encode(digest),
            Self::Staggered(timer) => (5_u8, timer).encode(digest),
            Self::Dying(timer) => (6_u8, timer).encode(digest),
            Self::Gone => 7_u8.encode(digest),
        }
    }
}
