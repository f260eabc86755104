//! The stored form of a world: its level and its primary facts.

mod flaw;
mod soundness;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use self::flaw::{Flaw, Unsound, Who};
use super::enemy::EnemyState;
use super::item::Presence;
use super::player::PlayerState;
use super::terrain::Terrain;
use super::{Facing, Projectile, ProjectileId, ProjectileKind, Rect, Statistics, Timer, World};
use crate::platformer::input::Input;
use crate::platformer::level::{EnemyId, ItemId, ItemKind, Level, SceneId, Tile};
use crate::transient::Transient;
use crate::versioned::Versioned;

/// Kills, score and keys are missing because they follow from the enemies and the items.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    level: Level,
    held: Input,
    player: PlayerState,
    enemies: Vec<EnemyState>,
    projectiles: Vec<Flight>,
    next_projectile: ProjectileId,
    items: Vec<Presence>,
    checkpoint: Option<ItemId>,
    scene: Option<(SceneId, Timer)>,
    scenes_seen: Vec<bool>,
    complete: bool,
    ticks: u32,
    deaths: u32,
    damage_taken: u32,
}

/// A projectile without its kind, which follows from its shooter.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Flight {
    id: ProjectileId,
    shooter: EnemyId,
    bounds: Rect,
    facing: Facing,
    range_left: u16,
}

impl Flight {
    fn of(projectile: &Projectile) -> Self {
        let Projectile {
            id,
            kind: _,
            shooter,
            bounds,
            facing,
            range_left,
        } = *projectile;
        Self {
            id,
            shooter,
            bounds,
            facing,
            range_left,
        }
    }

    fn resume(&self, level: &Level) -> Result<Projectile, Unsound> {
        let Self {
            id,
            shooter,
            bounds,
            facing,
            range_left,
        } = *self;
        let kind = level
            .enemies()
            .get(shooter.index())
            .and_then(|post| ProjectileKind::fired_by(post.kind()))
            .ok_or(Who::Projectile(id).has(Flaw::NoShooter))?;
        Ok(Projectile {
            id,
            kind,
            shooter,
            bounds,
            facing,
            range_left,
        })
    }
}

impl Snapshot {
    fn of(world: &World) -> Self {
        Self {
            level: world.level.clone(),
            held: world.held,
            player: world.player,
            enemies: world.enemies.clone(),
            projectiles: world.projectiles.iter().map(Flight::of).collect(),
            next_projectile: world.next_projectile,
            items: world.items.clone(),
            checkpoint: world.checkpoint,
            scene: world.scene,
            scenes_seen: world.scenes_seen.clone(),
            complete: world.complete,
            ticks: world.statistics.ticks(),
            deaths: world.statistics.deaths(),
            damage_taken: world.statistics.damage_taken(),
        }
    }

    fn restore(self) -> Result<World, Unsound> {
        let projectiles = self
            .projectiles
            .iter()
            .map(|flight| flight.resume(&self.level));
        let mut world = World {
            statistics: self.statistics(),
            projectiles: projectiles.collect::<Result<_, _>>()?,
            level: self.level,
            held: self.held,
            player: self.player,
            enemies: self.enemies,
            next_projectile: self.next_projectile,
            items: self.items,
            checkpoint: self.checkpoint,
            scene: self.scene,
            scenes_seen: self.scenes_seen,
            at_door: false,
            complete: self.complete,
            events: Transient::default(),
        };
        world.check_parts()?;
        let contact = Terrain(world.level.map()).contact(world.player.body.bounds);
        world.at_door = world.player.is_alive() && contact.has(Tile::Door);
        world.check_ending()?;
        Ok(world)
    }

    fn statistics(&self) -> Statistics {
        let mut statistics = Statistics::resumed(self.ticks, self.deaths, self.damage_taken);
        for (enemy, post) in self.enemies.iter().zip(self.level.enemies()) {
            if !enemy.is_alive() {
                statistics.count_kill(post.tuning().points());
            }
        }
        for (&presence, item) in self.items.iter().zip(self.level.items()) {
            if (presence, item.kind()) == (Presence::Taken, ItemKind::Key) {
                statistics.count_key();
            }
        }
        statistics
    }
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(Snapshot::of(self)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot = Versioned::<Snapshot>::deserialize(deserializer)?.state;
        snapshot.restore().map_err(de::Error::custom)
    }
}
