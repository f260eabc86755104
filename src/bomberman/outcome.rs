//! How a game ends.

use std::fmt;

use super::bomber_id::BomberId;
use super::team::Team;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Outcome {
    /// Of several bombers, only this one lives.
    Won(BomberId),
    /// The last of several bombers died in one tick, or the tick limit was reached.
    Draw,
    /// The lone bomber died.
    Lost,
    /// All who live are of this team, whose dead share the win.
    TeamWon(Team),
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
