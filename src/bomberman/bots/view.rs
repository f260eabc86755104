//! What one bomber sees, as planes of numbers.

use std::ops::Range;

use crate::bomberman::blast::span;
use crate::bomberman::bomber::{Bomber, BomberId};
use crate::bomberman::field::Terrain;
use crate::bomberman::game::Game;
use crate::position::Position;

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
    /// How many bombs he can place: his [`bombs_available`](Bomber::bombs_available).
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
pub(super) const FOG: u16 = 3;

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

/// The cells that can be seen from somewhere.
#[derive(PartialEq, Eq)]
pub(super) struct Sight {
    pub(super) columns: Range<u16>,
    pub(super) rows: Range<u16>,
}

impl Sight {
    pub(super) fn contains(&self, at: Position) -> bool {
        self.columns.contains(&at.x) && self.rows.contains(&at.y)
    }
}

impl Game {
    /// How many numbers a view of this game has: 8 for each cell, and 8 more.
    pub fn view_len(&self) -> usize {
        Plane::ALL.len() * self.plane_len() + Fact::ALL.len()
    }

    /// Writes what that bomber sees over a buffer of [`view_len`](Self::view_len) numbers, with no
    /// allocation: each [`Plane`], and then each [`Fact`] (`bp_8`).
    ///
    /// It shows no hidden power, no bomb's owner and no rival's powers. With fog it shows only the
    /// cells near him, or near where he died.
    ///
    /// ```
    /// use kata_games::bomberman::{BomberId, Game, Plane, Rules};
    ///
    /// let game = Game::new("#1%.2".parse()?, Rules::pommerman().with_fog(2))?;
    /// let mut view = vec![0; game.view_len()];
    /// game.observe(BomberId::ONE, &mut view)?;
    ///
    /// let planes: Vec<&[u16]> = view.chunks(5).collect();
    /// assert_eq!(planes[Plane::Terrain.index()], [1, 0, 2, 0, 3]);
    /// assert_eq!(planes[Plane::Bomber.index()], [0, 1, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such bomber, or the buffer has another length.
    pub fn observe(&self, bomber: BomberId, view: &mut [u16]) -> Result<(), ViewError> {
        let viewer = self
            .bomber(bomber)
            .ok_or(ViewError::UnknownBomber(bomber))?;
        self.check_view_len(view)?;
        let (planes, facts) = view.split_at_mut(Plane::ALL.len() * self.plane_len());
        let sight = self.sight_from(viewer.position);
        self.write_cells(&sight, planes);
        self.write_things(&sight, planes);
        facts.copy_from_slice(&self.facts(viewer));
        Ok(())
    }

    pub(super) fn sight_from(&self, at: Position) -> Sight {
        let reach = self.rules.fog.unwrap_or(u16::MAX);
        Sight {
            columns: span(at.x, reach, self.width()),
            rows: span(at.y, reach, self.height()),
        }
    }

    /// Whether, for all that the cells seen show, a ring has just fallen. If so, a game that is
    /// decided seems to have a tick to go.
    pub(super) fn seems_just_collapsed(&self, is_seen: impl Fn(Position) -> bool) -> bool {
        let mut due = self
            .cells()
            .filter(|&(at, _)| self.has_fallen_by(at, self.ticks));
        self.may_end_next_tick()
            && due.all(|(at, cell)| cell.terrain == Terrain::Steel || !is_seen(at))
    }

    /// Writes the terrain and the powers, and clears the other planes.
    fn write_cells(&self, sight: &Sight, planes: &mut [u16]) {
        let (terrain, others) = planes.split_at_mut(self.plane_len());
        if self.rules.fog.is_some() {
            terrain.fill(FOG);
        }
        others.fill(0);
        let Range { start, end } = sight.columns;
        for y in sight.rows.clone() {
            let cells = &self.field.row(y)[start.into()..end.into()];
            let first = self.index_in_view(Plane::Terrain, Position::new(start, y));
            let terrain = &mut terrain[first..][..cells.len()];
            let powers = &mut others[first..][..cells.len()];
            for ((cell, terrain), powers) in cells.iter().zip(terrain).zip(powers) {
                *terrain = cell.terrain as u16;
                if !cell.powers.is_empty() {
                    *powers = cell.powers.bits.into();
                }
            }
        }
    }

    fn write_things(&self, sight: &Sight, planes: &mut [u16]) {
        let mut show = |plane, at, number| {
            if sight.contains(at) {
                planes[self.index_in_view(plane, at)] = number;
            }
        };
        for (at, ticks) in self.field.flames() {
            show(Plane::Flame, at, ticks);
            show(Plane::Powers, at, 0);
        }
        for enemy in &self.enemies {
            show(Plane::Enemy, enemy.position, enemy.kind as u16 + 1);
        }
        for bomber in self.bombers.living() {
            show(Plane::Bomber, bomber.position, bomber.id.number().into());
        }
        for bomb in &self.bombs {
            let heading = bomb.heading.map_or(0, |way| way as u16 + 1);
            show(Plane::BombFuse, bomb.position, bomb.fuse);
            show(Plane::BombRange, bomb.position, bomb.range);
            show(Plane::BombHeading, bomb.position, heading);
        }
    }

    /// In the order of [`Fact::ALL`].
    fn facts(&self, viewer: &Bomber) -> [u16; Fact::ALL.len()] {
        let fitted = |number: u64| number.try_into().unwrap_or(u16::MAX);
        let living = self.bombers.living_set();
        [
            viewer.id.number().into(),
            living.bits.into(),
            fitted(self.ticks),
            fitted(viewer.bombs_available().into()),
            fitted(viewer.bombs_live.into()),
            fitted(viewer.bombs_thrown.into()),
            viewer.range,
            viewer.abilities().bits.into(),
        ]
    }

    pub(super) fn plane_len(&self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    pub(super) fn index_in_view(&self, plane: Plane, Position { x, y }: Position) -> usize {
        let row = plane.index() * usize::from(self.height()) + usize::from(y);
        row * usize::from(self.width()) + usize::from(x)
    }

    pub(super) fn check_view_len(&self, view: &[u16]) -> Result<(), ViewError> {
        let (expected, found) = (self.view_len(), view.len());
        if found != expected {
            return Err(ViewError::WrongLength { expected, found });
        }
        Ok(())
    }
}
