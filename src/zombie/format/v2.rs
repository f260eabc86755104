//! Version 2 of a saved game, which adds iteration 5. Only a game with skills is written in it.

use serde::{Deserialize, Serialize};

use super::v1;
use crate::stored::Version;
use crate::zombie::SkillTree;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    pub(super) basics: v1::Game,
    /// Those of each survivor, in the same order, if the game has skills.
    pub(super) abilities: Option<Vec<Abilities>>,
}

impl Version for Game {
    type Previous = v1::Game;

    fn upgrade(basics: v1::Game) -> Self {
        Self {
            basics,
            abilities: None,
        }
    }
}

/// The turn and the unlocked skills follow from the history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Abilities {
    pub(super) tree: SkillTree,
    pub(super) actions_spent: u8,
}
