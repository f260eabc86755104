//! Version 1 of a saved game. It never changes, and nor do the names that RON gives its structs.

use serde::{Deserialize, Serialize};

use crate::stored::FirstVersion;
use crate::zombie::{Equipment, Event, Name};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot", deny_unknown_fields)]
pub(super) struct Game {
    pub(super) survivors: Vec<Survivor>,
    pub(super) zombies: Vec<Zombie>,
    pub(super) history: Vec<Event>,
}

impl FirstVersion for Game {}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SavedSurvivor", deny_unknown_fields)]
pub(super) struct Survivor {
    pub(super) name: Name,
    pub(super) wounds: u8,
    pub(super) experience: u32,
    pub(super) equipment: Vec<Equipment>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SavedZombie", deny_unknown_fields)]
pub(super) struct Zombie {
    pub(super) name: Name,
    pub(super) wounds: u8,
    /// Whether it was a survivor, and so did not join as a zombie.
    pub(super) turned: bool,
}
