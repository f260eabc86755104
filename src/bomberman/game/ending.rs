//! When a game is over, and who has won.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{Event, Outcome};

impl Game {
    pub(super) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.verdict() {
            self.outcome = Some(outcome);
            self.events.push(Event::Ended { outcome });
        }
    }

    /// The outcome that follows from who lives and how many ticks have been played. With nobody
    /// left of several it is a draw (`bc_9`).
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let living = BomberSet::matching(|id| self.bombers[id].is_alive);
        if self.bomber_count == 1 {
            return living.is_empty().then_some(Outcome::Lost);
        }
        let mut living = living.iter();
        match (living.next(), living.next()) {
            (None, _) => Some(Outcome::Draw),
            (Some(winner), None) => Some(Outcome::Won(winner)),
            _ => self.is_out_of_time().then_some(Outcome::Draw),
        }
    }

    fn is_out_of_time(&self) -> bool {
        let limit = self.rules.tick_limit;
        limit.is_some_and(|limit| self.ticks >= limit.into())
    }
}
