//! Iteration 5, optional: a game with skills.

use super::Game;
use super::turns::Turns;
use crate::zombie::abilities::Abilities;

/// Iteration 5: skills.
impl Game {
    /// A game with nobody in it, whose survivors will have so many actions a turn, and skills.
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

    pub(super) fn default_abilities(&self) -> Option<Abilities> {
        self.has_skills().then(Abilities::default)
    }
}
