//! What one bomber sees, as planes of numbers, and the way back from those to a game.

mod imagine;
mod observe;
mod reading;

use super::{BomberId, Game, Position};

/// One layer of a [view](Game::observe): a `u16` for each cell of the board, in reading order.
///
/// A view has all sixteen, in the order of [`Plane::ALL`], under any rules. The first eight tell
/// what is on each cell, with 0 for nothing. Each of the others has one number in all its cells.
/// A number that does not fit shows as 65,535.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Plane {
    /// 0 floor, 1 steel, 2 melamine, 3 fog. In fog the next seven planes have 0.
    Terrain,
    /// The sum of the powers that lie there: 1 `t`, 2 `j`, 4 `u`, 8 `b`, 16 `r`, 32 `k`. A flame
    /// hides them, as melamine does.
    Powers,
    /// 1 `e`, 2 `B`, 3 `J`, 4 `U`.
    Enemy,
    /// The number of a living bomber.
    Bomber,
    /// The ticks that a bomb has left.
    BombFuse,
    /// That bomb's range.
    BombRange,
    /// The way in which it slides: 1 up, 2 down, 3 left, 4 right.
    BombHeading,
    /// The ticks for which a flame is still deadly.
    Flame,
    /// The number of the bomber who is looking.
    Viewer,
    /// The sum of those who live: 1, 2, 4 and 8 for bombers 1 to 4.
    Living,
    /// The ticks that have been played.
    Ticks,
    /// How many bombs he can place.
    BombsInHand,
    /// How many of his are on the board.
    BombsLive,
    /// How many of those he threw.
    BombsThrown,
    /// His range.
    Range,
    /// The sum of what he can do: 1 throw, 2 jump, 4 throw several, 32 kick.
    Abilities,
}

impl Plane {
    /// Every plane, in the order in which a view has them.
    pub const ALL: [Self; 16] = [
        Self::Terrain,
        Self::Powers,
        Self::Enemy,
        Self::Bomber,
        Self::BombFuse,
        Self::BombRange,
        Self::BombHeading,
        Self::Flame,
        Self::Viewer,
        Self::Living,
        Self::Ticks,
        Self::BombsInHand,
        Self::BombsLive,
        Self::BombsThrown,
        Self::Range,
        Self::Abilities,
    ];

    /// Its place in a view, from 0. Cell (x, y) is at `(index * height + y) * width + x`.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// What [`Plane::Terrain`] has where he cannot see.
const FOG: u16 = 3;

/// Why a view cannot be written, or read. The buffer and the game are left as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The game has fewer bombers than that.
    #[error("this game has no {0}")]
    UnknownBomber(BomberId),
    /// The buffer's length is not [`Game::view_len`].
    #[error("a view of this game has {expected} numbers, not {found}")]
    WrongLength {
        /// The length of a view.
        expected: usize,
        /// The length of the buffer.
        found: usize,
    },
    /// A number means nothing in its plane, or is at odds with the rules or the rest of the view.
    #[error("no game has {value} at {at} in the plane {plane:?} of this view")]
    Impossible {
        /// Its plane.
        plane: Plane,
        /// Its cell.
        at: Position,
        /// The number.
        value: u16,
    },
}

impl Game {
    /// How many numbers a view of this game has: 16 planes, times its height, times its width.
    pub fn view_len(&self) -> usize {
        Plane::ALL.len() * self.plane_len()
    }

    fn plane_len(&self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    /// Where in a view a plane has that cell.
    fn view_index(&self, plane: Plane, Position { x, y }: Position) -> usize {
        plane.index() * self.plane_len()
            + usize::from(y) * usize::from(self.width())
            + usize::from(x)
    }

    fn check_view_len(&self, view: &[u16]) -> Result<(), ViewError> {
        let (expected, found) = (self.view_len(), view.len());
        if found != expected {
            return Err(ViewError::WrongLength { expected, found });
        }
        Ok(())
    }
}
