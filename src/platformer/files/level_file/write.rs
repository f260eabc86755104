//! From a level to the text of its file.

use std::fmt::{self, Formatter};

use super::{LevelFile, VERSION, host_table, markup, overrides, tuning};
use crate::platformer::files::spelling::Quoted;
use crate::platformer::{Challenge, Level, Position, Scene, Text, Zone};

pub(super) fn level_file(f: &mut Formatter<'_>, file: &LevelFile) -> fmt::Result {
    let level = file.level();
    heading(f, level)?;
    for sign in level.signs() {
        writeln!(f, "\n[[texts]]")?;
        zone(f, sign.zone())?;
        text(f, "text", sign.text())?;
    }
    for (at, power) in overrides::orbs(level) {
        writeln!(f, "\n[[orbs]]")?;
        position(f, "at", at)?;
        writeln!(
            f,
            "ability = \"{}\"\nticks = {}",
            power.ability(),
            power.ticks()
        )?;
    }
    enemies(f, level)?;
    for (key, what) in level.challenges() {
        challenge(f, *key, what)?;
    }
    level.scenes().iter().try_for_each(|each| scene(f, each))?;
    tuning::write(f, level.tuning())?;
    if !file.host().is_empty() {
        writeln!(f, "\n[host]")?;
    }
    host_table::entries(file.host()).try_for_each(|entry| writeln!(f, "{entry}"))
}

fn heading(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    writeln!(f, "{VERSION}")?;
    writeln!(f, "id = {}", Quoted(level.id()))?;
    writeln!(f, "title = {}", Quoted(level.title()))?;
    text(f, "story", level.story())?;
    if let Some(keys) = overrides::keys_needed(level) {
        writeln!(f, "keys_needed = {keys}")?;
    }
    writeln!(f, "map = '''\n{}'''", level.map())
}

fn enemies(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    for enemy in level.enemies() {
        let usual = level.tuning().enemy(enemy.kind());
        if enemy.name().is_some() || *enemy.tuning() != usual {
            writeln!(f, "\n[[enemies]]")?;
            position(f, "at", enemy.position())?;
            name(f, enemy.name())?;
            tuning::write_enemy(f, enemy.tuning(), &usual)?;
        }
    }
    Ok(())
}

fn challenge(f: &mut Formatter<'_>, key: Position, challenge: &Challenge) -> fmt::Result {
    writeln!(f, "\n[[challenges]]")?;
    position(f, "key", key)?;
    match challenge {
        Challenge::Reach(goal) => writeln!(f, "kind = \"reach\"").and_then(|()| zone(f, *goal)),
        Challenge::Defeat(enemy) => writeln!(f, "kind = \"defeat\"\nenemy = {}", Quoted(enemy)),
        Challenge::DefeatAll => writeln!(f, "kind = \"defeat_all\""),
    }
}

fn scene(f: &mut Formatter<'_>, scene: &Scene) -> fmt::Result {
    writeln!(f, "\n[[scenes]]")?;
    name(f, scene.name())?;
    scene.zone().map_or(Ok(()), |trigger| zone(f, trigger))?;
    writeln!(f, "ticks = {}", scene.ticks())?;
    text(f, "text", scene.text())
}

fn name(f: &mut Formatter<'_>, name: Option<&str>) -> fmt::Result {
    name.map_or(Ok(()), |name| writeln!(f, "name = {}", Quoted(name)))
}

fn text(f: &mut Formatter<'_>, field: &str, text: &Text) -> fmt::Result {
    writeln!(f, "{field} = {}", Quoted(&markup::write(text)))
}

fn position(f: &mut Formatter<'_>, field: &str, Position { x, y }: Position) -> fmt::Result {
    writeln!(f, "{field} = [{x}, {y}]")
}

fn zone(f: &mut Formatter<'_>, zone: Zone) -> fmt::Result {
    position(f, "at", zone.top_left())?;
    if zone.bottom_right() != zone.top_left() {
        position(f, "to", zone.bottom_right())?;
    }
    Ok(())
}
