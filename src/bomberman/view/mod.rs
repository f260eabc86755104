//! What one bomber sees, as planes of numbers, and the way back from those to a game.

mod imagine;
mod observe;
mod reading;

use super::{BomberId, Game, Position};

/// One layer of a [view](Game::observe): a `u16` for each cell of the board, in reading order.
///
/// A view has all eight under any rules, in the order of [`Plane::ALL`], and then its [`Fact`]s.
/// Where there is nothing to show, a plane has 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Plane {
    /// 0 floor, 1 steel, 2 melamine, 3 fog. In fog the other planes have 0.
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
}

/// One of the eight numbers that end a [view](Game::observe), in the order of [`Fact::ALL`]. One
/// that does not fit shows as 65,535.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    /// The number of the bomber who is looking.
    Viewer,
    /// The sum of those who live: 1, 2, 4 and 8 for bombers 1 to 4.
    Living,
    /// The ticks that have been played.
    Ticks,
    /// How many bombs he can place: his [`bombs_available`](super::Bomber::bombs_available).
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
    pub const ALL: [Self; 8] = [
        Self::Terrain,
        Self::Powers,
        Self::Enemy,
        Self::Bomber,
        Self::BombFuse,
        Self::BombRange,
        Self::BombHeading,
        Self::Flame,
    ];

    /// Its place in a view, from 0. Cell (x, y) is at `(index * height + y) * width + x`.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Fact {
    /// Every fact, in the order in which a view has them.
    pub const ALL: [Self; 8] = [
        Self::Viewer,
        Self::Living,
        Self::Ticks,
        Self::BombsInHand,
        Self::BombsLive,
        Self::BombsThrown,
        Self::Range,
        Self::Abilities,
    ];

    /// Its place among the numbers that follow the planes, from 0.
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
    ImpossibleCell {
        /// Its plane.
        plane: Plane,
        /// Its cell.
        at: Position,
        /// The number.
        value: u16,
    },
    /// A fact is at odds with the rules or the rest of the view.
    #[error("no game has {value} as the fact {fact:?} of this view")]
    ImpossibleFact {
        /// Which.
        fact: Fact,
        /// The number.
        value: u16,
    },
}

impl Game {
    /// How many numbers a view of this game has: 8 for each cell, and 8 more.
    pub fn view_len(&self) -> usize {
        self.start_of_facts() + Fact::ALL.len()
    }

    fn start_of_facts(&self) -> usize {
        Plane::ALL.len() * self.plane_len()
    }

    fn plane_len(&self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    /// Where in a view that plane begins.
    fn start_of(&self, plane: Plane) -> usize {
        plane.index() * self.plane_len()
    }

    fn check_view_len(&self, view: &[u16]) -> Result<(), ViewError> {
        let (expected, found) = (self.view_len(), view.len());
        if found != expected {
            return Err(ViewError::WrongLength { expected, found });
        }
        Ok(())
    }
}
