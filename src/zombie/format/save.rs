//! From a game to its saved form, in the earliest version that can hold it.

use serde::{Serialize, Serializer};

use super::{v1, v2};
use crate::stored;
use crate::zombie::{Game, Survivor, Zombie};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let basics = basics(self);
        if !self.has_skills() {
            return stored::write(&basics, serializer);
        }
        let abilities = Some(self.survivors().iter().filter_map(abilities).collect());
        stored::write(&v2::Game { basics, abilities }, serializer)
    }
}

fn basics(game: &Game) -> v1::Game {
    let survivor = |survivor: &Survivor| v1::Survivor {
        name: survivor.name().clone(),
        wounds: survivor.wounds(),
        experience: survivor.experience(),
        equipment: survivor.equipment().to_vec(),
    };
    let zombie = |zombie: &Zombie| v1::Zombie {
        name: zombie.name().clone(),
        wounds: zombie.wounds(),
        turned: game.survivor(zombie.name()).is_some(),
    };
    v1::Game {
        survivors: game.survivors().iter().map(survivor).collect(),
        zombies: game.zombies().iter().map(zombie).collect(),
        history: game.history().events().to_vec(),
    }
}

fn abilities(survivor: &Survivor) -> Option<v2::Abilities> {
    survivor.abilities.as_ref().map(|abilities| v2::Abilities {
        tree: abilities.tree,
        actions_spent: abilities.actions_spent,
    })
}
