//! The board as it stands during a game, laid out so that a tick touches only what changes.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use super::cell::{Cell, Terrain};
use super::direction::Direction;
use super::enemy::EnemyKind;
use super::power::{Power, Powers};
use super::tile::Tile;
use crate::checksum::{Digest, Encode};
use crate::grid::Size;
use crate::position::Position;

/// How a cell is stored. [`Cell`] is what it means at a given tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub(super) terrain: Terrain,
    pub(super) hidden_power: Option<Power>,
    pub(super) powers: Powers,
    pub(super) enemy: Option<EnemyKind>,
    /// The range of the bomb that lies here: all that a chain reaction needs to know of it.
    pub(super) charge: Option<u16>,
    /// The last tick in which it is deadly. So a flame goes out with no work, as the ticks pass.
    pub(super) burns_through: u64,
}

impl Spot {
    pub(super) fn is_open(&self) -> bool {
        !self.terrain.is_wall() && self.charge.is_none()
    }

    /// Turns melamine into floor, and tells whether there was any.
    pub(super) fn break_melamine(&mut self) -> bool {
        let is_melamine = self.terrain == Terrain::Melamine;
        if is_melamine {
            self.terrain = Terrain::Floor;
        }
        is_melamine
    }
}

impl From<Tile> for Spot {
    fn from(tile: Tile) -> Self {
        let mut spot = Self::default();
        match tile {
            Tile::Floor | Tile::LoneBomber | Tile::Bomber(_) => {}
            Tile::Steel => spot.terrain = Terrain::Steel,
            Tile::Melamine(hidden) => {
                spot.terrain = Terrain::Melamine;
                spot.hidden_power = hidden;
            }
            Tile::Enemy(kind) => spot.enemy = Some(kind),
            Tile::Power(power) => spot.powers.insert(power),
        }
        spot
    }
}

/// The cells, and the clock by which their flames go out.
///
/// Equality, hash and checksum go by [`Cell`]s, so that a flame that is out leaves no trace in them.
pub(super) struct Field {
    pub(super) size: Size,
    /// The number of the tick being played, from 1. Between ticks, that of the last one.
    pub(super) tick: u64,
    spots: Vec<Spot>,
}

impl Field {
    /// A field of those tiles, given in reading order.
    pub(super) fn new(size: Size, tiles: &[Tile]) -> Self {
        Self {
            size,
            tick: 0,
            spots: tiles.iter().copied().map(Spot::from).collect(),
        }
    }

    pub(super) fn contains(&self, position: Position) -> bool {
        position.x < self.size.width && position.y < self.size.height
    }

    /// The next cell that way, if it is on the board and has neither wall nor bomb.
    pub(super) fn open_neighbour(&self, of: Position, direction: Direction) -> Option<Position> {
        let neighbour = direction.neighbour(of, self.size)?;
        self[neighbour].is_open().then_some(neighbour)
    }

    /// Whether a blast or a flame is on that cell in the tick being played.
    pub(super) fn is_burning(&self, position: Position) -> bool {
        self[position].burns_through >= self.tick
    }

    /// Whether that cell has no enemy, flame or power for a bomber to come upon.
    pub(super) fn is_bare(&self, position: Position) -> bool {
        let spot = &self[position];
        spot.enemy.is_none() && spot.powers.is_empty() && !self.is_burning(position)
    }

    pub(super) fn cell(&self, position: Position) -> Cell {
        self.meaning(&self[position])
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.size.positions().zip(self.meanings())
    }

    /// Each flame and the ticks that it has left, in reading order.
    pub(super) fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        let all = self.cells().map(|(at, cell)| (at, cell.flame_ticks));
        all.filter(|&(_, ticks)| ticks > 0)
    }

    fn meanings(&self) -> impl Iterator<Item = Cell> {
        self.spots.iter().map(|spot| self.meaning(spot))
    }

    fn meaning(&self, spot: &Spot) -> Cell {
        let flame_ticks = spot.burns_through.saturating_sub(self.tick);
        Cell {
            terrain: spot.terrain,
            hidden_power: spot.hidden_power,
            powers: spot.powers,
            enemy: spot.enemy,
            has_bomb: spot.charge.is_some(),
            flame_ticks: flame_ticks.try_into().unwrap_or(u16::MAX),
        }
    }

    fn offset(&self, position: Position) -> usize {
        usize::from(position.y) * usize::from(self.size.width) + usize::from(position.x)
    }
}

impl Index<Position> for Field {
    type Output = Spot;

    fn index(&self, position: Position) -> &Spot {
        &self.spots[self.offset(position)]
    }
}

impl IndexMut<Position> for Field {
    fn index_mut(&mut self, position: Position) -> &mut Spot {
        let offset = self.offset(position);
        &mut self.spots[offset]
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self {
            spots: self.spots.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.size, self.tick) = (source.size, source.tick);
        self.spots.clone_from(&source.spots);
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.tick) == (other.size, other.tick) && self.meanings().eq(other.meanings())
    }
}

impl Eq for Field {}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.tick).hash(state);
        self.meanings().for_each(|cell| cell.hash(state));
    }
}

impl Encode for Field {
    fn encode(&self, digest: &mut Digest) {
        ((self.size.width, self.size.height), self.tick).encode(digest);
        self.meanings().for_each(|cell| cell.encode(digest));
    }
}
