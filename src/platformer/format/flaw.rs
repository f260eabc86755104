//! Why a stored world is refused.

use std::fmt;
use std::ops::RangeInclusive;

use crate::platformer::level::{EnemyId, ItemId};
use crate::platformer::world::ProjectileId;

/// A state that play could not have led to.
#[derive(Debug, thiserror::Error)]
#[error("{who} {flaw}")]
pub(super) struct Unsound {
    who: Who,
    flaw: Flaw,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Who {
    World,
    Player,
    Enemy(EnemyId),
    Projectile(ProjectileId),
    Item(ItemId),
    Scene,
}

impl Who {
    pub(super) fn has(self, flaw: Flaw) -> Unsound {
        Unsound { who: self, flaw }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World => f.write_str("the world"),
            Self::Player => f.write_str("the player"),
            Self::Enemy(id) => write!(f, "the enemy with id {}", id.index()),
            Self::Projectile(id) => write!(f, "the projectile with id {}", id.number()),
            Self::Item(id) => write!(f, "the item with id {}", id.index()),
            Self::Scene => f.write_str("the scene"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("lists {found} {what}, and its level has {expected}")]
    Miscounted {
        what: &'static str,
        found: usize,
        expected: usize,
    },
    #[error("has {what} {value}, which must be from {} to {}", range.start(), range.end())]
    OutOfRange {
        what: &'static str,
        value: i32,
        range: RangeInclusive<i32>,
    },
    #[error("has a timer of {0} ticks, which the level does not allow")]
    WrongDuration(u16),
    #[error("has a box of the wrong size")]
    WrongSize,
    #[error("is outside the level")]
    OutsideLevel,
    #[error("is inside a solid")]
    InsideSolid,
    #[error("is inside the player")]
    InsidePlayer,
    #[error("is alive on spikes or below the level")]
    SurvivedHazard,
    #[error("is dead with health, or alive with none")]
    NeitherDeadNorAlive,
    #[error("is wrong about being on the ground")]
    WrongFooting,
    #[error("has a power that is from no orb that was picked up")]
    UnearnedPower,
    #[error("has no archer or warlock for a shooter")]
    NoShooter,
    #[error("is out of the order of firing")]
    OutOfOrder,
    #[error("cannot be hidden, lying or taken as it is said to be")]
    WrongPresence,
    #[error("is not in the level")]
    Unknown,
    #[error("is not a checkpoint")]
    NotACheckpoint,
    #[error("is playing, but is not marked as seen, or the player is dead or has left")]
    CannotBePlaying,
    #[error("is complete, but the player is not alive in an open door")]
    NotAtTheDoor,
}

pub(super) fn ensure(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

pub(super) fn ensure_within(
    what: &'static str,
    value: impl Into<i32>,
    least: i32,
    most: impl Into<i32>,
) -> Result<(), Flaw> {
    let (value, range) = (value.into(), least..=most.into());
    ensure(
        range.contains(&value),
        Flaw::OutOfRange { what, value, range },
    )
}
