//! Iteration 5, optional: a game with skills.

use super::Game;
use super::turns::Turns;
use crate::Play;
use crate::zombie::abilities::Abilities;
use crate::zombie::roster::SurvivorId;
use crate::zombie::{Action, Error, Event, SkillTree};

/// Iteration 5: skills.
impl Game {
    /// A game with nobody in it, whose survivors will take turns and unlock skills.
    ///
    /// ```
    /// use kata_games::zombie::{Equipment, Game};
    ///
    /// let mut game = Game::with_skills();
    /// game.add_survivor("Ana")?;
    /// game.add_zombie("Walker")?;
    /// game.start(std::time::SystemTime::now())?;
    ///
    /// game.pick_up("Ana", Equipment::Katana)?;
    /// assert_eq!(game.survivors()[0].actions_left(), Some(2));
    /// game.new_turn()?;
    /// assert_eq!(game.survivors()[0].actions_left(), Some(3));
    /// # Ok::<(), kata_games::zombie::Error>(())
    /// ```
    pub fn with_skills() -> Self {
        Self {
            turns: Some(Turns::default()),
            ..Self::new()
        }
    }

    /// Whether it was made by [`with_skills`](Self::with_skills), and so has turns too.
    pub fn has_skills(&self) -> bool {
        self.turns.is_some()
    }

    /// Adds a survivor with a tree of their own. [`add_survivor`](Self::add_survivor) gives the
    /// [default](SkillTree::default) one.
    ///
    /// # Errors
    /// If the game has no skills, or the survivor cannot join.
    pub fn add_survivor_with_tree(&mut self, name: &str, tree: SkillTree) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddSurvivorWithTree { name, tree })
    }

    pub(super) fn require_skills(&self) -> Result<(), Error> {
        self.has_skills().then_some(()).ok_or(Error::SkillsAreOff)
    }

    pub(super) fn default_abilities(&self) -> Option<Abilities> {
        self.has_skills().then(Abilities::default)
    }

    /// Experience unlocks skills (`z5_3`), and the history records each (`z5_7`).
    pub(super) fn unlock_skill(&mut self, id: SurvivorId) {
        let survivor = self.roster.survivor_mut(id);
        if let Some(abilities) = &mut survivor.abilities
            && let Some(skill) = abilities.tree.unlocked_at(survivor.experience)
        {
            abilities.unlocked.push(skill);
            let survivor = survivor.name.clone();
            self.history
                .record(Event::SkillUnlocked { survivor, skill });
        }
    }
}
