//! What iteration 2 adds to the second solution.

use kata_games::kata::zombie::{Entry, Iteration2};

use super::{Second, find, refuse};
use crate::kata::zombie::switches::{self, Fault, Habit};

impl<const REACHED: usize> Second<REACHED> {
    fn pieces_of(&self, survivor: &str, in_hand: bool) -> Vec<String> {
        let load = self.survivor(survivor).load.iter();
        load.filter(|it| it.1 == in_hand)
            .map(|it| {
                if Fault::NamesPiecesInCapitals.is_on() {
                    it.0.to_uppercase()
                } else {
                    it.0.clone()
                }
            })
            .collect()
    }
}

impl<const REACHED: usize> Iteration2 for Second<REACHED> {
    fn pieces() -> Vec<(&'static str, u32)> {
        assert!(REACHED >= 2);
        switches::pieces()
    }

    fn pick_up(&mut self, name: &str, piece: &str) -> bool {
        let (survivor, piece) = (name.to_owned(), piece.to_owned());
        if Fault::APieceIsMissing.is_on() && piece == "axe" {
            return refuse();
        }
        if self.survivor(name).load.len() >= self.capacity(name) {
            if Fault::RefusedPickUpIsRecorded.is_on() {
                self.record(Entry::Acquired { survivor, piece });
                return refuse();
            } else if !Habit::PushesTheOldestPieceOut.is_on() {
                return refuse();
            }
            self.survivor_mut(name).load.remove(0);
        }
        let load = &mut self.survivor_mut(name).load;
        load.push((piece.clone(), false));
        if Habit::HoldsTheNewestPieces.is_on() {
            for (age, (_, in_hand)) in load.iter_mut().rev().enumerate() {
                *in_hand = age < 2;
            }
        }
        self.record(Entry::Acquired { survivor, piece });
        true
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        let load = &mut self.survivor_mut(survivor).load;
        let index = load.iter().position(|it| it.0 == old).unwrap();
        load.remove(if Fault::DiscardsTheWrongPiece.is_on() {
            0
        } else {
            index
        });
        self.pick_up(survivor, new);
        if Fault::ExchangeIsNotRecorded.is_on() {
            self.history.borrow_mut().pop();
        }
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        let draws = Habit::DrawsFromTheReserveAndKeepsPieces.is_on();
        if draws {
            self.take_in_hand(survivor, piece);
        }
        let usable = |(name, in_hand): &(String, bool)| {
            name == piece && (*in_hand || Fault::ReservePieceAttacks.is_on())
        };
        let index = self.survivor(survivor).load.iter().position(usable);
        let (_, wounds) = *Self::pieces().iter().find(|it| it.0 == piece).unwrap();
        if index.is_none() && !Fault::AttacksWithAnything.is_on() || wounds == 0 {
            refuse();
            return;
        }
        if let Some(index) = index.filter(|_| !draws) {
            self.survivor_mut(survivor).load.remove(index);
        }
        let wounds = if Fault::EveryPieceDealsOne.is_on() {
            1
        } else {
            wounds
        };
        let rewarded = match find(&self.zombies, zombie) {
            Some(_) => self.hurt(zombie, wounds) || Fault::EveryHitGivesExperience.is_on(),
            None => Fault::DeadZombieGivesExperience.is_on() || refuse(),
        };
        if rewarded && REACHED >= 3 {
            self.reward(survivor);
        }
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        self.pieces_of(survivor, true)
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        self.pieces_of(survivor, false)
    }

    fn take_in_hand(&mut self, survivor: &str, piece: &str) {
        let hands = 2 + usize::from(Fault::HasThreeHands.is_on());
        let has_a_free_hand = self.in_hand(survivor).len() < hands;
        let load = &mut self.survivor_mut(survivor).load;
        match load.iter_mut().find(|it| it.0 == piece) {
            Some((_, in_hand)) if has_a_free_hand => *in_hand = true,
            _ => _ = refuse(),
        }
    }
}
