//! What a tick caused, and how a game ends.

use std::fmt;

use super::action::{Action, Refusal};
use super::bomber::{BomberId, BomberSet, Team};
use super::enemy::EnemyKind;
use super::power::Power;
use crate::position::Position;

/// Something that happened in a tick. It prints as a readable line.
///
/// Waiting and a blocked move change nothing, and have no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Event {
    /// A bomber could not do as he was told, and waited.
    Refused {
        /// Who.
        bomber: BomberId,
        /// What.
        action: Action,
        /// Why not.
        reason: Refusal,
    },
    /// A bomber dropped a bomb.
    BombDropped {
        /// Who.
        bomber: BomberId,
        /// Where.
        at: Position,
    },
    /// A bomber threw a bomb.
    BombThrown {
        /// Who.
        bomber: BomberId,
        /// Where he stood.
        from: Position,
        /// Where it landed.
        to: Position,
    },
    /// A bomber went to a neighbouring cell.
    Moved {
        /// Who.
        bomber: BomberId,
        /// The cell that he left.
        from: Position,
        /// The cell that he entered.
        to: Position,
    },
    /// A bomber jumped over walls.
    Jumped {
        /// Who.
        bomber: BomberId,
        /// The cell that he left.
        from: Position,
        /// The cell that he landed on.
        to: Position,
    },
    /// A roaming enemy went to a neighbouring cell.
    EnemyMoved {
        /// Who.
        enemy: EnemyKind,
        /// The cell that he left.
        from: Position,
        /// The cell that he entered.
        to: Position,
    },
    /// A bomber took a power off the floor, even if it added nothing.
    PowerTaken {
        /// Who.
        bomber: BomberId,
        /// What.
        power: Power,
        /// Where.
        at: Position,
    },
    /// A bomb exploded. [`Game::blasted_cells`](super::Game::blasted_cells) has what it reached.
    BombExploded {
        /// Whose.
        owner: BomberId,
        /// Where.
        at: Position,
    },
    /// A bomber died.
    BomberDied {
        /// Who.
        bomber: BomberId,
        /// Where.
        at: Position,
        /// Of what.
        cause: Hazard,
    },
    /// A blast, a flame or the collapse killed an enemy.
    EnemyKilled {
        /// Who.
        enemy: EnemyKind,
        /// Where.
        at: Position,
    },
    /// A blast broke a melamine wall.
    WallBroken {
        /// Where.
        at: Position,
    },
    /// A dead boss or a broken wall left a power.
    PowerAppeared {
        /// What.
        power: Power,
        /// Where.
        at: Position,
    },
    /// The last enemy was killed. The game goes on.
    Cleared,
    /// The game ended. This is the last event.
    Ended {
        /// How.
        outcome: Outcome,
    },
    /// A bomber kicked a bomb.
    BombKicked {
        /// Who.
        bomber: BomberId,
        /// The cell that it left.
        from: Position,
        /// The cell that it entered, which is the same if it was kicked straight back as it came.
        to: Position,
    },
    /// A bomb slid on to a neighbouring cell.
    BombSlid {
        /// The cell that it left.
        from: Position,
        /// The cell that it entered.
        to: Position,
    },
    /// A blast destroyed a power.
    PowerBurned {
        /// What.
        power: Power,
        /// Where.
        at: Position,
    },
    /// A ring of the board turned to steel, and its bombs, flames and powers vanished.
    RingFell {
        /// Which, counted from 1 at the edge.
        ring: u16,
    },
}

/// What can kill a bomber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Hazard {
    /// An enemy whom he met, or swapped cells with.
    Enemy(EnemyKind),
    /// A blast that reached him.
    Blast,
    /// A flame that he entered.
    Flame,
    /// The ring that he stood on, which turned to steel.
    Collapse,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Outcome {
    /// Of several bombers, only this one lives.
    Won(BomberId),
    /// The last of several bombers died in one tick, or the tick limit was reached.
    /// [`Game::has_timed_out`](super::Game::has_timed_out) tells which.
    Draw,
    /// The lone bomber died.
    Lost,
    /// All who live are of this team, whose dead share the win.
    TeamWon(Team),
}

/// How a game ended for one bomber: see [`Game::outcome_for`](super::Game::outcome_for). With
/// teams, it is the same for both of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BomberOutcome {
    /// He is the only one left, or his team is.
    Won,
    /// He is dead and a rival is not, or he had no rival.
    Lost,
    /// Of several bombers, none lives.
    AllDied,
    /// He was still in the game at the tick limit.
    TimedOut,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused {
                bomber,
                action,
                reason,
            } => write!(f, "{bomber} could not {action}: {reason}"),
            Self::BombDropped { bomber, at } => write!(f, "{bomber} dropped a bomb at {at}"),
            Self::BombThrown { bomber, from, to } => {
                write!(f, "{bomber} threw a bomb from {from} to {to}")
            }
            Self::Moved { bomber, from, to } => write!(f, "{bomber} moved from {from} to {to}"),
            Self::Jumped { bomber, from, to } => write!(f, "{bomber} jumped from {from} to {to}"),
            Self::EnemyMoved { enemy, from, to } => write!(f, "{enemy} moved from {from} to {to}"),
            Self::PowerTaken { bomber, power, at } => write!(f, "{bomber} took {power} at {at}"),
            Self::BombExploded { owner, at } => write!(f, "a bomb of {owner} exploded at {at}"),
            Self::BomberDied { bomber, at, cause } => {
                write!(f, "{bomber} was killed by {cause} at {at}")
            }
            Self::EnemyKilled { enemy, at } => write!(f, "{enemy} was killed at {at}"),
            Self::WallBroken { at } => write!(f, "a wall broke at {at}"),
            Self::PowerAppeared { power, at } => write!(f, "{power} appeared at {at}"),
            Self::Cleared => f.write_str("the board was cleared of enemies"),
            Self::Ended { outcome } => outcome.fmt(f),
            Self::BombKicked { bomber, from, to } => {
                write!(f, "{bomber} kicked a bomb from {from} to {to}")
            }
            Self::BombSlid { from, to } => write!(f, "a bomb slid from {from} to {to}"),
            Self::PowerBurned { power, at } => write!(f, "{power} burned at {at}"),
            Self::RingFell { ring } => write!(f, "ring {ring} turned to steel"),
        }
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enemy(enemy) => enemy.fmt(f),
            Self::Blast => f.write_str("a blast"),
            Self::Flame => f.write_str("a flame"),
            Self::Collapse => f.write_str("the collapse"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(winner) => write!(f, "{winner} won"),
            Self::Draw => f.write_str("the game was drawn"),
            Self::Lost => f.write_str("the game was lost"),
            Self::TeamWon(team) => write!(f, "{team} won"),
        }
    }
}

/// What the last tick has to tell.
#[derive(Default)]
pub(super) struct Log {
    pub(super) events: Vec<Event>,
    pub(super) blame: Vec<(BomberId, Event)>,
    pub(super) blasted_cells: Vec<Position>,
}

impl Log {
    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.blame.clear();
        self.blasted_cells.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    /// For an event that is a toss of a coin, on which a processor would often guess wrong.
    #[inline]
    pub(super) fn push_if(&mut self, has_happened: bool, event: Event) {
        let length = self.events.len() + usize::from(has_happened);
        self.events.push(event);
        self.events.truncate(length);
    }

    pub(super) fn push_refusal(&mut self, bomber: BomberId, action: Action, reason: Refusal) {
        self.push(Event::Refused {
            bomber,
            action,
            reason,
        });
    }

    /// For an event that the bombs of those bombers caused.
    pub(super) fn push_harm(&mut self, event: Event, culprits: BomberSet) {
        self.push(event);
        for culprit in culprits.iter() {
            self.blame.push((culprit, event));
        }
    }
}

impl Clone for Log {
    /// With room for the events of a usual tick, as a clone is made to be played.
    fn clone(&self) -> Self {
        let mut log = Self {
            events: Vec::with_capacity(self.events.len().max(16)),
            ..Self::default()
        };
        log.clone_from(self);
        log
    }

    fn clone_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
        self.blame.clone_from(&source.blame);
        self.blasted_cells.clone_from(&source.blasted_cells);
    }
}
