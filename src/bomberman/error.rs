//! Why a game says no.

use super::action::Action;
use super::bomber::BomberId;
use crate::position::Position;

/// Why a tick is not played. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// There is not one action for each bomber, living or dead.
    #[error("a tick takes one action for each bomber: {expected} in this game, not {found}")]
    WrongNumberOfActions {
        /// The number of bombers.
        expected: usize,
        /// The number of actions.
        found: usize,
    },
    /// The game has fewer bombers than that.
    #[error("this game has no {0}")]
    UnknownBomber(BomberId),
    /// The bomber cannot do that now.
    #[error("{bomber} cannot {action}: {reason}")]
    Refused {
        /// Who.
        bomber: BomberId,
        /// What.
        action: Action,
        /// Why not.
        reason: Refusal,
    },
}

/// Why one bomber cannot do something. Where several reasons hold, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Refusal {
    /// He is dead. A tick does not report this: it ignores his action.
    #[error("he is dead")]
    Dead,
    /// He has no power that lets him jump, or none that lets him throw.
    #[error("he does not have the power")]
    MissingPower,
    /// He has as many live bombs as his capacity.
    #[error("he has no bomb left")]
    NoBombLeft,
    /// He has only Bagulaa's power, and the last bomb that he threw has not exploded.
    #[error("the bomb that he threw is still live")]
    ThrownBombLive,
    /// There is a bomb on his cell, and for a throw, no other cell to land on.
    #[error("a bomb is already there")]
    BombAlreadyThere,
    /// The neighbouring cell is not a wall, or is off the board.
    #[error("there is no wall to jump")]
    NothingToJump,
}

/// Why a position cannot be set up. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game has fewer bombers than that.
    #[error("this game has no {0}")]
    UnknownBomber(BomberId),
    /// The bomb's owner has as many live bombs as his capacity.
    #[error("{0} has no bomb left")]
    NoBombLeft(BomberId),
    /// The bomb was thrown, and its owner's powers allow no more of those.
    #[error("{0} would have more thrown bombs live than his powers allow")]
    TooManyThrown(BomberId),
    /// The bomb's fuse is 0.
    #[error("the bomb at {0} needs a fuse of at least 1 tick")]
    ZeroFuse(Position),
    /// The bomb would be off the board.
    #[error("the bomb at {0} is off the board")]
    OffTheBoard(Position),
    /// The bomb would be inside a wall.
    #[error("the bomb at {0} is inside a wall")]
    InsideWall(Position),
    /// The cell has a bomb.
    #[error("there is already a bomb at {0}")]
    BombAlreadyThere(Position),
}
