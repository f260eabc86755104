//! A level proves that it can be finished, or says why it cannot.

#![cfg(feature = "platformer")]

mod budget;
mod finding;
mod host;
mod impossible;
mod route_text;
mod warnings;

use kata_games::platformer::{Level, LevelBuilder, Position, Tuning};

fn level(map: &str) -> Level {
    map.parse().unwrap()
}

fn draft(map: &str) -> LevelBuilder {
    Level::builder(map.parse().unwrap())
}

fn tuned(map: &str, change: impl Fn(Tuning) -> Tuning) -> LevelBuilder {
    draft(map).with_tuning(change(Tuning::default()))
}

fn at(x: u16, y: u16) -> Position {
    Position::new(x, y)
}

/// A pit so many tiles wide under an open sky, with an orb before it if `o` is given.
fn pit(width: usize, before: char) -> String {
    let (air, pit) = (".".repeat(width + 7), ".".repeat(width));
    format!("{air}\n{air}\n{air}\n{air}\n@{before}...{pit}.D\n#####{pit}##")
}
