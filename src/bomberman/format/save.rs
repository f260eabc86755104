//! From a game to its snapshot.

use super::v2::{SavedBomb, SavedBomber, SavedEnemy, SavedFlame, SavedPower, SavedRules, Snapshot};
use crate::bomberman::tile::Tile;
use crate::bomberman::{Bomb, Bomber, Cell, Enemy, Game, Position};

impl Snapshot {
    pub(super) fn of(game: &Game) -> Self {
        let place = |x, y| game.field.place(Position::new(x, y));
        let symbol = |x, y| Tile::of_terrain(game.field.cell(place(x, y))).symbol();
        let row = |y| (0..game.width()).map(|x| symbol(x, y)).collect();
        let powers_on = |(position, cell): (Position, Cell)| {
            cell.powers()
                .map(move |power| SavedPower { power, position })
        };
        let flame = |(position, ticks)| SavedFlame {
            position,
            ticks,
            lit_by: game
                .field
                .culprits(game.field.place(position))
                .iter()
                .collect(),
        };
        let enemy = |&Enemy { kind, position }| SavedEnemy { kind, position };
        Self {
            rules: SavedRules(game.rules),
            ticks: game.ticks(),
            random: game.random.state,
            terrain: (0..game.height()).map(row).collect(),
            powers: game.cells().flat_map(powers_on).collect(),
            flames: game.flames().map(flame).collect(),
            enemies: game.enemies.iter().map(enemy).collect(),
            bombers: game.bombers().iter().map(SavedBomber::of).collect(),
            bombs: game.bombs.iter().map(SavedBomb::of).collect(),
            awaits_verdict: game.awaits_verdict(),
        }
    }
}

impl SavedBomber {
    fn of(bomber: &Bomber) -> Self {
        Self {
            position: bomber.position,
            is_alive: bomber.is_alive,
            capacity: bomber.capacity,
            range: bomber.range,
            can_jump: bomber.can_jump,
            throws: bomber.throws,
            can_kick: bomber.can_kick,
        }
    }
}

impl SavedBomb {
    fn of(bomb: &Bomb) -> Self {
        Self {
            owner: bomb.owner,
            position: bomb.position,
            fuse: bomb.fuse,
            range: bomb.range,
            was_thrown: bomb.was_thrown,
            heading: bomb.heading,
        }
    }
}
