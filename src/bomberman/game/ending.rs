//! When a game is over, and who has won.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{Event, Outcome, Team};

impl Game {
    #[inline]
    pub(super) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.verdict() {
            self.outcome = Some(outcome);
            self.log.push(Event::Ended { outcome });
        }
    }

    /// The outcome that follows from who lives and how many ticks have been played. With nobody
    /// left of several it is a draw (`bc_9`), and one survivor wins for his team (`bp_7`).
    #[inline]
    pub(in crate::bomberman) fn verdict(&self) -> Option<Outcome> {
        let living = self.bombers.living();
        let is_alone = self.bombers.len() == 1;
        if self.has_rivals(living) || (is_alone && !living.is_empty()) {
            return self.is_out_of_time().then_some(Outcome::Draw);
        }
        Some(match living.iter().next() {
            None if is_alone => Outcome::Lost,
            None => Outcome::Draw,
            Some(survivor) if self.rules.teams => Outcome::TeamWon(survivor.team()),
            Some(survivor) => Outcome::Won(survivor),
        })
    }

    /// Whether a collapse has decided the game, which will end with the next tick.
    pub(in crate::bomberman) fn awaits_verdict(&self) -> bool {
        !self.is_over() && self.verdict().is_some()
    }

    /// The tick limit, if there is one and it applies to this game.
    pub(in crate::bomberman) fn tick_limit(&self) -> Option<u64> {
        let applies = self.bombers.len() > 1 || self.rules.timed_lone_bomber;
        self.rules.tick_limit.filter(|_| applies).map(u64::from)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.tick_limit().is_some_and(|limit| self.ticks >= limit)
    }

    /// Whether any two of those play against each other.
    fn has_rivals(&self, bombers: BomberSet) -> bool {
        let has_one_of = |team| bombers.iter().any(|bomber| bomber.team() == team);
        bombers.has_several()
            && (!self.rules.teams || has_one_of(Team::Odd) && has_one_of(Team::Even))
    }
}
