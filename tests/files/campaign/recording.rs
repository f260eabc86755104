//! Stored input. A line is the buttons held and for how many ticks, as in `RIGHT+JUMP 24`.

use std::fs;

use kata_games::platformer::solve::Route;
use kata_games::platformer::{Event, Input, World};

use super::{in_the_crate, level};

/// The input of each tick of a level's recording.
pub fn recording(id: &str) -> Vec<Input> {
    let folder = in_the_crate("tests/files/campaign/recordings");
    let text = fs::read_to_string(folder.join(format!("{id}.txt"))).unwrap();
    text.parse::<Route>().unwrap().inputs().to_vec()
}

/// The world at the end of a level's recording, and all that happened on the way.
pub fn played(id: &str) -> (World, Vec<Event>) {
    let mut world = World::new(level(id));
    let mut events = Vec::new();
    for input in recording(id) {
        world.tick(input);
        events.extend_from_slice(world.events());
    }
    (world, events)
}
