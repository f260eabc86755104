//! One square of a map, and its symbol.

use super::EnemyKind;

/// One square of a [`Map`](super::Map). Only `Solid` and `Platform` ever stop a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`: nothing.
    #[default]
    Air,
    /// `#`: solid from every side.
    Solid,
    /// `=`: solid only from above.
    Platform,
    /// `^`: deadly to the player and to enemies.
    Spikes,
    /// `@`: where the player starts.
    Start,
    /// `c`: where he restarts, once he has touched it.
    Checkpoint,
    /// `k`: a key.
    Key,
    /// `D`: a way out of the level.
    Door,
    /// `o`: an orb that holds a power.
    Orb,
    /// `G`, `W` or `A`: where an enemy starts.
    Enemy(EnemyKind),
}

impl Tile {
    /// The tile that a symbol stands for, if it is in the notation.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Air,
            '#' => Self::Solid,
            '=' => Self::Platform,
            '^' => Self::Spikes,
            '@' => Self::Start,
            'c' => Self::Checkpoint,
            'k' => Self::Key,
            'D' => Self::Door,
            'o' => Self::Orb,
            'G' => Self::Enemy(EnemyKind::Giant),
            'W' => Self::Enemy(EnemyKind::Warlock),
            'A' => Self::Enemy(EnemyKind::Archer),
            _ => return None,
        })
    }

    /// Its symbol in the notation.
    pub const fn symbol(self) -> char {
        match self {
            Self::Air => '.',
            Self::Solid => '#',
            Self::Platform => '=',
            Self::Spikes => '^',
            Self::Start => '@',
            Self::Checkpoint => 'c',
            Self::Key => 'k',
            Self::Door => 'D',
            Self::Orb => 'o',
            Self::Enemy(EnemyKind::Giant) => 'G',
            Self::Enemy(EnemyKind::Warlock) => 'W',
            Self::Enemy(EnemyKind::Archer) => 'A',
        }
    }

    /// Whether a body can stand on it.
    pub(crate) const fn is_floor(self) -> bool {
        matches!(self, Self::Solid | Self::Platform)
    }
}
