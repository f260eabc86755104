//! Stored input. A line is the buttons held and for how many ticks, as in `RIGHT+JUMP 24`.

use std::{fs, iter};

use kata_games::platformer::{Event, Input, World};

use super::{in_the_crate, level};

/// The input of each tick of a level's recording.
pub fn recording(id: &str) -> Vec<Input> {
    let folder = in_the_crate("tests/acceptance/platformer/campaign/recordings");
    let text = fs::read_to_string(folder.join(format!("{id}.txt"))).unwrap();
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(run)
        .collect()
}

fn run(line: &str) -> impl Iterator<Item = Input> {
    let (buttons, ticks) = line.split_once(' ').unwrap();
    let held = buttons.split('+').map(button);
    iter::repeat_n(held.fold(Input::NONE, |a, b| a | b), ticks.parse().unwrap())
}

fn button(name: &str) -> Input {
    match name {
        "NONE" => Input::NONE,
        "LEFT" => Input::LEFT,
        "RIGHT" => Input::RIGHT,
        "JUMP" => Input::JUMP,
        "ATTACK" => Input::ATTACK,
        "BLOCK" => Input::BLOCK,
        "PICK_UP" => Input::PICK_UP,
        "ACTIVATE" => Input::ACTIVATE,
        "CONFIRM" => Input::CONFIRM,
        _ => panic!("no button is named {name:?}"),
    }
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
