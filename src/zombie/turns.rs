//! Iteration 5, optional: a game with turns, in which survivors spend actions and unlock skills.

use super::roster::SurvivorId;
use super::skills::Abilities;
use super::{Action, Error, Event, Game, Name, Phase, SkillTree};
use crate::Play;

/// Iteration 5: turns and skills.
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
            turns: Some(1),
            ..Self::new()
        }
    }

    /// Whether it was made by [`with_skills`](Self::with_skills), and so has turns too.
    pub fn has_skills(&self) -> bool {
        self.turns.is_some()
    }

    /// The number of the turn, from 1. `None` before the start, and in a game without skills.
    pub fn turn(&self) -> Option<u64> {
        self.turns.filter(|_| self.phase != Phase::Setup)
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

    pub(super) fn check_join_with_tree(&self, name: &Name) -> Result<(), Error> {
        self.turns.ok_or(Error::SkillsAreOff)?;
        self.check_join(name)
    }

    pub(super) fn apply_add_with_tree(
        &mut self,
        name: &Name,
        tree: SkillTree,
    ) -> Result<(), Error> {
        self.check_join_with_tree(name)?;
        self.roster
            .add_survivor(name.clone(), Some(Abilities::new(tree)));
        Ok(())
    }

    /// Starts the next turn, in which every survivor has all their actions again.
    ///
    /// A pick-up, an exchange, a swap and an attack each spend one, and are refused without it.
    ///
    /// # Errors
    /// Unless the game has skills and is being played.
    pub fn new_turn(&mut self) -> Result<(), Error> {
        self.apply(&Action::NewTurn)
    }

    /// Gives the number of the turn that would start.
    pub(super) fn check_new_turn(&self) -> Result<u64, Error> {
        let turns = self.turns.ok_or(Error::SkillsAreOff)?;
        match self.phase {
            Phase::Playing => Ok(turns + 1),
            Phase::Setup | Phase::Over(_) => Err(Error::NotInPlay(self.phase)),
        }
    }

    pub(super) fn apply_new_turn(&mut self) -> Result<(), Error> {
        let turn = self.check_new_turn()?;
        self.turns = Some(turn);
        self.roster.give_back_all_actions();
        self.history.record(Event::TurnStarted { turn });
        Ok(())
    }

    /// Experience unlocks skills (`z5_3`), and the history records each (`z5_7`).
    pub(super) fn unlock_skill(&mut self, id: SurvivorId) {
        let survivor = &mut self.roster[id];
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
