//! Two against two.

use std::fmt;

use super::bomber_id::BomberId;

/// A side in a game [with teams](super::Rules::with_teams).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Team {
    /// Bombers 1 and 3.
    Odd,
    /// Bombers 2 and 4.
    Even,
}

impl BomberId {
    /// The side that he is on, where there are teams.
    pub fn team(self) -> Team {
        match self {
            Self::ONE | Self::THREE => Team::Odd,
            Self::TWO | Self::FOUR => Team::Even,
        }
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Odd => "the team of bombers 1 and 3",
            Self::Even => "the team of bombers 2 and 4",
        })
    }
}
