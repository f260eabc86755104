//! The moves of a game under test that involve equipment.

use super::adapter::Iteration2;
use super::pieces::{Piece, Pieces};
use super::trial::{Trial, ZOMBIE_FATAL_WOUNDS, acceptance, sorted, zombie};
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::panics::refusable;
use crate::kata::text::text;

impl<A: Iteration2> Trial<'_, A> {
    pub(super) fn pick_up(&mut self, survivor: &str, pieces: &[&str]) -> Verdict {
        pieces.iter().try_for_each(|piece| {
            self.log.note(text!(
                "{survivor} picks up {piece:?}.",
                "{survivor} recoge {piece:?}."
            ));
            expect(acceptance(), &true, &self.game.pick_up(survivor, piece))
        })
    }

    /// Tells whether the game accepted.
    pub(super) fn try_to_pick_up(&mut self, survivor: &str, piece: &str) -> bool {
        self.log.note(text!(
            "{survivor} tries to pick up {piece:?}.",
            "{survivor} intenta recoger {piece:?}."
        ));
        refusable(|| self.game.pick_up(survivor, piece)) == Some(true)
    }

    pub(super) fn try_to_take_in_hand(&mut self, survivor: &str, piece: &str) {
        self.log.note(text!(
            "{survivor} tries to take {piece:?} in hand.",
            "{survivor} intenta empuñar {piece:?}."
        ));
        refusable(|| self.game.take_in_hand(survivor, piece));
    }

    pub(super) fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        self.log.note(text!(
            "{survivor} discards {old:?} to pick up {new:?}.",
            "{survivor} descarta {old:?} para recoger {new:?}."
        ));
        self.game.exchange(survivor, old, new);
    }

    /// Gets the piece into a hand, anew if need be: some designs use pieces up.
    pub(super) fn arm(&mut self, survivor: &str, piece: &str) -> Verdict {
        if !self.carried(survivor).iter().any(|it| it == piece) {
            self.pick_up(survivor, &[piece])?;
        }
        if !self.holds(survivor, piece) {
            self.try_to_take_in_hand(survivor, piece);
        }
        if self.holds(survivor, piece) {
            return Ok(());
        }
        Err(Mismatch::new(
            text!(
                "what {survivor} has in hand",
                "lo que {survivor} tiene en las manos"
            ),
            &text!("{piece:?}, spelt that way", "{piece:?}, escrito así"),
            &self.game.in_hand(survivor),
        ))
    }

    pub(super) fn attack(&mut self, survivor: &str, zombie: &str, piece: Piece) -> Verdict {
        let Piece { name, wounds } = piece;
        self.arm(survivor, name)?;
        if wounds == 0 {
            // A game may well refuse an attack that would do nothing.
            self.try_to_attack(survivor, zombie, name);
        } else {
            self.log.note(text!(
                "{survivor} attacks {zombie} with {name:?}.",
                "{survivor} ataca a {zombie} con {name:?}."
            ));
            self.game.attack(survivor, zombie, name);
        }
        Ok(())
    }

    pub(super) fn try_to_attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        self.log.note(text!(
            "{survivor} tries to attack {zombie} with {piece:?}.",
            "{survivor} intenta atacar a {zombie} con {piece:?}."
        ));
        refusable(|| self.game.attack(survivor, zombie, piece));
    }

    /// Kills the next zombies in line, from Z2 on.
    pub(super) fn kill(&mut self, survivor: &str, count: u32) -> Verdict {
        let summary = match count {
            0 => return Ok(()),
            1 => text!("{survivor} kills a zombie.", "{survivor} mata un zombi."),
            _ => text!(
                "{survivor} kills {count} zombies.",
                "{survivor} mata {count} zombis."
            ),
        };
        let weapon = Pieces::declared_by::<A>()?.weapon;
        self.log.summarise(summary, || {
            (0..count).try_for_each(|_| self.kill_next(survivor, weapon))
        })
    }

    fn kill_next(&mut self, survivor: &str, weapon: Piece) -> Verdict {
        self.kills += 1;
        let victim = zombie(self.kills + 1);
        let summary = text!("{survivor} kills {victim}.", "{survivor} mata a {victim}.");
        self.log.summarise(summary, || {
            let attacks = ZOMBIE_FATAL_WOUNDS.div_ceil(weapon.wounds);
            for _ in 0..attacks {
                self.attack(survivor, &victim, weapon)?;
            }
            self.expect_zombie_wounds(&victim, attacks * weapon.wounds)
        })
    }

    pub(super) fn holds(&self, survivor: &str, piece: &str) -> bool {
        self.game.in_hand(survivor).iter().any(|it| it == piece)
    }

    /// In hand and in reserve.
    pub(super) fn carried(&self, survivor: &str) -> Vec<String> {
        sorted([self.game.in_hand(survivor), self.game.in_reserve(survivor)].concat())
    }
}
