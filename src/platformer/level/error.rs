//! Why a level is refused.

use std::fmt;
use std::ops::RangeInclusive;

use super::map::{EnemyKind, MAX_ENTRIES, MapError, Tile};
use crate::position::Position;

/// Why a [`Level`](super::Level) cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// Its map is wrong.
    #[error(transparent)]
    Map(#[from] MapError),
    /// Something that was added to the map is wrong.
    #[error("{entry}: {cause}")]
    Entry {
        /// Which addition.
        entry: Entry,
        /// What is wrong with it.
        cause: EntryError,
    },
}

/// Something given to a [`LevelBuilder`](super::LevelBuilder). An index counts the calls of that
/// one method, from 0. Messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// The tuning.
    Tuning,
    /// The tuning's numbers for a kind of enemy.
    KindTuning(EnemyKind),
    /// The number of keys that the door needs.
    KeysNeeded,
    /// An orb's power.
    Orb(usize),
    /// An enemy's name.
    EnemyName(usize),
    /// An enemy's own numbers.
    EnemyTuning(usize),
    /// A challenge.
    Challenge(usize),
    /// A scene.
    Scene(usize),
    /// A sign.
    Sign(usize),
    /// A marker.
    Marker(usize),
}

impl Entry {
    pub(super) fn refused(self, cause: EntryError) -> LevelError {
        LevelError::Entry { entry: self, cause }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, index) = match *self {
            Self::Tuning => return f.write_str("tuning"),
            Self::KindTuning(kind) => return write!(f, "{kind} tuning"),
            Self::KeysNeeded => return f.write_str("door"),
            Self::Orb(index) => ("orb", index),
            Self::EnemyName(index) => ("enemy name", index),
            Self::EnemyTuning(index) => ("enemy tuning", index),
            Self::Challenge(index) => ("challenge", index),
            Self::Scene(index) => ("scene", index),
            Self::Sign(index) => ("sign", index),
            Self::Marker(index) => ("marker", index),
        };
        write!(f, "{noun} {}", index.saturating_add(1))
    }
}

/// What is wrong with an [`Entry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError {
    /// A position, or a corner of a zone, is not on the map.
    #[error("{at} is outside the map")]
    OutsideMap {
        /// That position.
        at: Position,
    },
    /// The map does not have the thing that the entry describes at its position.
    #[error("there is no {expected} at {at}, where the map has {:?}", found.symbol())]
    WrongTile {
        /// That position.
        at: Position,
        /// `"orb"`, `"key"` or `"enemy"`.
        expected: &'static str,
        /// What is there.
        found: Tile,
    },
    /// An earlier entry of the same sort has the same position.
    #[error("an earlier entry already describes {at}")]
    Repeated {
        /// That position.
        at: Position,
    },
    /// A name is empty, or only white space.
    #[error("the name is blank")]
    BlankName,
    /// Two enemies, or two scenes, have the same name.
    #[error("the name {name:?} is already taken")]
    NameTaken {
        /// That name.
        name: String,
    },
    /// A challenge names an enemy that the level does not have.
    #[error("no enemy is named {name:?}")]
    UnknownEnemy {
        /// That name.
        name: String,
    },
    /// The challenge is to defeat all enemies, and there are none.
    #[error("the map has no enemies to defeat")]
    NoEnemies,
    /// The door could never open.
    #[error("it needs more keys ({needed}) than the map has ({present})")]
    TooFewKeys {
        /// The keys that the door needs.
        needed: u16,
        /// The keys on the map.
        present: u16,
    },
    /// A number is one with which the game cannot be played by its rules.
    #[error("{setting} is {value}, and must be from {min} to {max}")]
    OutOfRange {
        /// The setting's name.
        setting: &'static str,
        /// Its value.
        value: u16,
        /// The least it may be.
        min: u16,
        /// The most it may be.
        max: u16,
    },
    /// There are more than 10,000 entries of this sort.
    #[error("a level has at most {MAX_ENTRIES} of these")]
    TooMany,
}

pub(super) const POSITIVE: RangeInclusive<u16> = 1..=u16::MAX;

pub(super) fn check_range(
    setting: &'static str,
    value: u16,
    range: RangeInclusive<u16>,
) -> Result<(), EntryError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(EntryError::OutOfRange {
        setting,
        value,
        min,
        max,
    })
}
