//! The notation: one symbol for each cell.

use std::fmt::{self, Write};

use super::bomber_id::BomberId;
use super::cell::{Cell, Terrain};
use super::enemy::EnemyKind;
use super::power::Power;
use crate::position::{Position, Size};

/// Drawn, but never read: a text could not tell a bomb's owner, fuse or range.
pub(super) const BOMB: char = '*';
/// Drawn, but never read: a text could not tell how long a flame has left.
pub(super) const FLAME: char = '~';

/// What a symbol of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tile {
    Floor,
    Steel,
    /// With the power that it hides.
    Melamine(Option<Power>),
    /// Bomber 1, as he is drawn when he has no rival.
    LoneBomber,
    Bomber(BomberId),
    Enemy(EnemyKind),
    Power(Power),
}

const NOTATION: [(char, Tile); 21] = [
    ('.', Tile::Floor),
    ('#', Tile::Steel),
    ('+', Tile::Melamine(None)),
    ('%', Tile::Melamine(Some(Power::ExtraBomb))),
    ('&', Tile::Melamine(Some(Power::ExtraRange))),
    ('$', Tile::Melamine(Some(Power::Kick))),
    ('@', Tile::LoneBomber),
    ('1', Tile::Bomber(BomberId::ONE)),
    ('2', Tile::Bomber(BomberId::TWO)),
    ('3', Tile::Bomber(BomberId::THREE)),
    ('4', Tile::Bomber(BomberId::FOUR)),
    ('e', Tile::Enemy(EnemyKind::Common)),
    ('B', Tile::Enemy(EnemyKind::Bagulaa)),
    ('J', Tile::Enemy(EnemyKind::ProtoMaxJr)),
    ('U', Tile::Enemy(EnemyKind::ProtoMaxUnits)),
    ('t', Tile::Power(Power::Throw)),
    ('j', Tile::Power(Power::Jump)),
    ('u', Tile::Power(Power::Units)),
    ('b', Tile::Power(Power::ExtraBomb)),
    ('r', Tile::Power(Power::ExtraRange)),
    ('k', Tile::Power(Power::Kick)),
];

impl Tile {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let entry = NOTATION.iter().find(|entry| entry.0 == symbol);
        entry.map(|entry| entry.1)
    }

    pub(super) fn symbol(self) -> char {
        let entry = NOTATION.iter().find(|entry| entry.1 == self);
        entry.map_or(char::REPLACEMENT_CHARACTER, |entry| entry.0)
    }

    /// That cell with nothing on it.
    pub(super) fn of_terrain(cell: Cell) -> Self {
        match cell.terrain {
            Terrain::Floor => Self::Floor,
            Terrain::Steel => Self::Steel,
            Terrain::Melamine => Self::Melamine(cell.hidden_power),
        }
    }

    /// How that bomber is drawn in a game of so many.
    pub(super) fn of_bomber(id: BomberId, bombers: usize) -> Self {
        match bombers {
            1 => Self::LoneBomber,
            _ => Self::Bomber(id),
        }
    }

    pub(super) fn bomber(self) -> Option<BomberId> {
        match self {
            Self::LoneBomber => Some(BomberId::ONE),
            Self::Bomber(id) => Some(id),
            _ => None,
        }
    }
}

/// Writes symbols that come in reading order, with a line feed after each row.
pub(super) fn draw(
    out: &mut impl Write,
    size: Size,
    symbols: impl Iterator<Item = char>,
) -> fmt::Result {
    for (Position { x, .. }, symbol) in size.positions().zip(symbols) {
        out.write_char(symbol)?;
        if x + 1 == size.width {
            out.write_char('\n')?;
        }
    }
    Ok(())
}
