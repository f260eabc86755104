//! The rules of edition 2, each beside what the first edition does.

mod crowds;
mod heads;
mod player;
mod sight;

use kata_games::platformer::{Edition, LevelBuilder, World};

use super::stage::Start;

fn second(level: LevelBuilder) -> World {
    level.with_edition(Edition::Second).start()
}

/// The level in the first edition and in the second.
fn both(level: LevelBuilder) -> [World; 2] {
    [level.clone().start(), second(level)]
}
