//! Levels and worlds as versions 1 and 2 stored them, and the steps up from each. Frozen: a binary
//! format depends on the order of the fields, a text format on their names, and RON on the names
//! of the structs too.
//!
//! Version 2 added a level's edition, an enemy's memory and a projectile's slope. Version 3 drops
//! the edition, and adds markers and what a host has changed.

use serde::Deserialize;

use super::checksum::FirstFields;
use super::current::{StoredLevel, StoredProjectile, StoredWorld};
use crate::checksum::Digest;
use crate::platformer::level::Draft;
use crate::platformer::world::{Body, EnemyState, Phase, PlayerState, Presence, Slope};
use crate::platformer::{
    Challenge, EnemyId, EnemyTuning, Facing, Input, ItemId, Level, Map, Position, Power,
    ProjectileId, Rect, Scene, SceneId, Sign, Text, Timer, Tuning,
};
use crate::stored::{FirstVersion, Version};

#[derive(Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
pub(crate) struct Level1 {
    id: String,
    title: String,
    story: Text,
    map: Map,
    tuning: Tuning,
    keys_needed: Option<u16>,
    orbs: Vec<(Position, Power)>,
    enemy_names: Vec<(Position, String)>,
    enemy_tunings: Vec<(Position, EnemyTuning)>,
    challenges: Vec<(Position, Challenge)>,
    scenes: Vec<Scene>,
    signs: Vec<Sign>,
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(crate) struct Level2 {
    id: String,
    title: String,
    story: Text,
    map: Map,
    tuning: Tuning,
    keys_needed: Option<u16>,
    orbs: Vec<(Position, Power)>,
    enemy_names: Vec<(Position, String)>,
    enemy_tunings: Vec<(Position, EnemyTuning)>,
    challenges: Vec<(Position, Challenge)>,
    scenes: Vec<Scene>,
    signs: Vec<Sign>,
    edition: Edition,
}

/// There were two sets of rules. A level of either plays by today's.
#[derive(Deserialize)]
enum Edition {
    First,
    Second,
}

impl FirstVersion for Level1 {}

impl Version for Level2 {
    type Previous = Level1;

    fn upgrade(old: Level1) -> Self {
        Self {
            id: old.id,
            title: old.title,
            story: old.story,
            map: old.map,
            tuning: old.tuning,
            keys_needed: old.keys_needed,
            orbs: old.orbs,
            enemy_names: old.enemy_names,
            enemy_tunings: old.enemy_tunings,
            challenges: old.challenges,
            scenes: old.scenes,
            signs: old.signs,
            edition: Edition::First,
        }
    }
}

impl Version for StoredLevel {
    type Previous = Level2;

    fn upgrade(old: Level2) -> Self {
        let draft = Draft {
            id: old.id,
            title: old.title,
            story: old.story,
            map: old.map,
            tuning: old.tuning,
            keys_needed: old.keys_needed,
            orbs: old.orbs,
            enemy_names: old.enemy_names,
            enemy_tunings: old.enemy_tunings,
            challenges: old.challenges,
            scenes: old.scenes,
            signs: old.signs,
            markers: Vec::new(),
        };
        let digest = match old.edition {
            Edition::First => Some(Digest::of(&FirstFields(&draft))),
            Edition::Second => None,
        };
        Self { draft, digest }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Snapshot", deny_unknown_fields)]
pub(super) struct World1 {
    level: Level,
    held: Input,
    player: PlayerState,
    enemies: Vec<Enemy1>,
    projectiles: Vec<Projectile1>,
    next_projectile: ProjectileId,
    items: Box<[Presence]>,
    checkpoint: Option<ItemId>,
    scene: Option<(SceneId, Timer)>,
    scenes_seen: Box<[bool]>,
    complete: bool,
    ticks: u32,
    deaths: u32,
    damage_taken: u32,
}

#[derive(Deserialize)]
#[serde(rename = "EnemyState", deny_unknown_fields)]
struct Enemy1 {
    body: Body,
    health: u16,
    phase: Phase,
    struck: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Flight", deny_unknown_fields)]
struct Projectile1 {
    id: ProjectileId,
    shooter: EnemyId,
    bounds: Rect,
    facing: Facing,
    range_left: u16,
}

#[derive(Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
pub(super) struct World2 {
    level: Level,
    held: Input,
    player: PlayerState,
    enemies: Box<[EnemyState]>,
    projectiles: Vec<StoredProjectile>,
    next_projectile: ProjectileId,
    items: Box<[Presence]>,
    checkpoint: Option<ItemId>,
    scene: Option<(SceneId, Timer)>,
    scenes_seen: Box<[bool]>,
    complete: bool,
    ticks: u32,
    deaths: u32,
    damage_taken: u32,
}

impl FirstVersion for World1 {}

impl Version for World2 {
    type Previous = World1;

    fn upgrade(old: World1) -> Self {
        let enemy = |old: Enemy1| EnemyState {
            body: old.body,
            health: old.health,
            phase: old.phase,
            struck: old.struck,
            memory: 0,
        };
        let projectile = |old: Projectile1| StoredProjectile {
            id: old.id,
            shooter: old.shooter,
            bounds: old.bounds,
            facing: old.facing,
            range_left: old.range_left,
            dip: Slope::LEVEL,
        };
        Self {
            level: old.level,
            held: old.held,
            player: old.player,
            enemies: old.enemies.into_iter().map(enemy).collect(),
            projectiles: old.projectiles.into_iter().map(projectile).collect(),
            next_projectile: old.next_projectile,
            items: old.items,
            checkpoint: old.checkpoint,
            scene: old.scene,
            scenes_seen: old.scenes_seen,
            complete: old.complete,
            ticks: old.ticks,
            deaths: old.deaths,
            damage_taken: old.damage_taken,
        }
    }
}

impl Version for StoredWorld {
    type Previous = World2;

    fn upgrade(old: World2) -> Self {
        Self {
            level: old.level,
            held: old.held,
            player: old.player,
            enemies: old.enemies,
            projectiles: old.projectiles,
            next_projectile: old.next_projectile,
            items: old.items,
            checkpoint: old.checkpoint,
            scene: old.scene,
            scenes_seen: old.scenes_seen,
            complete: old.complete,
            ticks: old.ticks,
            deaths: old.deaths,
            damage_taken: old.damage_taken,
            markers: Box::default(),
            changed_tiles: Vec::new(),
            launched: false,
            added_score: 0,
        }
    }
}
