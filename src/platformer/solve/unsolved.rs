//! Why there is no route to show.

use std::fmt;

use crate::platformer::{EnemyKind, Position, World, Zone};

/// Why [`Level::solve`](crate::platformer::Level::solve) has no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unsolved {
    /// Nobody can finish the level.
    Impossible(Obstacle),
    /// The budget is spent, or the level has markers and needs its host's rules. It may or may not
    /// be possible.
    GaveUp(Headway),
}

impl Unsolved {
    /// Whether it is certain that nobody can finish the level.
    pub fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible(_))
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LEFT_OUT: &str = "the host's rules for the markers were left out";
        match self {
            Self::Impossible(obstacle) => write!(f, "the level is impossible: {obstacle}"),
            Self::GaveUp(headway) => match headway.missing_host {
                None => write!(f, "the search gave up {headway}"),
                Some(MissingHost::MayHelp) => write!(f, "the search gave up {headway}; {LEFT_OUT}"),
                Some(MissingHost::IsNeeded(obstacle)) => {
                    write!(f, "{LEFT_OUT}, and without them {obstacle}")
                }
            },
        }
    }
}

impl std::error::Error for Unsolved {}

/// What makes a level impossible. Of several such things it is the first.
///
/// A `stopped_at` is the tile nearest to the goal in which he may be able to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// No door can be reached.
    #[error("he cannot reach the door at {door}: he is stopped at {stopped_at}")]
    Door {
        /// The first of them.
        door: Position,
        /// How near he gets.
        stopped_at: Position,
    },
    /// A key cannot be reached.
    #[error("he cannot reach the key at {key}: he is stopped at {stopped_at}")]
    Key {
        /// The key.
        key: Position,
        /// How near he gets.
        stopped_at: Position,
    },
    /// A key cannot be brought to a door.
    #[error("from the key at {key} he can neither get to a door nor die")]
    NoWayBack {
        /// The key.
        key: Position,
    },
    /// The zone of a challenge cannot be reached.
    #[error(
        "he cannot reach the zone {}, which reveals the key at {key}: he is stopped at {stopped_at}",
        Whereabouts(*zone)
    )]
    Zone {
        /// The zone.
        zone: Zone,
        /// The key that stays hidden.
        key: Position,
        /// How near he gets.
        stopped_at: Position,
    },
    /// The enemy of a challenge cannot be reached.
    #[error(
        "he cannot defeat the {kind} at {post}, which holds back the key at {key}: he is stopped at {stopped_at}"
    )]
    Enemy {
        /// What it is.
        kind: EnemyKind,
        /// Where it starts.
        post: Position,
        /// The key that stays hidden.
        key: Position,
        /// How near he gets.
        stopped_at: Position,
    },
    /// The enemy of a challenge can be neither wounded nor pushed to its death.
    #[error(
        "he cannot defeat the {kind} at {post}, which holds back the key at {key}: his sword does no damage"
    )]
    Invincible {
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
    ticks_searched: u64,
    position: Position,
    keys: u16,
    keys_needed: u16,
    missing_host: Option<MissingHost>,
}

/// What is known of a level with markers that was not solved without its host's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MissingHost {
    MayHelp,
    IsNeeded(Obstacle),
}

impl Headway {
    pub(super) fn of(best: &World, ticks_searched: u64) -> Self {
        Self {
            ticks_searched,
            position: last_tile(best),
            keys: best.statistics().keys(),
            keys_needed: best.level().keys_needed(),
            missing_host: None,
        }
    }

    pub(super) fn lacking(mut self, host: MissingHost) -> Unsolved {
        self.missing_host = Some(host);
        Unsolved::GaveUp(self)
    }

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

/// The tile that he is in or, after a fall, the one by which he left the map.
pub(super) fn last_tile(world: &World) -> Position {
    let Position { x, y } = world.player().tile();
    Position::new(x, y.min(world.level().map().height() - 1))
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
