//! What is in a level, and where.

use std::io::{self, Write};

use kata_games::platformer::{ItemKind, Level, Tile};

/// As comments, so that the whole output is a level file too.
pub fn list(out: &mut impl Write, level: &Level) -> io::Result<()> {
    let map = level.map();
    writeln!(out, "# {} x {} tiles", map.width(), map.height())?;
    writeln!(out, "# keys that the door needs: {}", level.keys_needed())?;
    writeln!(out, "# [{}, {}] start", map.start().x, map.start().y)?;
    for item in level.items() {
        let at = item.position();
        let is_hidden = level.challenges().iter().any(|(key, _)| *key == at);
        let what = match item.kind() {
            ItemKind::Key if is_hidden => "key, behind a challenge".to_owned(),
            ItemKind::Orb(power) => format!("{} orb, {} ticks", power.ability(), power.ticks()),
            other => format!("{other:?}").to_lowercase(),
        };
        writeln!(out, "# [{}, {}] {what}", at.x, at.y)?;
    }
    for enemy in level.enemies() {
        let (at, kind, health) = (enemy.position(), enemy.kind(), enemy.tuning().health());
        let name = enemy
            .name()
            .map(|name| format!(" {name:?}"))
            .unwrap_or_default();
        writeln!(out, "# [{}, {}] {kind}{name}, health {health}", at.x, at.y)?;
    }
    for (at, _) in map.tiles().filter(|&(_, tile)| tile == Tile::Door) {
        writeln!(out, "# [{}, {}] door", at.x, at.y)?;
    }
    Ok(())
}
