//! Why there is no route to show.

use std::fmt;

use crate::platformer::{EnemyKind, Position, Zone};

/// Why [`Level::solve`](crate::platformer::Level::solve) has no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Unsolved {
    /// Nobody can finish the level.
    #[error("the level is impossible: {0}")]
    Impossible(Obstacle),
    /// The budget is spent. The level may or may not be possible.
    #[error("the search gave up {0}")]
    GaveUp(Headway),
}

impl Unsolved {
    /// Whether it is certain that nobody can finish the level.
    pub fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible(_))
    }
}

/// What makes a level impossible. Of several such things it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// No door can be reached.
    #[error("he cannot reach the door at {door}")]
    Door {
        /// The first of them.
        door: Position,
    },
    /// A key cannot be reached.
    #[error("he cannot reach the key at {key}")]
    Key {
        /// The key.
        key: Position,
    },
    /// A key cannot be brought to a door.
    #[error("from the key at {key} he can neither get to a door nor die")]
    NoWayBack {
        /// The key.
        key: Position,
    },
    /// The zone of a challenge cannot be reached.
    #[error("he cannot reach the zone {}, which reveals the key at {key}", Whereabouts(*zone))]
    Zone {
        /// The zone.
        zone: Zone,
        /// The key that stays hidden.
        key: Position,
    },
    /// The enemy of a challenge cannot be reached, or cannot be harmed.
    #[error("he cannot defeat the {kind} at {post}, which holds back the key at {key}")]
    Enemy {
        /// What it is.
        kind: EnemyKind,
        /// Where it starts.
        post: Position,
        /// The key that stays hidden.
        key: Position,
    },
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Headway {
    pub(super) ticks_searched: u64,
    pub(super) position: Position,
    pub(super) keys: u16,
    pub(super) keys_needed: u16,
}

impl Headway {
    /// How much of the budget is spent.
    pub fn ticks_searched(self) -> u64 {
        self.ticks_searched
    }

    /// Where the best attempt so far has brought him.
    pub fn position(self) -> Position {
        self.position
    }

    /// The keys that he has there.
    pub fn keys(self) -> u16 {
        self.keys
    }
}

impl fmt::Display for Headway {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ticks, position) = (self.ticks_searched, self.position);
        write!(f, "after {ticks} ticks: he got as far as {position}")?;
        match self.keys_needed {
            0 => Ok(()),
            needed => write!(f, ", with {} of {needed} keys", self.keys),
        }
    }
}

/// Where a zone is, in words.
pub(super) struct Whereabouts(pub(super) Zone);

impl fmt::Display for Whereabouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match <[Position; 2]>::from(self.0) {
            [first, last] if first == last => write!(f, "at {first}"),
            [first, last] => write!(f, "from {first} to {last}"),
        }
    }
}
