//! Levels and worlds as version 1 stores them. Frozen: a binary format depends on the order of the
//! fields and variants, a text format on their names, and RON on the names of the structs too.

use serde::{Deserialize, Serialize};

use crate::platformer::{
    self as live, Challenge, EnemyId, Facing, Input, ItemId, Magic, Position, Power, ProjectileId,
    Rect, Scene, SceneId, Sign, Swing, Text, Timer,
};
use crate::stored::FirstVersion;

impl FirstVersion for Level {}
impl FirstVersion for World {}

/// The map is in its notation, which is compact, readable, and has a parser that checks it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
pub(super) struct Level {
    pub id: String,
    pub title: String,
    pub story: Text,
    pub map: String,
    pub tuning: Tuning,
    pub keys_needed: Option<u16>,
    pub orbs: Vec<(Position, Power)>,
    pub enemy_names: Vec<(Position, String)>,
    pub enemy_tunings: Vec<(Position, EnemyTuning)>,
    pub challenges: Vec<(Position, Challenge)>,
    pub scenes: Vec<Scene>,
    pub signs: Vec<Sign>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub health: u16,
    pub run_speed: u16,
    pub acceleration: u16,
    pub braking: u16,
    pub air_control: u16,
    pub gravity: u16,
    pub fall_speed: u16,
    pub jump_speed: u16,
    pub jump_cut: u16,
    pub grace_ticks: u16,
    pub jump_buffer_ticks: u16,
    pub corner_nudge: u16,
    pub sword_reach: u16,
    pub sword_damage: u16,
    pub swing_ticks: u16,
    pub combo_window_ticks: u16,
    pub combo_damage: u16,
    pub combo_swing_ticks: u16,
    pub blocked_damage_percent: u16,
    pub knock_back: u16,
    pub knock_back_speed: u16,
    pub invulnerability_ticks: u16,
    pub immunity_ticks: u16,
    pub respawn_ticks: u16,
    pub waking_distance: u16,
    pub speed_power_percent: u16,
    pub jump_power_percent: u16,
    pub attack_power_percent: u16,
    pub defence_power_percent: u16,
    pub giant: EnemyTuning,
    pub warlock: EnemyTuning,
    pub archer: EnemyTuning,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EnemyTuning {
    pub health: u16,
    pub speed: u16,
    pub damage: u16,
    pub reach: u16,
    pub keep_away: u16,
    pub wind_up_ticks: u16,
    pub recovery_ticks: u16,
    pub stagger_ticks: u16,
    pub knock_back: u16,
    pub projectile_speed: u16,
    pub projectile_range: u16,
    pub dying_ticks: u16,
    pub points: u16,
    pub powerful: bool,
    pub magic: Option<Magic>,
}

/// The level has a version of its own. Kills, score and keys follow from the enemies and the items.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot", deny_unknown_fields)]
pub(super) struct World {
    pub level: live::Level,
    pub held: Input,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub projectiles: Vec<Projectile>,
    pub next_projectile: ProjectileId,
    pub items: Vec<Presence>,
    pub checkpoint: Option<ItemId>,
    pub scene: Option<(SceneId, Timer)>,
    pub scenes_seen: Vec<bool>,
    pub complete: bool,
    pub ticks: u32,
    pub deaths: u32,
    pub damage_taken: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "PlayerState", deny_unknown_fields)]
pub(super) struct Player {
    pub body: Body,
    pub run: i32,
    pub health: u16,
    pub stance: Stance,
    pub stored_power: Option<Power>,
    pub active_power: Option<(Power, Timer)>,
    pub ticks_left: Windows,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Body {
    pub bounds: Rect,
    pub facing: Facing,
    pub grounded: bool,
    pub fall: i32,
    pub shove: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Stance {
    Free,
    Blocking,
    Swinging {
        swing: Swing,
        timer: Timer,
        chained: bool,
    },
    Paralysed(Timer),
    Dead(Timer),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Windows {
    pub grace: u16,
    pub jump_buffer: u16,
    pub combo: u16,
    pub invulnerability: u16,
    pub immunity: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "EnemyState", deny_unknown_fields)]
pub(super) struct Enemy {
    pub body: Body,
    pub health: u16,
    pub phase: Phase,
    pub struck: bool,
}

#[derive(Serialize, Deserialize)]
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

/// Its kind follows from its shooter.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Flight", deny_unknown_fields)]
pub(super) struct Projectile {
    pub id: ProjectileId,
    pub shooter: EnemyId,
    pub bounds: Rect,
    pub facing: Facing,
    pub range_left: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Presence {
    Hidden,
    Lying,
    Taken,
}
