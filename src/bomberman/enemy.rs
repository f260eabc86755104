//! Those whose touch kills a bomber.

use std::fmt;

use super::power::Power;
use crate::position::Position;

/// A common enemy, or one of the three bosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EnemyKind {
    /// `e`, who drops nothing.
    Common,
    /// `B`, who drops [`Power::Throw`].
    Bagulaa,
    /// `J`, who drops [`Power::Jump`].
    ProtoMaxJr,
    /// `U`, who drops [`Power::Units`].
    ProtoMaxUnits,
    // A new kind goes last. The compiler does not ask for it in `ALL` and in board.rs's `NOTATION`.
}

impl EnemyKind {
    pub(super) const ALL: [Self; 4] = [
        Self::Common,
        Self::Bagulaa,
        Self::ProtoMaxJr,
        Self::ProtoMaxUnits,
    ];

    /// The power that he leaves where he dies (`b3_1`, `b4_1`, `b5_1`).
    pub fn power(self) -> Option<Power> {
        match self {
            Self::Common => None,
            Self::Bagulaa => Some(Power::Throw),
            Self::ProtoMaxJr => Some(Power::Jump),
            Self::ProtoMaxUnits => Some(Power::Units),
        }
    }
}

impl fmt::Display for EnemyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Common => "an enemy",
            Self::Bagulaa => "Bagulaa",
            Self::ProtoMaxJr => "Proto Max Jr.",
            Self::ProtoMaxUnits => "Proto-Max Units",
        })
    }
}

/// A living enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "SavedEnemy", deny_unknown_fields))]
pub struct Enemy {
    pub(super) kind: EnemyKind,
    pub(super) position: Position,
}

impl Enemy {
    /// Who he is.
    pub fn kind(&self) -> EnemyKind {
        self.kind
    }

    /// Where he stands.
    pub fn position(&self) -> Position {
        self.position
    }
}
