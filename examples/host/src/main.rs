//! Plays the platformer in a window: the built-in campaign, or a folder of levels.
//!
//! | to read about | open |
//! |---|---|
//! | the frame loop | `app.rs` |
//! | what this game adds to the library's: coins, hearts and springs | `rules.rs` |
//! | the menus, and changing a key | `menu.rs` |
//! | what is drawn | `scenery.rs`, `figures.rs`, `hud.rs` |
//! | what your engine would replace | `window.rs`, `canvas.rs`, `text.rs` |

mod app;
mod canvas;
mod figures;
mod hud;
mod menu;
mod rules;
mod scenery;
#[cfg(test)]
mod tests;
mod text;
mod window;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kata_games::platformer::Game;
use kata_games::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};

use app::App;

const USAGE: &str = "usage: host [FOLDER]

Plays the campaign, or the level files in FOLDER.
Saves and options go in .kata-games in the home folder.";

enum Command {
    Help,
    Play { folder: Option<PathBuf> },
}

fn main() -> ExitCode {
    // There is nobody to tell if the output is closed.
    match command() {
        Ok(Command::Help) => drop(writeln!(io::stdout(), "{USAGE}")),
        Ok(Command::Play { folder }) => {
            if let Err(error) = play(folder.as_deref()) {
                let _ = writeln!(io::stderr(), "error: {error}");
                return ExitCode::FAILURE;
            }
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}\n{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn command() -> Result<Command, lexopt::Error> {
    use lexopt::Arg::{Long, Short, Value};
    let (mut arguments, mut folder) = (lexopt::Parser::from_env(), None);
    while let Some(argument) = arguments.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Value(path) if folder.is_none() => folder = Some(path.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Command::Play { folder })
}

fn play(folder: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let home = std::env::home_dir().unwrap_or_default();
    window::run(open(folder, &home.join(".kata-games"))?)
}

/// A folder of levels has a save named after it. All share the options.
fn open(folder: Option<&Path>, saves: &Path) -> Result<App, Box<dyn Error>> {
    let Some(folder) = folder else {
        let (game, files) = FileHost::built_in(saves);
        return Ok(App::new(game, files));
    };
    let levels = Levels::from_folder(folder)?;
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = folder.file_name().unwrap_or_default().display();
    let slot = SaveSlot::new(saves.join(format!("levels-{name}.save")));
    let options = OptionsFile::new(saves.join("options.toml"));
    let game = Game::new(levels.campaign().clone());
    Ok(App::new(game, FileHost::new(levels, slot, options)))
}
