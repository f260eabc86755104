//! The world drawn as text.

use std::fmt::{self, Write};

use super::{ProjectileKind, World};
use crate::platformer::level::{ItemKind, Tile};
use crate::position::Position;

/// The map's notation, with everything in the tile where it now is, and each row ending in a
/// newline. `-` is an arrow, `*` a spell, and `x` a dying enemy or the dead player.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = self.terrain().0;
        let width = usize::from(map.width());
        let mut symbols: Vec<char> = map
            .tiles()
            .map(|(_, tile)| scenery(tile).symbol())
            .collect();
        for (Position { x, y }, symbol) in self.figures() {
            // Whoever has fallen out of the level is not drawn.
            if let Some(drawn) = symbols.get_mut(usize::from(y) * width + usize::from(x)) {
                *drawn = symbol;
            }
        }
        for row in symbols.chunks(width) {
            row.iter().try_for_each(|&symbol| f.write_char(symbol))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl World {
    /// All that can move or go, from the back of the picture to the front.
    fn figures(&self) -> impl Iterator<Item = (Position, char)> {
        let body = |alive, tile: Tile| if alive { tile.symbol() } else { 'x' };
        let items = self.items().map(|item| {
            let tile = match item.kind() {
                ItemKind::Key => Tile::Key,
                ItemKind::Orb(_) => Tile::Orb,
                ItemKind::Checkpoint => Tile::Checkpoint,
            };
            (item.position(), tile.symbol())
        });
        let projectiles = self.projectiles.iter().map(|projectile| {
            let symbol = match projectile.kind {
                ProjectileKind::Arrow => '-',
                ProjectileKind::Spell => '*',
            };
            (projectile.bounds.tile(), symbol)
        });
        let enemies = self.enemies().map(move |enemy| {
            (
                enemy.tile(),
                body(enemy.is_alive(), Tile::Enemy(enemy.kind())),
            )
        });
        let player = (
            self.player().tile(),
            body(self.player.is_alive(), Tile::Start),
        );
        items.chain(projectiles).chain(enemies).chain([player])
    }
}

fn scenery(tile: Tile) -> Tile {
    match tile {
        Tile::Solid | Tile::Platform | Tile::Spikes | Tile::Door => tile,
        _ => Tile::Air,
    }
}
