//! The numbers of the game's feel. Each is one line here, and is read by its rule.

use super::error::{Entry, EntryError, LevelError, POSITIVE, check_range};
use super::map::EnemyKind;

/// Declares a struct of numbers, one to a line: `getter, setter = default, range;`. With no range,
/// any value will do. The fields after `and` are not numbers, and get no methods.
///
/// Level files, the checksum and the stored form, which has no version, all follow these lines. So
/// a new line compiles, but stored tunings then fail to open: "The source" in `docs/platformer.md`
/// says where a new number goes.
macro_rules! settings {
    (
        $(#[$type_doc:meta])+
        $type:ident,
        $(#[$new_doc:meta])*
        $new_vis:vis fn $new:ident($($parameter:tt)*) {
            $($(#[$doc:meta])+ $name:ident, $with:ident = $default:expr $(, $range:expr)?;)+
        }
        and { $($other:ident: $other_type:ty = $other_default:expr;)+ }
    ) => {
        $(#[$type_doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
        pub struct $type {
            $($name: u16,)+
            $($other: $other_type,)+
        }

        crate::checksum::encode_fields!($type { $($name,)+ $($other,)+ });

        impl $type {
            /// The name of every numeric setting, which is the name of its getter.
            pub const SETTINGS: &[&str] = &[$(stringify!($name)),+];

            $(#[$new_doc])*
            $new_vis const fn $new($($parameter)*) -> Self {
                Self { $($name: $default,)+ $($other: $other_default,)+ }
            }

            /// Changes a numeric setting by name, for a file reader or a tuning panel. Gives
            /// `None` if the name is not among the [`SETTINGS`](Self::SETTINGS).
            pub fn with_setting(self, name: &str, value: u16) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(self.$with(value)),)+
                    _ => None,
                }
            }

            $(
                $(#[$doc])+
                pub const fn $name(&self) -> u16 {
                    self.$name
                }

                #[doc = concat!("Changes [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                #[must_use]
                pub const fn $with(mut self, value: u16) -> Self {
                    self.$name = value;
                    self
                }
            )+

            /// Every numeric setting with its name.
            #[cfg(feature = "files")]
            pub(crate) fn numbers(&self) -> impl Iterator<Item = (&'static str, u16)> {
                [$((stringify!($name), self.$name)),+].into_iter()
            }

            fn check_ranges(&self) -> Result<(), EntryError> {
                $($(check_range(stringify!($name), self.$name, $range)?;)?)+
                Ok(())
            }
        }
    };
}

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
    Tuning,
    fn usual() {
        /// The player's full health. At least 1.
        health, with_health = 10, POSITIVE;
        /// His top speed on foot.
        run_speed, with_run_speed = 120;
        /// How fast he gains speed on the ground. At least 1.
        acceleration, with_acceleration = 20, POSITIVE;
        /// How fast he stops on the ground when no direction is held. At least 1.
        braking, with_braking = 30, POSITIVE;
        /// How fast he gains and loses speed in the air.
        air_control, with_air_control = 12;
        /// How fast every body gains downward speed. At least 1.
        gravity, with_gravity = 14, POSITIVE;
        /// The top falling speed. At least 1.
        fall_speed, with_fall_speed = 360, POSITIVE;
        /// The upward speed with which a jump starts.
        jump_speed, with_jump_speed = 300;
        /// The extra gravity while he rises with the jump button released.
        jump_cut, with_jump_cut = 28;
        /// How long after leaving a ledge he can still jump.
        grace_ticks, with_grace_ticks = 6;
        /// How long a press of jump waits for the landing, or for the end of a swing.
        jump_buffer_ticks, with_jump_buffer_ticks = 5;
        /// How far he is moved sideways to slip past a ceiling's corner. At most 512.
        corner_nudge, with_corner_nudge = 256, 0..=512;
        /// How far in front of him the sword hits.
        sword_reach, with_sword_reach = 960;
        /// The damage of a first swing.
        sword_damage, with_sword_damage = 2;
        /// How long a first swing lasts. At least 1.
        swing_ticks, with_swing_ticks = 14, POSITIVE;
        /// How long after a first swing has ended a press still chains the second.
        combo_window_ticks, with_combo_window_ticks = 12;
        /// The damage of a second swing.
        combo_damage, with_combo_damage = 3;
        /// How long a second swing lasts. At least 1.
        combo_swing_ticks, with_combo_swing_ticks = 20, POSITIVE;
        /// The share of a powerful hit that gets through the shield. At most 100, and whatever
        /// it is, the damage is at least 1 and less than the full one.
        blocked_damage_percent, with_blocked_damage_percent = 50, 0..=100;
        /// How far an unblocked hit pushes him.
        knock_back, with_knock_back = 384;
        /// The speed at which any body is knocked back. At least 1.
        knock_back_speed, with_knock_back_speed = 64, POSITIVE;
        /// How long he cannot be hit after an unblocked hit.
        invulnerability_ticks, with_invulnerability_ticks = 45;
        /// How long he cannot be paralysed after a paralysis. At least 1, so that he is never
        /// locked for good.
        immunity_ticks, with_immunity_ticks = 120, POSITIVE;
        /// How long he stays dead. At least 1.
        respawn_ticks, with_respawn_ticks = 60, POSITIVE;
        /// How near he must be, both across and up or down, for an enemy to be awake.
        waking_distance, with_waking_distance = 8192;
        /// His top speed under a speed power, as a share of the usual. At least 100.
        speed_power_percent, with_speed_power_percent = 150, 100..=u16::MAX;
        /// His jump's speed under a jump power, as a share of the usual. At least 100.
        jump_power_percent, with_jump_power_percent = 130, 100..=u16::MAX;
        /// The damage he does under an attack power, as a share of the usual. At least 100.
        attack_power_percent, with_attack_power_percent = 200, 100..=u16::MAX;
        /// The damage he takes under a defence power, as a share of the usual. At most 100.
        defence_power_percent, with_defence_power_percent = 50, 0..=100;
    }
    and {
        giant: EnemyTuning = EnemyTuning::of(EnemyKind::Giant);
        warlock: EnemyTuning = EnemyTuning::of(EnemyKind::Warlock);
        archer: EnemyTuning = EnemyTuning::of(EnemyKind::Archer);
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self::usual()
    }
}

impl Tuning {
    /// The numbers of every enemy of a kind that has none of its own.
    pub const fn enemy(&self, kind: EnemyKind) -> EnemyTuning {
        kind.pick(self.giant, self.warlock, self.archer)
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

settings! {
    /// The numbers and the magic of an enemy (`pc_4`), in the units of [`Tuning`].
    ///
    /// ```
    /// use kata_games::platformer::{EnemyKind, EnemyTuning, Magic};
    ///
    /// let boss = EnemyTuning::of(EnemyKind::Giant)
    ///     .with_health(40)
    ///     .with_magic(Some(Magic::Paralysis { ticks: 30 }));
    /// assert!(boss.is_powerful());
    /// ```
    EnemyTuning,
    /// The default numbers of a kind.
    pub fn of(kind: EnemyKind) {
        /// Its full health. At least 1.
        health, with_health = kind.pick(14, 7, 4), POSITIVE;
        /// How fast it walks.
        speed, with_speed = kind.pick(36, 44, 60);
        /// The damage of its attack. At least 2 if that is powerful, so that a shield can lessen it.
        damage, with_damage = kind.pick(4, 1, 2);
        /// It attacks when the gap to the player is less than this. A blow hits this far. For one
        /// that aims, the gap up or down counts too.
        reach, with_reach = kind.pick(1152, 5632, 6144);
        /// It backs away when the gap to the player is less than this.
        keep_away, with_keep_away = kind.pick(0, 0, 3072);
        /// How long it shows that an attack is coming. At least 1.
        wind_up_ticks, with_wind_up_ticks = kind.pick(40, 34, 30), POSITIVE;
        /// How long it stands still after an attack. At least 1.
        recovery_ticks, with_recovery_ticks = kind.pick(56, 74, 50), POSITIVE;
        /// How long the sword stops it. With zero, a hit does not even interrupt its attack.
        stagger_ticks, with_stagger_ticks = kind.pick(0, 16, 16);
        /// How far the sword pushes it.
        knock_back, with_knock_back = kind.pick(0, 256, 256);
        /// How fast its arrow or spell flies. At least 1. A giant has neither.
        projectile_speed, with_projectile_speed = kind.pick(192, 96, 192), POSITIVE;
        /// How far its arrow or spell flies. At least 1.
        projectile_range, with_projectile_range = kind.pick(12288, 8192, 12288), POSITIVE;
        /// How long it takes to disappear once defeated. At least 1.
        dying_ticks, with_dying_ticks = kind.pick(48, 30, 30), POSITIVE;
        /// What defeating it adds to the score.
        points, with_points = kind.pick(300, 200, 100);
    }
    and {
        powerful: bool = kind.pick(true, false, false);
        magic: Option<Magic> = kind.pick(None, Some(Magic::Paralysis { ticks: 75 }), None);
    }
}

impl EnemyKind {
    /// This kind's column in the table of defaults above.
    const fn pick<T: Copy>(self, giant: T, warlock: T, archer: T) -> T {
        match self {
            Self::Giant => giant,
            Self::Warlock => warlock,
            Self::Archer => archer,
        }
    }
}

impl EnemyTuning {
    /// Whether its attack is too powerful to block, so that the shield only lessens it.
    pub const fn is_powerful(&self) -> bool {
        self.powerful
    }

    /// Changes whether it [`is_powerful`](Self::is_powerful).
    #[must_use]
    pub const fn with_powerful(mut self, powerful: bool) -> Self {
        self.powerful = powerful;
        self
    }

    /// The magic that its attack carries, if any.
    pub const fn magic(&self) -> Option<Magic> {
        self.magic
    }

    /// Changes its [`magic`](Self::magic).
    #[must_use]
    pub const fn with_magic(mut self, magic: Option<Magic>) -> Self {
        self.magic = magic;
        self
    }

    pub(super) fn check(&self) -> Result<(), EntryError> {
        self.check_ranges()?;
        if self.powerful {
            check_range("damage", self.damage, 2..=u16::MAX)?;
        }
        match self.magic {
            Some(Magic::Paralysis { ticks }) => check_range("ticks", ticks, POSITIVE),
            None => Ok(()),
        }
    }
}

/// What an enemy's attack does besides damage, unless it is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Magic {
    /// The player can do nothing for a while.
    Paralysis {
        /// For how long. At least 1.
        ticks: u16,
    },
}
