//! How many are alive on each side.

use super::{Level, Outcome};

/// Running counts of the living, so that no action has to go through all the characters.
#[derive(Debug, Clone, Default)]
pub(super) struct Census {
    survivors_by_level: [usize; Level::ALL.len()],
    zombies: usize,
}

impl Census {
    pub(super) fn add_survivor(&mut self, level: Level) {
        self.survivors_by_level[level as usize] += 1;
    }

    pub(super) fn remove_survivor(&mut self, level: Level) {
        self.survivors_by_level[level as usize] -= 1;
    }

    pub(super) fn add_zombie(&mut self) {
        self.zombies += 1;
    }

    pub(super) fn remove_zombie(&mut self) {
        self.zombies -= 1;
    }

    /// The level of the best living survivor, if there is one.
    pub(super) fn best_level(&self) -> Option<Level> {
        Level::ALL
            .into_iter()
            .rfind(|&level| self.survivors_by_level[level as usize] > 0)
    }

    /// Who has won, if a side has nobody left.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let survivors_remain = self.best_level().is_some();
        let zombies_remain = self.zombies > 0;
        match (survivors_remain, zombies_remain) {
            (true, true) => None,
            (true, false) => Some(Outcome::SurvivorsWon),
            (false, true) => Some(Outcome::ZombiesWon),
            (false, false) => Some(Outcome::Draw),
        }
    }
}
