//! Version 2, which adds editions, and the step up to it. Frozen, as version 1 is.

use serde::{Deserialize, Serialize};

use super::v1;
use crate::platformer::{Challenge, Edition, Position, Power, Scene, Sign, Text};
use crate::versioned::Version;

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
