//! The forms that are written, for each type that is not stored just as it is. A level and a world
//! are at version 3. The small types carry no version, so their forms never change.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::validate::{self, Flaw, Invalid, Who};
use crate::platformer::level::Draft;
use crate::platformer::world::{
    ChangedTiles, EnemyState, MarkerState, PlayerState, Presence, Slope,
};
use crate::platformer::{
    EnemyId, Facing, Input, ItemId, ItemKind, Level, Map, Position, Projectile, ProjectileId,
    ProjectileKind, Rect, SceneId, Span, Statistics, Text, Tile, Timer, World,
};
use crate::stored::{self, Version};
use crate::transient::Transient;

/// A level is stored as what its author said, and checked again when it is loaded.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write_as(StoredLevel::NUMBER, self.draft(), serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredLevel { draft, digest } = stored::read(deserializer)?;
        Self::as_stored(draft, digest).map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct StoredLevel {
    pub draft: Draft,
    /// If an earlier version summed the draft otherwise.
    #[serde(skip)]
    pub digest: Option<u64>,
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&StoredWorld::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let world: StoredWorld = stored::read(deserializer)?;
        world.open().map_err(Error::custom)
    }
}

/// A world without what follows from the rest: its kills, their points, its keys, and whether he
/// is at the door. The level has a version of its own.
#[derive(Serialize, Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
pub(super) struct StoredWorld {
    pub level: Level,
    pub held: Input,
    pub player: PlayerState,
    pub enemies: Box<[EnemyState]>,
    pub projectiles: Vec<StoredProjectile>,
    pub next_projectile: ProjectileId,
    pub items: Box<[Presence]>,
    pub checkpoint: Option<ItemId>,
    pub scene: Option<(SceneId, Timer)>,
    pub scenes_seen: Box<[bool]>,
    pub complete: bool,
    pub ticks: u32,
    pub deaths: u32,
    pub damage_taken: u32,
    pub markers: Box<[MarkerState]>,
    pub changed_tiles: Vec<(Position, Tile)>,
    pub launched: bool,
    pub added_score: u32,
}

impl StoredWorld {
    fn of(world: &World) -> Self {
        let earned = earned(&world.level, &world.enemies, &world.items);
        Self {
            level: world.level.clone(),
            held: world.held,
            player: world.player,
            enemies: world.enemies.clone(),
            projectiles: world.projectiles.iter().map(StoredProjectile::of).collect(),
            next_projectile: world.next_projectile,
            items: world.items.clone(),
            checkpoint: world.checkpoint,
            scene: world.scene,
            scenes_seen: world.scenes_seen.clone(),
            complete: world.complete,
            ticks: world.statistics.ticks,
            deaths: world.statistics.deaths,
            damage_taken: world.statistics.damage_taken,
            markers: world.markers.clone(),
            changed_tiles: world.changed_tiles.list(),
            launched: world.player.launched,
            added_score: world.statistics.score - earned.score,
        }
    }

    fn open(self) -> Result<World, Invalid> {
        let level = self.level;
        let mut changed_tiles = ChangedTiles::default();
        for (at, tile) in self.changed_tiles {
            validate::changed_tile(&level, at, tile)?;
            changed_tiles.set(&level, at, tile);
        }
        let mut statistics = Statistics {
            ticks: self.ticks,
            deaths: self.deaths,
            damage_taken: self.damage_taken,
            ..earned(&level, &self.enemies, &self.items)
        };
        statistics.count_points(self.added_score);
        let projectiles = self.projectiles.iter().map(|stored| stored.open(&level));
        let orbs_away = taken(&level, &self.items).any(|kind| kind != ItemKind::Key);
        let mut world = World {
            held: self.held,
            player: PlayerState {
                launched: self.launched,
                ..self.player
            },
            enemies: self.enemies,
            projectiles: projectiles.collect::<Result<_, _>>()?,
            next_projectile: self.next_projectile,
            orbs_away,
            items: self.items,
            checkpoint: self.checkpoint,
            scene: self.scene,
            scenes_seen: self.scenes_seen,
            markers: self.markers,
            changed_tiles,
            at_door: false,
            complete: self.complete,
            statistics,
            events: Transient::default(),
            queue: Transient::default(),
            level,
        };
        validate::parts(&world)?;
        let contact = world.terrain().contact(world.player.body.bounds);
        world.at_door = world.player.is_alive() && contact.has(Tile::Door);
        validate::ending(&world)?;
        Ok(world)
    }
}

/// The kills, their points and the keys that the enemies and the items show.
fn earned(level: &Level, enemies: &[EnemyState], items: &[Presence]) -> Statistics {
    let mut statistics = Statistics::default();
    for (enemy, post) in enemies.iter().zip(level.enemies()) {
        if !enemy.is_alive() {
            statistics.count_kill(post.tuning().points());
        }
    }
    for _ in taken(level, items).filter(|&kind| kind == ItemKind::Key) {
        statistics.count_key();
    }
    statistics
}

fn taken(level: &Level, items: &[Presence]) -> impl Iterator<Item = ItemKind> {
    let all = level.items().iter().zip(items);
    all.filter_map(|(item, &presence)| (presence == Presence::Taken).then_some(item.kind()))
}

/// Its kind follows from its shooter.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Projectile", deny_unknown_fields)]
pub(super) struct StoredProjectile {
    pub id: ProjectileId,
    pub shooter: EnemyId,
    pub bounds: Rect,
    pub facing: Facing,
    pub range_left: u16,
    pub dip: Slope,
}

impl StoredProjectile {
    fn of(projectile: &Projectile) -> Self {
        Self {
            id: projectile.id,
            shooter: projectile.shooter,
            bounds: projectile.bounds,
            facing: projectile.facing,
            range_left: projectile.range_left,
            dip: projectile.slope,
        }
    }

    fn open(&self, level: &Level) -> Result<Projectile, Invalid> {
        let shooter = level.enemies().get(self.shooter.index());
        let kind = shooter
            .and_then(|post| ProjectileKind::fired_by(post.kind()))
            .ok_or(Who::Projectile(self.id).has(Flaw::NoShooter))?;
        Ok(Projectile {
            id: self.id,
            kind,
            shooter: self.shooter,
            bounds: self.bounds,
            facing: self.facing,
            range_left: self.range_left,
            slope: self.dip,
        })
    }
}

/// A map is stored in its notation, which is compact, readable, and has a parser that checks it.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(Error::custom)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spans().serialize(serializer)
    }
}

/// Texts that look the same are equal, however their spans were cut when stored.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let append = |text: Self, span: &Span| text.append(span.as_str(), span.is_red());
        Ok(Vec::deserialize(deserializer)?
            .iter()
            .fold(Self::new(), append))
    }
}

impl<'de> Deserialize<'de> for Timer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Ticks {
            elapsed: u16,
            total: u16,
        }
        let Ticks { elapsed, total } = Ticks::deserialize(deserializer)?;
        if elapsed >= total {
            return Err(Error::custom(format_args!(
                "a timer of {total} ticks cannot still be running after {elapsed}"
            )));
        }
        Ok(Self { elapsed, total })
    }
}
