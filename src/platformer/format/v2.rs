//! Version 2, and the step up to it. It adds a level's edition, an enemy's memory and a
//! projectile's dip. Frozen, as version 1 is.

use serde::{Deserialize, Serialize};

use super::mirror::each;
use super::v1;
use crate::platformer::{
    self as live, Challenge, EnemyId, Facing, Input, ItemId, Position, Power, ProjectileId, Rect,
    Scene, SceneId, Sign, Text, Timer,
};
use crate::stored::Version;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Level {
    pub id: String,
    pub title: String,
    pub story: Text,
    pub map: String,
    pub tuning: v1::Tuning,
    pub keys_needed: Option<u16>,
    pub orbs: Vec<(Position, Power)>,
    pub enemy_names: Vec<(Position, String)>,
    pub enemy_tunings: Vec<(Position, v1::EnemyTuning)>,
    pub challenges: Vec<(Position, Challenge)>,
    pub scenes: Vec<Scene>,
    pub signs: Vec<Sign>,
    pub edition: Edition,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Edition {
    First,
    Second,
}

impl Version for Level {
    type Previous = v1::Level;

    fn upgrade(old: v1::Level) -> Self {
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct World {
    pub level: live::Level,
    pub held: Input,
    pub player: v1::Player,
    pub enemies: Vec<Enemy>,
    pub projectiles: Vec<Projectile>,
    pub next_projectile: ProjectileId,
    pub items: Vec<v1::Presence>,
    pub checkpoint: Option<ItemId>,
    pub scene: Option<(SceneId, Timer)>,
    pub scenes_seen: Vec<bool>,
    pub complete: bool,
    pub ticks: u32,
    pub deaths: u32,
    pub damage_taken: u32,
}

impl Version for World {
    type Previous = v1::World;

    fn upgrade(old: v1::World) -> Self {
        Self {
            level: old.level,
            held: old.held,
            player: old.player,
            enemies: each(old.enemies),
            projectiles: each(old.projectiles),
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Enemy {
    pub body: v1::Body,
    pub health: u16,
    pub phase: v1::Phase,
    pub struck: bool,
    pub memory: u16,
}

impl From<v1::Enemy> for Enemy {
    fn from(old: v1::Enemy) -> Self {
        Self {
            body: old.body,
            health: old.health,
            phase: old.phase,
            struck: old.struck,
            memory: 0,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Projectile {
    pub id: ProjectileId,
    pub shooter: EnemyId,
    pub bounds: Rect,
    pub facing: Facing,
    pub range_left: u16,
    pub dip: i32,
}

impl From<v1::Projectile> for Projectile {
    fn from(old: v1::Projectile) -> Self {
        Self {
            id: old.id,
            shooter: old.shooter,
            bounds: old.bounds,
            facing: old.facing,
            range_left: old.range_left,
            dip: 0,
        }
    }
}
