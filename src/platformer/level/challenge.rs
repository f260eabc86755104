//! What a key can be hidden behind.

use super::{EnemyId, ItemId, Zone};
use crate::checksum::{Digest, Encode};

/// What the player must do for a hidden key to appear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Challenge {
    /// Enter a zone.
    Reach(Zone),
    /// Defeat the enemy with this name.
    Defeat(String),
    /// Defeat every enemy of the level.
    DefeatAll,
}

impl Encode for Challenge {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::Reach(zone) => (0_u8, zone).encode(digest),
            Self::Defeat(name) => (1_u8, name).encode(digest),
            Self::DefeatAll => 2_u8.encode(digest),
        }
    }
}

/// A challenge whose key and enemy have been looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HiddenKey {
    pub(crate) key: ItemId,
    pub(crate) goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Reach(Zone),
    Defeat(EnemyId),
    DefeatAll,
}
