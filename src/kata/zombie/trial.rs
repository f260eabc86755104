//! A game under test: each move is noted, and each look at it is named.

use super::adapter::Iteration1;
use super::moves::{Answer, Move, Side};
use super::topics::{acceptance, wounds_of};
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::text;

pub(super) const ANA: &str = "Ana";
pub(super) const BEA: &str = "Bea";
pub(super) const EVA: &str = "Eva";
pub(super) const LEO: &str = "Leo";
/// The zombie that `kill` spares, so that it can bite and the game goes on.
pub(super) const Z1: &str = "Z1";
pub(super) const Z2: &str = "Z2";

pub(super) const ZOMBIE_FATAL_WOUNDS: u32 = 5;

pub(super) struct Trial<'a, A> {
    pub(super) game: A,
    pub(super) log: &'a Log,
    /// The number in the name of the zombie that `kill` takes first.
    pub(super) first_victim: u32,
    pub(super) kills: u32,
}

impl<'a, A: Iteration1> Trial<'a, A> {
    pub(super) fn new(log: &'a Log) -> Self {
        log.clear();
        log.note(text!("A new game.", "Partida nueva."));
        Self::beside_another(log)
    }

    /// A new game that leaves the moves of an earlier one in the log.
    pub(super) fn beside_another(log: &'a Log) -> Self {
        let game = A::new_game();
        Self {
            game,
            log,
            first_victim: 2,
            kills: 0,
        }
    }

    /// A game under way, with zombies named Z1, Z2 and so on.
    pub(super) fn started(log: &'a Log, survivors: &[&str], zombies: u32) -> Verdict<Self> {
        let mut trial = Self::new(log);
        trial.gather_and_start(survivors, zombies)?;
        Ok(trial)
    }

    pub(super) fn gather_and_start(&mut self, survivors: &[&str], zombies: u32) -> Verdict {
        for name in survivors {
            self.join(Side::Survivors, name)?;
        }
        self.gather_zombies(1, zombies)?;
        self.make(&Move::Start);
        Ok(())
    }

    pub(super) fn gather_zombies(&mut self, first: u32, last: u32) -> Verdict {
        let log = self.log;
        let mut gather = || (first..=last).try_for_each(|n| self.join(Side::Zombies, &zombie(n)));
        if last < first + 2 {
            return gather();
        }
        let summary = text!(
            "Zombies Z{first} to Z{last} join.",
            "Se unen los zombies Z{first} a Z{last}."
        );
        log.summarise(summary, gather)
    }

    /// Makes a move that the game must accept.
    pub(super) fn make(&mut self, next: &Move) -> Answer {
        self.log.note(next.as_made());
        next.play(&mut self.game)
    }

    /// Makes a move that the game may refuse, and tells whether it said that it accepted.
    fn attempt(&mut self, next: &Move) -> bool {
        self.log.note(next.as_tried());
        refusable(|| next.play(&mut self.game)).is_some_and(Answer::is_yes)
    }

    pub(super) fn join(&mut self, side: Side, name: &str) -> Verdict {
        let answer = self.make(&Move::Join(side, name.into()));
        expect(acceptance(), &true, &answer.is_yes())
    }

    /// Tells whether the game accepted.
    pub(super) fn try_to_join(&mut self, side: Side, name: &str) -> bool {
        self.attempt(&Move::Join(side, name.into()))
    }

    pub(super) fn bite(&mut self, survivor: &str) {
        self.make(&Move::bite(Z1, survivor));
    }

    pub(super) fn try_to_bite(&mut self, survivor: &str) {
        self.attempt(&Move::bite(Z1, survivor));
    }

    pub(super) fn bite_to_death(&mut self, survivor: &str) {
        self.bite(survivor);
        self.bite(survivor);
    }

    pub(super) fn names(&self, side: Side) -> Vec<String> {
        sorted(match side {
            Side::Survivors => self.game.survivors(),
            Side::Zombies => self.game.zombies(),
        })
    }

    pub(super) fn expect_names(&self, side: Side, names: &[&str]) -> Verdict {
        expect(side.roster(), &sorted(names.to_vec()), &self.names(side))
    }

    pub(super) fn expect_survivor_wounds(&self, name: &str, wounds: u32) -> Verdict {
        expect(wounds_of(name), &wounds, &self.game.survivor_wounds(name))
    }

    /// Expects a zombie that has been dealt so many wounds to show them, or to be dead of them.
    pub(super) fn expect_zombie_wounds(&self, name: &str, wounds: u32) -> Verdict {
        let in_play = self.game.zombies().iter().any(|zombie| zombie == name);
        let checked = text!(
            "whether {name} is still in play (wounds dealt: {wounds})",
            "si {name} sigue en juego (heridas causadas: {wounds})"
        );
        expect(checked, &(wounds < ZOMBIE_FATAL_WOUNDS), &in_play)?;
        if in_play {
            expect(wounds_of(name), &wounds, &self.game.zombie_wounds(name))?;
        }
        Ok(())
    }
}

pub(super) fn zombie(number: u32) -> String {
    format!("Z{number}")
}

/// No rule gives an order to names or pieces, so they are compared sorted.
pub(super) fn sorted(names: Vec<impl Into<String>>) -> Vec<String> {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    names.sort();
    names
}
