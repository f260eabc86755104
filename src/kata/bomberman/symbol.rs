//! What can stand on a cell.

use super::direction::Offset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Bomberman,
    Empty,
    Steel,
    Melamine,
    /// An ordinary one, who drops no power.
    Enemy,
    Bagulaa,
    ProtoMaxJr,
    ProtoMaxUnits,
}

/// A symbol and the cell that it stands on.
pub(super) type Thing = (Symbol, Offset);

impl Symbol {
    pub(super) fn is_wall(self) -> bool {
        matches!(self, Self::Steel | Self::Melamine)
    }

    pub(super) fn is_boss(self) -> bool {
        matches!(self, Self::Bagulaa | Self::ProtoMaxJr | Self::ProtoMaxUnits)
    }

    /// As an adapter reads it on a board.
    pub(super) fn drawn(self) -> char {
        match self {
            Self::Bomberman => '@',
            Self::Empty => '.',
            Self::Steel => '#',
            Self::Melamine => '+',
            Self::Enemy => 'e',
            Self::Bagulaa => 'B',
            Self::ProtoMaxJr => 'J',
            Self::ProtoMaxUnits => 'U',
        }
    }
}
