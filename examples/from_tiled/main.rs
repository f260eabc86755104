//! Turns a map drawn in Tiled into a level file. `docs/tiled.md` says how to draw one.
//!
//! ```text
//! cargo run --features files --example from_tiled -- MAP.tmx > LEVEL.toml
//! ```

mod class;
mod drawing;
mod error;
mod level;
mod load;
mod shape;
#[cfg(test)]
mod tests;

use std::io::{self, Write as _};
use std::path::Path;
use std::process::ExitCode;

use kata_games::platformer::files::LevelFile;

use crate::drawing::Drawing;
use crate::error::{Error, Omissions};

const USAGE: &str = "usage: from_tiled MAP.tmx > LEVEL.toml";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let path = match arguments.as_slice() {
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        [path] if !path.to_string_lossy().starts_with('-') => Path::new(path),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let mut omissions = Omissions::default();
    let printed =
        convert(path, &mut omissions).and_then(|file| Ok(write!(io::stdout(), "{file}")?));
    let mut complaints = omissions.lines();
    complaints.extend(printed.err().map(|error| error.to_string()));
    for complaint in &complaints {
        // Names in a map are a stranger's text, and may hold terminal codes.
        let line = format!("{}: {complaint}", path.display());
        eprintln!("{}", line.replace(char::is_control, "\u{fffd}"));
    }
    ExitCode::from(u8::from(!complaints.is_empty()))
}

/// The level, without what is added to `omissions`.
fn convert(path: &Path, omissions: &mut Omissions) -> Result<LevelFile, Error> {
    let map = load::map(path)?;
    let drawing = Drawing::of(&map, omissions)?;
    level::file(&map, &drawing, omissions)
}
