//! The built-in campaign, and the recordings that complete it.

mod edition_2;
mod levels;
mod recording;
mod story;
mod whole_game;

use std::path::{Path, PathBuf};

use kata_games::platformer::Level;
use kata_games::platformer::files::Levels;

const LEVELS: [&str; 6] = ["shore", "bridge", "mine", "abbey", "hearth", "lighthouse"];

fn level(id: &str) -> Level {
    Levels::built_in().load(&id.into()).unwrap().level().clone()
}

fn in_the_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
