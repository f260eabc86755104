//! The enemies as a level describes them.

use std::fmt;

use super::settings::{ANY, POSITIVE, check_range, settings};
use super::{EnemyId, EntryError};
use crate::position::Position;

/// What an enemy is (`pc_3`), which decides its size, its weapon and its default numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EnemyKind {
    /// Slow and strong, with a blow too powerful to block.
    Giant,
    /// Casts a slow spell that paralyses.
    Warlock,
    /// Keeps its distance and shoots arrows.
    Archer,
}

impl EnemyKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Giant, Self::Warlock, Self::Archer];
}

impl fmt::Display for EnemyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Giant => "giant",
            Self::Warlock => "warlock",
            Self::Archer => "archer",
        })
    }
}

/// What an enemy's attack does besides damage, unless it is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Magic {
    /// The player can do nothing for a while.
    Paralysis {
        /// For how long. At least 1.
        ticks: u16,
    },
}

settings! {
    /// The numbers and the magic of an enemy (`pc_4`), in the units of [`Tuning`](super::Tuning).
    ///
    /// ```
    /// use kata_games::platformer::{EnemyKind, EnemyTuning, Magic};
    ///
    /// let boss = EnemyTuning::of(EnemyKind::Giant)
    ///     .with_health(40)
    ///     .with_magic(Some(Magic::Paralysis { ticks: 30 }));
    /// assert!(boss.is_powerful());
    /// ```
    EnemyTuning {
        /// Its full health. At least 1.
        health, with_health: POSITIVE;
        /// How fast it walks.
        speed, with_speed: ANY;
        /// The damage of its attack. At least 2 if that is powerful, so that a shield can lessen it.
        damage, with_damage: ANY;
        /// It attacks when the gap to the player is less than this. A blow hits this far. For one
        /// that aims, the gap up or down counts too.
        reach, with_reach: ANY;
        /// It backs away when the gap to the player is less than this.
        keep_away, with_keep_away: ANY;
        /// How long it shows that an attack is coming. At least 1.
        wind_up_ticks, with_wind_up_ticks: POSITIVE;
        /// How long it stands still after an attack. At least 1.
        recovery_ticks, with_recovery_ticks: POSITIVE;
        /// How long the sword stops it. With zero, a hit does not even interrupt its attack.
        stagger_ticks, with_stagger_ticks: ANY;
        /// How far the sword pushes it.
        knock_back, with_knock_back: ANY;
        /// How fast its arrow or spell flies. At least 1. A giant has neither.
        projectile_speed, with_projectile_speed: POSITIVE;
        /// How far its arrow or spell flies. At least 1.
        projectile_range, with_projectile_range: POSITIVE;
        /// How long it takes to disappear once defeated. At least 1.
        dying_ticks, with_dying_ticks: POSITIVE;
        /// What defeating it adds to the score.
        points, with_points: ANY;
    }
    and {
        powerful: bool,
        magic: Option<Magic>,
    }
}

impl EnemyTuning {
    const GIANT: Self = Self {
        health: 14,
        speed: 36,
        damage: 4,
        reach: 1152,
        keep_away: 0,
        wind_up_ticks: 40,
        recovery_ticks: 56,
        stagger_ticks: 0,
        knock_back: 0,
        dying_ticks: 48,
        points: 300,
        powerful: true,
        ..Self::ARCHER
    };

    const WARLOCK: Self = Self {
        health: 7,
        speed: 44,
        damage: 1,
        reach: 5632,
        keep_away: 0,
        wind_up_ticks: 34,
        recovery_ticks: 74,
        projectile_speed: 96,
        projectile_range: 8192,
        points: 200,
        magic: Some(Magic::Paralysis { ticks: 75 }),
        ..Self::ARCHER
    };

    const ARCHER: Self = Self {
        health: 4,
        speed: 60,
        damage: 2,
        reach: 6144,
        keep_away: 3072,
        wind_up_ticks: 30,
        recovery_ticks: 50,
        stagger_ticks: 16,
        knock_back: 256,
        projectile_speed: 192,
        projectile_range: 12288,
        dying_ticks: 30,
        points: 100,
        powerful: false,
        magic: None,
    };

    /// The default numbers of a kind.
    pub const fn of(kind: EnemyKind) -> Self {
        match kind {
            EnemyKind::Giant => Self::GIANT,
            EnemyKind::Warlock => Self::WARLOCK,
            EnemyKind::Archer => Self::ARCHER,
        }
    }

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

/// An enemy as the level places it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EnemyPost {
    pub(super) id: EnemyId,
    pub(super) kind: EnemyKind,
    pub(super) position: Position,
    pub(super) name: Option<String>,
    pub(super) tuning: EnemyTuning,
}

impl EnemyPost {
    /// Its id.
    pub fn id(&self) -> EnemyId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> EnemyKind {
        self.kind
    }

    /// Where it starts, and where it is again when the player restarts after a death.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Its name, if the level gave it one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its own numbers, or else those of its kind.
    pub fn tuning(&self) -> &EnemyTuning {
        &self.tuning
    }
}
