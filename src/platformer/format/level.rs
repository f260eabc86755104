//! A level is stored as what its author said, and built again when it is loaded.

use super::mirror::{mirror, stored_as};
use super::{v1, v2};
use crate::platformer::level::Draft;
use crate::platformer::{EnemyTuning, Level, LevelBuilder, LevelError, Position, Tuning};

stored_as!(versioned Level => v2::Level);
stored_as!(Tuning => v1::Tuning, EnemyTuning => v1::EnemyTuning);

mirror!(struct Tuning => v1::Tuning {
    health, run_speed, acceleration, braking, air_control, gravity, fall_speed, jump_speed,
    jump_cut, grace_ticks, jump_buffer_ticks, corner_nudge, sword_reach, sword_damage, swing_ticks,
    combo_window_ticks, combo_damage, combo_swing_ticks, blocked_damage_percent, knock_back,
    knock_back_speed, invulnerability_ticks, immunity_ticks, respawn_ticks, waking_distance,
    speed_power_percent, jump_power_percent, attack_power_percent, defence_power_percent, giant,
    warlock, archer,
});
mirror!(struct EnemyTuning => v1::EnemyTuning {
    health, speed, damage, reach, keep_away, wind_up_ticks, recovery_ticks, stagger_ticks,
    knock_back, projectile_speed, projectile_range, dying_ticks, points, powerful, magic,
});

impl From<Level> for v2::Level {
    fn from(level: Level) -> Self {
        let draft = level.to_builder().draft;
        Self {
            id: draft.id,
            title: draft.title,
            story: draft.story,
            map: draft.map.to_string(),
            tuning: draft.tuning.into(),
            keys_needed: draft.keys_needed,
            orbs: draft.orbs,
            enemy_names: draft.enemy_names,
            enemy_tunings: each_placed(draft.enemy_tunings),
            challenges: draft.challenges,
            scenes: draft.scenes,
            signs: draft.signs,
            edition: v2::Edition::Second,
        }
    }
}

impl TryFrom<v2::Level> for Level {
    type Error = LevelError;

    fn try_from(stored: v2::Level) -> Result<Self, LevelError> {
        let draft = Draft {
            id: stored.id,
            title: stored.title,
            story: stored.story,
            map: stored.map.parse()?,
            tuning: stored.tuning.into(),
            keys_needed: stored.keys_needed,
            orbs: stored.orbs,
            enemy_names: stored.enemy_names,
            enemy_tunings: each_placed(stored.enemy_tunings),
            challenges: stored.challenges,
            scenes: stored.scenes,
            signs: stored.signs,
        };
        LevelBuilder::varying(draft).build()
    }
}

fn each_placed<T: Into<U>, U>(entries: Vec<(Position, T)>) -> Vec<(Position, U)> {
    let converted = |(at, entry): (Position, T)| (at, entry.into());
    entries.into_iter().map(converted).collect()
}
