//! The numbers of the game's feel.

use super::settings::{ANY, POSITIVE, settings};
use super::{EnemyKind, EnemyTuning, Entry, LevelError};

settings! {
    /// All the numbers of the game's feel.
    ///
    /// Distances are in world units, 1,024 to a [`TILE`](crate::platformer::TILE), speeds in units
    /// a tick, and accelerations in units a tick each tick. A setting takes any value unless it
    /// says otherwise; one out of range is refused when the level is built.
    ///
    /// ```
    /// use kata_games::platformer::Tuning;
    ///
    /// let unforgiving = Tuning::default().with_health(1).with_grace_ticks(0);
    /// assert_eq!((unforgiving.health(), unforgiving.run_speed()), (1, 120));
    /// ```
    Tuning {
        /// The player's full health. At least 1.
        health, with_health: POSITIVE;
        /// His top speed on foot.
        run_speed, with_run_speed: ANY;
        /// How fast he gains speed on the ground. At least 1.
        acceleration, with_acceleration: POSITIVE;
        /// How fast he stops on the ground when no direction is held. At least 1.
        braking, with_braking: POSITIVE;
        /// How fast he gains and loses speed in the air.
        air_control, with_air_control: ANY;
        /// How fast every body gains downward speed. At least 1.
        gravity, with_gravity: POSITIVE;
        /// The top falling speed. At least 1.
        fall_speed, with_fall_speed: POSITIVE;
        /// The upward speed with which a jump starts.
        jump_speed, with_jump_speed: ANY;
        /// The extra gravity while he rises with the jump button released.
        jump_cut, with_jump_cut: ANY;
        /// How long after leaving a ledge he can still jump.
        grace_ticks, with_grace_ticks: ANY;
        /// How long a press of jump in the air waits for the landing.
        jump_buffer_ticks, with_jump_buffer_ticks: ANY;
        /// How far he is moved sideways to slip past a ceiling's corner. At most 512.
        corner_nudge, with_corner_nudge: 0..=512;
        /// How far in front of him the sword hits.
        sword_reach, with_sword_reach: ANY;
        /// The damage of a first swing.
        sword_damage, with_sword_damage: ANY;
        /// How long a first swing lasts. At least 1.
        swing_ticks, with_swing_ticks: POSITIVE;
        /// How long after a first swing has ended a press still chains the second.
        combo_window_ticks, with_combo_window_ticks: ANY;
        /// The damage of a second swing.
        combo_damage, with_combo_damage: ANY;
        /// How long a second swing lasts. At least 1.
        combo_swing_ticks, with_combo_swing_ticks: POSITIVE;
        /// The share of a powerful hit that gets through the shield. At most 100, and whatever
        /// it is, the damage is at least 1 and less than the full one.
        blocked_damage_percent, with_blocked_damage_percent: 0..=100;
        /// How far an unblocked hit pushes him.
        knock_back, with_knock_back: ANY;
        /// The speed at which any body is knocked back. At least 1.
        knock_back_speed, with_knock_back_speed: POSITIVE;
        /// How long he cannot be hit after an unblocked hit.
        invulnerability_ticks, with_invulnerability_ticks: ANY;
        /// How long he cannot be paralysed after a paralysis. At least 1, so that he is never
        /// locked for good.
        immunity_ticks, with_immunity_ticks: POSITIVE;
        /// How long he stays dead. At least 1.
        respawn_ticks, with_respawn_ticks: POSITIVE;
        /// How near he must be, both across and up or down, for an enemy to be awake.
        waking_distance, with_waking_distance: ANY;
        /// His top speed under a speed power, as a share of the usual. At least 100.
        speed_power_percent, with_speed_power_percent: 100..=u16::MAX;
        /// His jump's speed under a jump power, as a share of the usual. At least 100.
        jump_power_percent, with_jump_power_percent: 100..=u16::MAX;
        /// The damage he does under an attack power, as a share of the usual. At least 100.
        attack_power_percent, with_attack_power_percent: 100..=u16::MAX;
        /// The damage he takes under a defence power, as a share of the usual. At most 100.
        defence_power_percent, with_defence_power_percent: 0..=100;
    }
    and {
        giant: EnemyTuning,
        warlock: EnemyTuning,
        archer: EnemyTuning,
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            health: 10,
            run_speed: 120,
            acceleration: 20,
            braking: 30,
            air_control: 12,
            gravity: 14,
            fall_speed: 360,
            jump_speed: 300,
            jump_cut: 28,
            grace_ticks: 6,
            jump_buffer_ticks: 5,
            corner_nudge: 256,
            sword_reach: 960,
            sword_damage: 2,
            swing_ticks: 14,
            combo_window_ticks: 12,
            combo_damage: 3,
            combo_swing_ticks: 20,
            blocked_damage_percent: 50,
            knock_back: 384,
            knock_back_speed: 64,
            invulnerability_ticks: 45,
            immunity_ticks: 120,
            respawn_ticks: 60,
            waking_distance: 8192,
            speed_power_percent: 150,
            jump_power_percent: 130,
            attack_power_percent: 200,
            defence_power_percent: 50,
            giant: EnemyTuning::of(EnemyKind::Giant),
            warlock: EnemyTuning::of(EnemyKind::Warlock),
            archer: EnemyTuning::of(EnemyKind::Archer),
        }
    }
}

impl Tuning {
    /// The numbers of every enemy of a kind that has none of its own.
    pub const fn enemy(&self, kind: EnemyKind) -> EnemyTuning {
        match kind {
            EnemyKind::Giant => self.giant,
            EnemyKind::Warlock => self.warlock,
            EnemyKind::Archer => self.archer,
        }
    }

    /// Changes the numbers of a kind of [`enemy`](Self::enemy).
    #[must_use]
    pub const fn with_enemy(mut self, kind: EnemyKind, tuning: EnemyTuning) -> Self {
        match kind {
            EnemyKind::Giant => self.giant = tuning,
            EnemyKind::Warlock => self.warlock = tuning,
            EnemyKind::Archer => self.archer = tuning,
        }
        self
    }

    pub(super) fn check(&self) -> Result<(), LevelError> {
        self.check_ranges()
            .map_err(|cause| Entry::Tuning.refused(cause))?;
        EnemyKind::ALL.iter().try_for_each(|&kind| {
            self.enemy(kind)
                .check()
                .map_err(|cause| Entry::KindTuning(kind).refused(cause))
        })
    }
}
