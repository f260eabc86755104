//! What a key can be hidden behind.

use super::{EnemyId, ItemId, Zone};

/// What the player must do for a hidden key to appear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Challenge {
    /// Enter a zone.
    Reach(Zone),
    /// Defeat the enemy with this name.
    Defeat(String),
    /// Defeat every enemy of the level.
    DefeatAll,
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
