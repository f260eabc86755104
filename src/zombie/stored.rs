//! Saving and loading a game. No rule is here.
//!
//! Loading lets the same characters join a new game, plays the saved history through the real
//! rules, and requires the result to be what was saved. So a game loads only if the rules can lead
//! to it.
//!
//! Actions and events, and the values in them, are stored as they derive: new variants go last.
//! The names that RON gives these structs are part of the format too.

use std::fmt::Debug;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::roster::SurvivorId;
use super::skills::Abilities;
use super::{
    Action, Equipment, Error, Event, Game, Level, Name, Skill, SkillTree, Survivor, Zombie,
};
use crate::Play;
use crate::stored::{self, FirstVersion, Version};

/// Version 2.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    basics: Basics,
    /// Those of each survivor, in the same order, if the game has skills.
    abilities: Option<Vec<SavedAbilities>>,
}

/// Iterations 1 to 4, which is all of version 1.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot", deny_unknown_fields)]
struct Basics {
    survivors: Vec<SavedSurvivor>,
    zombies: Vec<SavedZombie>,
    history: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSurvivor {
    name: Name,
    wounds: u8,
    experience: u32,
    equipment: Vec<Equipment>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedZombie {
    name: Name,
    wounds: u8,
    /// Whether it was a survivor, and so did not join as a zombie.
    turned: bool,
}

/// The turn and the unlocked skills follow from the history.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Abilities", deny_unknown_fields)]
struct SavedAbilities {
    tree: SkillTree,
    actions_spent: u8,
}

impl FirstVersion for Basics {}

impl Version for SavedGame {
    type Previous = Basics;

    fn upgrade(basics: Basics) -> Self {
        let abilities = None;
        Self { basics, abilities }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all_abilities = || self.survivors().iter().filter_map(abilities).collect();
        let saved = SavedGame {
            basics: basics(self),
            abilities: self.has_skills().then(all_abilities),
        };
        stored::write(&saved, serializer)
    }
}

fn basics(game: &Game) -> Basics {
    let survivor = |survivor: &Survivor| SavedSurvivor {
        name: survivor.name().clone(),
        wounds: survivor.wounds(),
        experience: survivor.experience(),
        equipment: survivor.equipment().to_vec(),
    };
    let zombie = |zombie: &Zombie| SavedZombie {
        name: zombie.name().clone(),
        wounds: zombie.wounds(),
        turned: game.survivor(zombie.name()).is_some(),
    };
    Basics {
        survivors: game.survivors().iter().map(survivor).collect(),
        zombies: game.zombies().iter().map(zombie).collect(),
        history: game.history().events().to_vec(),
    }
}

fn abilities(survivor: &Survivor) -> Option<SavedAbilities> {
    survivor.abilities.as_ref().map(|abilities| SavedAbilities {
        tree: abilities.tree,
        actions_spent: abilities.actions_spent,
    })
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved: SavedGame = stored::read(deserializer)?;
        saved.restore().map_err(de::Error::custom)
    }
}

/// Why a saved game cannot have come from play. Entries of the history count from 1.
#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("the characters cannot all have joined: {0}")]
    CannotJoin(Error),
    #[error("entry {entry} of the history breaks a rule: {cause}")]
    BrokenRule { entry: usize, cause: Error },
    #[error("entry {entry} of the history has no cause: {event}")]
    NoCause { entry: usize, event: Event },
    #[error("entry {entry} of the history should be: {expected}")]
    WrongEntry { entry: usize, expected: Event },
    #[error(
        "the history contradicts the {fact} of {}: it gives {played}, not {saved}",
        .name.quoted()
    )]
    Contradiction {
        name: Name,
        fact: &'static str,
        played: String,
        saved: String,
    },
    #[error("the history contradicts the number of zombies: it gives {played}, not {saved}")]
    ZombieCount { played: usize, saved: usize },
    #[error("each survivor needs one entry in the abilities: that makes {needed}, not {saved}")]
    AbilityCount { needed: usize, saved: usize },
}

impl SavedGame {
    fn restore(&self) -> Result<Game, Flaw> {
        let mut game = self.empty_game()?;
        self.let_join(&mut game).map_err(Flaw::CannotJoin)?;
        self.basics.play_history(&mut game)?;
        self.basics.compare_characters(&game)?;
        for (place, abilities) in self.abilities().enumerate() {
            abilities.spend_unrecorded_actions(SurvivorId(place), &mut game)?;
        }
        // The events of the last action are no part of a saved game.
        game.history.begin_last_action_at(self.basics.history.len());
        Ok(game)
    }

    fn abilities(&self) -> impl Iterator<Item = &SavedAbilities> {
        self.abilities.iter().flatten()
    }

    fn empty_game(&self) -> Result<Game, Flaw> {
        let needed = self.basics.survivors.len();
        match self.abilities.as_ref().map(Vec::len) {
            None => Ok(Game::new()),
            Some(saved) if saved == needed => Ok(Game::with_skills()),
            Some(saved) => Err(Flaw::AbilityCount { needed, saved }),
        }
    }

    /// The limit on the names together does not apply. A stored game may be past it, and spells
    /// out every name, so it cannot ask for much more memory than it takes.
    fn let_join(&self, game: &mut Game) -> Result<(), Error> {
        let mut abilities = self.abilities().map(|saved| Abilities::new(saved.tree));
        for SavedSurvivor { name, .. } in &self.basics.survivors {
            game.require_free_place(name)?;
            game.roster.add_survivor(name.clone(), abilities.next());
        }
        for SavedZombie { name, .. } in self.basics.zombies.iter().filter(|it| !it.turned) {
            game.require_free_place(name)?;
            game.roster.add_zombie(name.clone());
        }
        Ok(())
    }
}

impl SavedAbilities {
    /// An attack for 0 wounds spends an action and leaves no entry. So a survivor may have spent
    /// more than the history shows, up to all that a turn gives.
    fn spend_unrecorded_actions(&self, id: SurvivorId, game: &mut Game) -> Result<(), Flaw> {
        let survivor = &game.roster[id];
        let recorded = survivor
            .abilities
            .as_ref()
            .map_or(0, |played| played.actions_spent);
        let most = game.turn().and(survivor.actions_per_turn()).unwrap_or(0);
        if !(recorded..=most).contains(&self.actions_spent) {
            return Err(Flaw::Contradiction {
                name: survivor.name().clone(),
                fact: "actions spent",
                played: format!("{recorded} to {most}"),
                saved: self.actions_spent.to_string(),
            });
        }
        for _ in recorded..self.actions_spent {
            game.roster.spend_action(id);
        }
        Ok(())
    }
}

impl Basics {
    fn play_history(&self, game: &mut Game) -> Result<(), Flaw> {
        for (entry, saved) in (1..).zip(&self.history) {
            // An entry that no earlier action has accounted for must be the first of a new one.
            if entry > game.history().events().len()
                && let Some(action) = action_behind(saved)
            {
                game.apply(&action)
                    .map_err(|cause| Flaw::BrokenRule { entry, cause })?;
            }
            compare_entry(entry, game.history().events().get(entry - 1), Some(saved))?;
        }
        let end = self.history.len();
        compare_entry(end + 1, game.history().events().get(end), None)
    }

    fn compare_characters(&self, game: &Game) -> Result<(), Flaw> {
        for (saved, played) in self.survivors.iter().zip(game.survivors()) {
            saved.compare(played)?;
        }
        let (played, saved) = (game.zombies().len(), self.zombies.len());
        if played != saved {
            return Err(Flaw::ZombieCount { played, saved });
        }
        for (saved, played) in self.zombies.iter().zip(game.zombies()) {
            saved.compare(played)?;
        }
        Ok(())
    }
}

impl SavedSurvivor {
    fn compare(&self, played: &Survivor) -> Result<(), Flaw> {
        let name = &self.name;
        compare_fact(name, "wounds", &played.wounds(), &self.wounds)?;
        compare_fact(name, "experience", &played.experience(), &self.experience)?;
        compare_fact(name, "equipment", played.equipment(), &self.equipment)
    }
}

impl SavedZombie {
    fn compare(&self, played: &Zombie) -> Result<(), Flaw> {
        let name = &self.name;
        compare_fact(name, "place among the zombies", played.name(), name)?;
        compare_fact(name, "wounds", &played.wounds(), &self.wounds)
    }
}

/// The action whose first event this is. An exchange is played as its discard and its pick-up.
fn action_behind(event: &Event) -> Option<Action> {
    match event.clone() {
        Event::Started { at } => Some(Action::Start { at }),
        Event::EquipmentAcquired {
            survivor,
            equipment,
        } => Some(Action::PickUp {
            survivor,
            equipment,
        }),
        Event::EquipmentDiscarded {
            survivor,
            equipment,
        } => Some(Action::Discard {
            survivor,
            equipment,
        }),
        Event::EquipmentSwapped {
            survivor,
            stowed,
            drawn,
        } => Some(Action::Swap {
            survivor,
            held: stowed,
            reserve: drawn,
        }),
        Event::SurvivorWounded {
            survivor, zombie, ..
        } => Some(Action::Bite { zombie, survivor }),
        Event::ZombieWounded {
            zombie,
            survivor,
            equipment,
            ..
        } => Some(Action::Attack {
            survivor,
            zombie,
            equipment,
        }),
        Event::TurnStarted { .. } => Some(Action::NewTurn),
        Event::SurvivorDied { .. }
        | Event::SurvivorTurned { .. }
        | Event::ZombieDied { .. }
        | Event::SurvivorLevelledUp { .. }
        | Event::SkillUnlocked { .. }
        | Event::GameLevelChanged { .. }
        | Event::Ended { .. } => None,
    }
}

fn compare_entry(entry: usize, played: Option<&Event>, saved: Option<&Event>) -> Result<(), Flaw> {
    match (played, saved) {
        (Some(expected), _) if played != saved => Err(Flaw::WrongEntry {
            entry,
            expected: expected.clone(),
        }),
        (None, Some(event)) => Err(Flaw::NoCause {
            entry,
            event: event.clone(),
        }),
        _ => Ok(()),
    }
}

fn compare_fact<T: PartialEq + Debug + ?Sized>(
    name: &Name,
    fact: &'static str,
    played: &T,
    saved: &T,
) -> Result<(), Flaw> {
    if played == saved {
        return Ok(());
    }
    Err(Flaw::Contradiction {
        name: name.clone(),
        fact,
        played: format!("{played:?}"),
        saved: format!("{saved:?}"),
    })
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SkillTree", deny_unknown_fields)]
struct SavedTree {
    yellow: Vec<Skill>,
    orange: Vec<Skill>,
    red: Vec<Skill>,
}

impl Serialize for SkillTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedTree {
            yellow: self.at(Level::Yellow).to_vec(),
            orange: self.at(Level::Orange).to_vec(),
            red: self.at(Level::Red).to_vec(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SkillTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedTree::deserialize(deserializer)?;
        Self::new(&saved.yellow, &saved.orange, &saved.red).map_err(de::Error::custom)
    }
}
