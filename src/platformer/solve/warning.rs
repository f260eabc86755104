//! What is likely a mistake, even in a level that can be finished.

use std::fmt;

use super::bound::Bound;
use super::trap::traps;
use super::unsolved::Whereabouts;
use crate::platformer::{EnemyKind, Item, ItemKind, Level, Position, Zone};

/// One of the [`Level::warnings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// He can get into a place in which there is nothing to do but restart, unless he brings a power.
    Trap {
        /// It holds all the tiles of that place in which he can stand.
        zone: Zone,
    },
    /// The same, but with a door, for which he may have left a key behind.
    ShutOut {
        /// It holds all the tiles of that place in which he can stand.
        zone: Zone,
    },
    /// A key, an orb or a checkpoint is certainly out of his reach.
    OutOfReach {
        /// The item.
        item: Item,
    },
    /// An enemy starts over spikes or a pit.
    EnemyFalls {
        /// What it is.
        kind: EnemyKind,
        /// Where it starts.
        post: Position,
    },
}

impl Warning {
    /// The tiles that it is about.
    pub fn zone(&self) -> Zone {
        match *self {
            Self::Trap { zone } | Self::ShutOut { zone } => zone,
            Self::OutOfReach { item } => item.position().into(),
            Self::EnemyFalls { post, .. } => post.into(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let there = Whereabouts(self.zone());
        match self {
            Self::Trap { .. } => write!(
                f,
                "he can get into the place {there}, and neither leave it nor die there"
            ),
            Self::ShutOut { .. } => write!(
                f,
                "he can get into the place {there} with too few keys, and neither go back nor die there"
            ),
            Self::OutOfReach { item } => {
                let item = match item.kind() {
                    ItemKind::Key => "key",
                    ItemKind::Orb(_) => "orb",
                    ItemKind::Checkpoint => "checkpoint",
                };
                write!(f, "he cannot reach the {item} {there}")
            }
            Self::EnemyFalls { kind, .. } => {
                write!(f, "the {kind} {there} falls to its death unaided")
            }
        }
    }
}

pub(super) fn of(level: &Level) -> Vec<Warning> {
    let bound = Bound::of(level);
    let items = level
        .items()
        .iter()
        .filter(|item| !bound.reach.touches(item.position()));
    let enemies = level
        .enemies()
        .iter()
        .zip(&bound.beats)
        .filter(|(_, beat)| beat.walk.is_none());
    traps(&bound)
        .chain(items.map(|&item| Warning::OutOfReach { item }))
        .chain(enemies.map(|(post, _)| Warning::EnemyFalls {
            kind: post.kind(),
            post: post.position(),
        }))
        .collect()
}
