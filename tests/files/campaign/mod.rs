//! The built-in campaign, and the recordings that complete it.

mod fights;
mod levels;
mod recording;
mod story;
mod whole_game;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use kata_games::platformer::Level;
use kata_games::platformer::files::Levels;

const LEVELS: [&str; 6] = ["shore", "bridge", "mine", "abbey", "hearth", "lighthouse"];

fn level(id: &str) -> Level {
    static BUILT_IN: LazyLock<Levels> = LazyLock::new(Levels::built_in);
    BUILT_IN.load(&id.into()).unwrap().level().clone()
}

fn in_the_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
