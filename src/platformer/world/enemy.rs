//! An enemy's state, its wounds and its defeat.

use super::body::{Body, BodySize};
use super::geometry::Facing;
use super::terrain::Terrain;
use super::{Cause, Event, Timer, World};
use crate::platformer::level::{EnemyId, EnemyPost};

/// What changes about an enemy. Its numbers stay in the level, which clones share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Enemy", deny_unknown_fields))]
pub(crate) struct EnemyState {
    pub(crate) body: Body,
    pub(crate) health: u16,
    pub(crate) phase: Phase,
    /// Whether the player's latest swing has hit it.
    pub(crate) struck: bool,
    /// For how many more ticks it would follow him without seeing him.
    pub(crate) memory: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Phase {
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
    pub(super) fn at(post: &EnemyPost, terrain: Terrain) -> Self {
        let bounds = BodySize::of(post.kind()).standing_in(post.position());
        let facing = bounds.side_of(terrain.0.start().into());
        let body = Body::at_rest(bounds, facing, terrain);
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
            memory: 0,
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }
}

impl World {
    /// The ids from the first such enemy to the last. They borrow nothing, so that a loop over them
    /// can change the world, and they leave out most of a level's enemies at next to no cost.
    pub(super) fn ids_spanning<F: Fn(&EnemyState) -> bool + Copy>(
        &self,
        wanted: F,
    ) -> impl Iterator<Item = EnemyId> + Clone + use<F> {
        let end = self
            .enemies
            .iter()
            .rposition(wanted)
            .map_or(0, |last| last + 1);
        let start = self.enemies[..end].iter().position(wanted).unwrap_or(0);
        let index = |index| u16::try_from(index).unwrap_or(u16::MAX);
        (index(start)..index(end)).map(EnemyId::from_index)
    }

    /// `cu06_3_1`: an enemy with no health left is defeated.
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

    /// `cu17_main`: it begins to die, and he gets its points.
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

    /// `pr_5`: when he dies, the living get their health back.
    pub(super) fn heal_enemies(&mut self) {
        for (enemy, post) in self.enemies.iter_mut().zip(self.level.enemies()) {
            if enemy.is_alive() {
                enemy.health = post.tuning().health();
            }
        }
    }

    /// Their health stays as it is.
    pub(super) fn send_enemies_to_their_posts(&mut self) {
        let terrain = self.changed_tiles.on(&self.level);
        for (enemy, post) in self.enemies.iter_mut().zip(self.level.enemies()) {
            if enemy.is_alive() {
                *enemy = EnemyState {
                    health: enemy.health,
                    ..EnemyState::at(post, terrain)
                };
            }
        }
    }
}
