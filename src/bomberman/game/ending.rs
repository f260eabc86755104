//! When a game is over, and who has won.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{BomberId, Event, Outcome};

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
        match living.iter().next() {
            None if is_alone => Some(Outcome::Lost),
            None => Some(Outcome::Draw),
            Some(first) if !is_alone && living.is_within(self.side_of(first)) => {
                Some(self.victory_of(first))
            }
            Some(_) => self.is_out_of_time().then_some(Outcome::Draw),
        }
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

    fn side_of(&self, bomber: BomberId) -> BomberSet {
        if self.rules.teams {
            BomberSet::matching(|other| other.team() == bomber.team())
        } else {
            BomberSet::of(bomber)
        }
    }

    fn victory_of(&self, survivor: BomberId) -> Outcome {
        if self.rules.teams {
            Outcome::TeamWon(survivor.team())
        } else {
            Outcome::Won(survivor)
        }
    }
}
