//! Where a game stands, and how it ended.

use std::fmt;

/// Where a game stands. It only ever moves forward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// Characters may join, and the game may start.
    #[default]
    Setup,
    /// Characters may act.
    Playing,
    /// A side has nobody left, and every action is refused.
    Over(Outcome),
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// No zombie is left.
    SurvivorsWon,
    /// No survivor is left.
    ZombiesWon,
    /// The game started with nobody in it.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SurvivorsWon => "the survivors won",
            Self::ZombiesWon => "the zombies won",
            Self::Draw => "nobody won",
        })
    }
}
