//! The account of one attempt.

use std::fmt;

use crate::platformer::time::clock_time;

/// How an attempt at a level has gone so far. A death resets none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Statistics {
    pub(crate) ticks: u32,
    pub(crate) score: u32,
    pub(crate) kills: u16,
    pub(crate) deaths: u32,
    pub(crate) damage_taken: u32,
    pub(crate) keys: u16,
}

impl Statistics {
    /// The time played, scenes and deaths included.
    pub const fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The points of the enemies defeated, and those that the host has added.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The enemies defeated, by the sword, by spikes or by a fall.
    pub const fn kills(&self) -> u16 {
        self.kills
    }

    /// The times that the player has died.
    pub const fn deaths(&self) -> u32 {
        self.deaths
    }

    /// The health that enemies and the host have taken from him.
    pub const fn damage_taken(&self) -> u32 {
        self.damage_taken
    }

    /// The keys that he has.
    pub const fn keys(&self) -> u16 {
        self.keys
    }

    // The level bounds the kills and the keys. All else saturates.

    pub(super) fn count_tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(super) fn count_death(&mut self) {
        self.deaths = self.deaths.saturating_add(1);
    }

    pub(super) fn count_damage(&mut self, damage: u16) {
        self.damage_taken = self.damage_taken.saturating_add(damage.into());
    }

    pub(crate) fn count_kill(&mut self, points: u16) {
        self.kills += 1;
        self.count_points(points.into());
    }

    pub(crate) fn count_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) fn count_key(&mut self) {
        self.keys += 1;
    }
}

/// In English, as `time 1:05.08, score 100, kills 1, deaths 0, damage taken 2, keys 1`. With `{:#}`
/// each has a line of its own.
impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "time {}", clock_time(self.ticks))?;
        let separator = if f.alternate() { "\n" } else { ", " };
        [
            ("score", self.score),
            ("kills", self.kills.into()),
            ("deaths", self.deaths),
            ("damage taken", self.damage_taken),
            ("keys", self.keys.into()),
        ]
        .iter()
        .try_for_each(|(name, count)| write!(f, "{separator}{name} {count}"))
    }
}
