//! A game as text.

use std::fmt;

use super::Game;
use crate::bomberman::tile::{self, Tile};
use crate::bomberman::{Cell, Position};

impl Game {
    fn symbol(&self, position: Position, cell: Cell) -> char {
        if cell.flame_ticks > 0 {
            tile::FLAME
        } else if let Some(bomber) = self.living_bomber_at(position) {
            Tile::of_bomber(bomber.id, self.bombers.len()).symbol()
        } else if let Some(enemy) = cell.enemy {
            Tile::Enemy(enemy).symbol()
        } else if cell.has_bomb {
            tile::BOMB
        } else if let Some(power) = cell.powers().next() {
            Tile::Power(power).symbol()
        } else {
            Tile::of_terrain(cell).symbol()
        }
    }
}

/// Draws the game in the notation of a [`Board`](crate::bomberman::Board), with `*` for a bomb, `~`
/// for a flame and a line feed after each row. A cell shows the first of: flame, living bomber,
/// enemy, bomb, power, terrain.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.cells().map(|(at, cell)| self.symbol(at, cell));
        tile::draw(f, self.field.size(), symbols)
    }
}

/// Shows the cells as a drawing, which a failed assertion can be read from.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("drawing", &self.to_string().lines().collect::<Vec<_>>())
            .field("ticks", &self.ticks())
            .field("bombers", &self.bombers())
            .field("bombs", &self.bombs)
            .field("flames", &self.flames().collect::<Vec<_>>())
            .field("outcome", &self.outcome)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
