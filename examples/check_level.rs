//! Checks level files, and prints each as the game understands it, with what is in it.
//!
//! ```text
//! cargo run --features files --example check_level -- FILE...
//! ```

use std::io::{self, Write};
use std::process::ExitCode;

use kata_games::platformer::files::LevelFile;
use kata_games::platformer::{ItemKind, Level};

fn main() -> ExitCode {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    if paths.is_empty() {
        eprintln!("usage: check_level FILE...");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        if let Err(error) = check(path.as_ref()) {
            eprintln!("{error}");
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn check(path: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
    let file = LevelFile::read(path)?;
    let mut out = io::stdout().lock();
    writeln!(out, "{file}")?;
    Ok(list_contents(&mut out, file.level())?)
}

/// As comments, so that the whole output is a level file too.
fn list_contents(out: &mut impl Write, level: &Level) -> io::Result<()> {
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
    Ok(())
}
