//! Iteration 5, optional: turns, and the actions that survivors spend in them.

use super::Game;
use crate::Play;
use crate::transient::Transient;
use crate::zombie::roster::SurvivorId;
use crate::zombie::{Action, Error, Event, Phase};

/// Only a game with skills has these.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(in crate::zombie) struct Turns {
    pub(in crate::zombie) current: u64,
    /// Who has spent each action of this turn, so that the next need not go through everyone.
    pub(in crate::zombie) spenders: Transient<Vec<SurvivorId>>,
}

impl Default for Turns {
    fn default() -> Self {
        Self {
            current: 1,
            spenders: Transient::default(),
        }
    }
}

/// Iteration 5: turns.
impl Game {
    /// The number of the turn, from 1. `None` before the start, and in a game without skills.
    pub fn turn(&self) -> Option<u64> {
        let turns = self.turns.as_ref()?;
        (self.phase != Phase::Setup).then_some(turns.current)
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

    pub(super) fn require_turns(&self) -> Result<(), Error> {
        self.require_skills()?;
        match self.phase {
            Phase::Playing => Ok(()),
            Phase::Setup | Phase::Over(_) => Err(Error::NotInPlay(self.phase)),
        }
    }

    /// A survivor has only so many actions a turn (`z5_1`).
    pub(super) fn require_action_left(&self, action: &Action) -> Result<(), Error> {
        match self.spender(action).map(|id| self.roster.survivor(id)) {
            Some(survivor) if survivor.actions_left() == Some(0) => {
                Err(Error::NoActionsLeft(survivor.name().clone()))
            }
            _ => Ok(()),
        }
    }

    /// Those of the actions that can be paid for, and then a new turn if there can be one.
    pub(super) fn within_the_turn(
        &self,
        actions: impl Iterator<Item = Action>,
    ) -> impl Iterator<Item = Action> {
        let new_turn = self.require_turns().is_ok().then_some(Action::NewTurn);
        actions
            .filter(|action| self.require_action_left(action).is_ok())
            .chain(new_turn)
    }

    pub(super) fn pay_for(&mut self, action: &Action) {
        if let Some(id) = self.spender(action) {
            self.spend_action(id);
        }
    }

    pub(in crate::zombie) fn spend_action(&mut self, id: SurvivorId) {
        if let Some(turns) = &mut self.turns
            && let Some(abilities) = &mut self.roster.survivor_mut(id).abilities
        {
            abilities.actions_spent += 1;
            turns.spenders.push(id);
        }
    }

    pub(super) fn begin_turn(&mut self) {
        let Some(turns) = &mut self.turns else { return };
        for id in turns.spenders.drain(..) {
            if let Some(abilities) = &mut self.roster.survivor_mut(id).abilities {
                abilities.actions_spent = 0;
            }
        }
        turns.current += 1;
        self.history.record(Event::TurnStarted {
            turn: turns.current,
        });
    }

    /// The survivor whom this costs one of their actions, if there is one.
    fn spender(&self, action: &Action) -> Option<SurvivorId> {
        if !self.has_skills() {
            return None;
        }
        match action {
            Action::PickUp { survivor, .. }
            | Action::Exchange { survivor, .. }
            | Action::Swap { survivor, .. }
            | Action::Attack { survivor, .. } => self.roster.find_survivor(survivor),
            _ => None,
        }
    }
}
