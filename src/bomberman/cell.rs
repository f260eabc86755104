//! What is on one cell.

use super::enemy::EnemyKind;
use super::power::{Power, Powers};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Terrain {
    /// `.`, which can be walked on.
    #[default]
    Floor,
    /// `#`, a wall that nothing destroys.
    Steel,
    /// `+`, a wall that a blast breaks.
    Melamine,
}

impl Terrain {
    /// Whether it is a wall of any kind.
    pub fn is_wall(self) -> bool {
        self != Self::Floor
    }
}

/// One cell of a game, as [`Game::cell`](super::Game::cell) found it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub(super) terrain: Terrain,
    pub(super) hidden_power: Option<Power>,
    pub(super) powers: Powers,
    pub(super) enemy: Option<EnemyKind>,
    pub(super) has_bomb: bool,
    pub(super) flame_ticks: u16,
}

impl Cell {
    /// What it is made of.
    pub fn terrain(self) -> Terrain {
        self.terrain
    }

    /// What will appear when its melamine breaks. A fair bot does not look.
    pub fn hidden_power(self) -> Option<Power> {
        self.hidden_power
    }

    /// The powers that lie here to be taken: several, if a roaming boss died on one.
    pub fn powers(self) -> impl Iterator<Item = Power> {
        self.powers.iter()
    }

    /// The enemy who stands here.
    pub fn enemy(self) -> Option<EnemyKind> {
        self.enemy
    }

    /// Whether a bomb lies here.
    pub fn has_bomb(self) -> bool {
        self.has_bomb
    }

    /// For how many more ticks its flame is deadly: 0 if it has none.
    pub fn flame_ticks(self) -> u16 {
        self.flame_ticks
    }

    /// Whether it has neither wall nor bomb. Open is not the same as safe.
    pub fn is_open(self) -> bool {
        !self.terrain.is_wall() && !self.has_bomb
    }
}
