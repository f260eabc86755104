//! The moves of a game under test that involve equipment.

use super::adapter::Iteration2;
use super::moves::Handling::{Exchange, PickUp, TakeInHand};
use super::moves::{Answer, Move};
use super::pieces::{Piece, Pieces};
use super::topics::{acceptance, hands_of};
use super::trial::{Trial, ZOMBIE_FATAL_WOUNDS, sorted, zombie};
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::panics::refusable;
use crate::kata::text::text;

impl<A: Iteration2> Trial<'_, A> {
    /// As `make`, for any move.
    fn make_armed(&mut self, next: &Move) -> Answer {
        self.log.note(next.as_made());
        next.play_armed(&mut self.game)
    }

    /// As `attempt`, for any move.
    fn attempt_armed(&mut self, next: &Move) -> bool {
        self.log.note(next.as_tried());
        refusable(|| next.play_armed(&mut self.game)).is_some_and(Answer::is_yes)
    }

    pub(super) fn pick_up(&mut self, survivor: &str, pieces: &[&'static str]) -> Verdict {
        pieces.iter().try_for_each(|piece| {
            let answer = self.make_armed(&Move::Carry(survivor.into(), PickUp(piece)));
            expect(acceptance(), &true, &answer.is_yes())
        })
    }

    /// Tells whether the game accepted.
    pub(super) fn try_to_pick_up(&mut self, survivor: &str, piece: &'static str) -> bool {
        self.attempt_armed(&Move::Carry(survivor.into(), PickUp(piece)))
    }

    pub(super) fn try_to_take_in_hand(&mut self, survivor: &str, piece: &'static str) {
        self.attempt_armed(&Move::Carry(survivor.into(), TakeInHand(piece)));
    }

    pub(super) fn exchange(&mut self, survivor: &str, old: &'static str, new: &'static str) {
        self.make_armed(&Move::Carry(survivor.into(), Exchange { old, new }));
    }

    /// Gets the piece into a hand, anew if need be: some designs use pieces up.
    pub(super) fn arm(&mut self, survivor: &str, piece: &'static str) -> Verdict {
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
            hands_of(survivor),
            &text!("{piece:?}, spelt that way", "{piece:?}, escrito así"),
            &self.game.in_hand(survivor),
        ))
    }

    pub(super) fn attack(&mut self, survivor: &str, zombie: &str, piece: Piece) -> Verdict {
        self.arm(survivor, piece.name)?;
        if piece.wounds == 0 {
            // A game may well refuse an attack that would do nothing.
            self.try_to_attack(survivor, zombie, piece);
        } else {
            self.make_armed(&Move::attack(survivor, zombie, piece));
        }
        Ok(())
    }

    pub(super) fn try_to_attack(&mut self, survivor: &str, zombie: &str, piece: Piece) {
        self.attempt_armed(&Move::attack(survivor, zombie, piece));
    }

    /// Kills the next zombies in line.
    pub(super) fn kill(&mut self, survivor: &str, count: u32) -> Verdict {
        let summary = match count {
            0 => return Ok(()),
            1 => text!("{survivor} kills a zombie.", "{survivor} mata un zombie."),
            _ => text!(
                "{survivor} kills {count} zombies.",
                "{survivor} mata {count} zombies."
            ),
        };
        let weapon = Pieces::declared_by::<A>()?.weapon;
        self.log.summarise(summary, || {
            (0..count).try_for_each(|_| self.kill_next(survivor, weapon))
        })
    }

    fn kill_next(&mut self, survivor: &str, weapon: Piece) -> Verdict {
        let victim = zombie(self.first_victim + self.kills);
        self.kills += 1;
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
