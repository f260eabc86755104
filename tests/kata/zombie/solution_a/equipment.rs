//! What iteration 2 adds to solution A.

use kata_games::kata::zombie::{Entry, Iteration1, Iteration2};

use super::{SolutionA, find, refuse};
use crate::zombie::switches::{self, Fault, Habit};

/// The answer to a pick-up that leaves the survivor without the piece.
fn turn_down() -> bool {
    Habit::AcceptsAndDropsWhatItCannotKeep.is_on() || refuse()
}

impl<const REACHED: usize> SolutionA<REACHED> {
    fn may_act(&self, survivor: &str) -> bool {
        let has_stopped = Habit::StopsOnceOver.is_on() && self.is_over();
        find(&self.survivors, survivor).is_some() && !has_stopped || refuse()
    }

    fn place_of(&self, survivor: &str, piece: &str) -> Option<usize> {
        self.survivor(survivor)
            .load
            .iter()
            .position(|it| it.0 == piece)
    }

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

impl<const REACHED: usize> Iteration2 for SolutionA<REACHED> {
    fn pieces() -> Vec<(&'static str, u32)> {
        assert!(REACHED >= 2);
        switches::pieces()
    }

    fn pick_up(&mut self, name: &str, piece: &str) -> bool {
        let (survivor, piece) = (name.to_owned(), piece.to_owned());
        if Fault::MoveAfterAWinEndsItAgain.is_on() && self.zombies.is_empty() {
            self.record(Entry::Ended);
        }
        if !self.may_act(name) {
            return Fault::TheDeadPickUp.is_on();
        }
        if Fault::APieceIsMissing.is_on() && piece == "axe"
            || Fault::PickUpAfterAnAttackIsRefused.is_on() && self.has_attacked
            || Habit::CarriesNoTwoAlike.is_on() && self.place_of(name, &piece).is_some()
        {
            return turn_down();
        }
        let is_wounded = self.survivor(name).wounds > 0;
        assert!(
            !(Fault::PickUpOfTheWoundedPanics.is_on() && is_wounded),
            "oops"
        );
        if self.survivor(name).load.len() >= self.capacity(name) {
            if Fault::RefusedPickUpIsRecorded.is_on()
                || Fault::RefusalOfTheWoundedIsRecorded.is_on() && is_wounded
            {
                self.record(Entry::Acquired { survivor, piece });
                return refuse();
            } else if Fault::RefusedPickUpDropsAPiece.is_on() && self.in_hand(name).len() == 1 {
                self.survivor_mut(name).load.pop();
                return turn_down();
            } else if !Habit::PushesTheOldestPieceOut.is_on() {
                return turn_down();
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
        if !(Fault::PickUpOfTheWoundedIsNotRecorded.is_on() && is_wounded) {
            self.record(Entry::Acquired { survivor, piece });
        }
        true
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        if !self.may_act(survivor) {
            return;
        }
        let is_wounded = self.survivor(survivor).wounds > 0;
        assert!(
            !(Fault::ExchangeOfTheWoundedPanics.is_on() && is_wounded),
            "oops"
        );
        let is_a_twin = Habit::CarriesNoTwoAlike.is_on() && self.place_of(survivor, new).is_some();
        if is_a_twin && !Habit::ExchangesInTwoMoves.is_on()
            || Fault::VeteransCannotExchange.is_on() && self.survivor(survivor).experience >= 19
        {
            return;
        }
        let (place, capacity) = (self.place_of(survivor, old), self.capacity(survivor));
        let carried = self.survivor(survivor).load.len();
        if Habit::ExchangesOnlyAtFullLoad.is_on() && carried < capacity
            || Fault::ExchangesOnlyWithFivePieces.is_on() && carried != 5
        {
            refuse();
            return;
        }
        let load = &mut self.survivor_mut(survivor).load;
        match place {
            Some(_) if Fault::DiscardsTheWrongPiece.is_on() => _ = load.remove(0),
            Some(_) if Fault::ExchangeWithRoomKeepsTheOld.is_on() && load.len() < capacity => {}
            Some(place) => _ = load.remove(place),
            None if Fault::UncarriedExchangeAddsAPiece.is_on() => {
                return load.push((new.to_owned(), false));
            }
            None if Fault::RefusedExchangeIsRecorded.is_on() => {
                let (survivor, piece) = (survivor.to_owned(), new.to_owned());
                return self.record(Entry::Acquired { survivor, piece });
            }
            None if Habit::ExchangesInTwoMoves.is_on() => {}
            None => {
                if Habit::LosesItsGameToARefusedExchange.is_on() {
                    *self = Self::default();
                }
                panic!("{old} is not carried");
            }
        }
        if self.pick_up(survivor, new) && Fault::ExchangeFillsAThirdHand.is_on() {
            self.survivor_mut(survivor).load.last_mut().unwrap().1 = true;
        }
        if Fault::ExchangeIsNotRecorded.is_on() {
            self.history.borrow_mut().pop();
        }
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        if !self.may_act(survivor) {
            if Fault::TheDeadAttack.is_on() && find(&self.zombies, zombie).is_some() {
                self.hurt(zombie, 1);
            }
            return;
        }
        self.has_attacked = true;
        let draws = Habit::DrawsFromTheReserveAndKeepsPieces.is_on();
        if draws && !self.in_hand(survivor).contains(&piece.to_owned()) {
            self.take_in_hand(survivor, piece);
        }
        let mut loads = self.survivors.iter().flat_map(|it| &it.load);
        let is_lent = Fault::AnothersHandWillDo.is_on() && loads.any(|it| it.1 && it.0 == piece);
        let usable = |(name, in_hand): &(String, bool)| {
            name == piece && (*in_hand || is_lent || Fault::ReservePieceAttacks.is_on())
        };
        let index = self.survivor(survivor).load.iter().position(usable);
        let first = self
            .survivor(survivor)
            .load
            .iter()
            .find(|it| it.1 && Fault::FirstPieceInHandDeals.is_on());
        let dealing = first.map_or(piece, |it| &it.0);
        let (_, wounds) = *Self::pieces().iter().find(|it| it.0 == dealing).unwrap();
        if index.is_none() && !Fault::AttacksWithAnything.is_on() || wounds == 0 {
            refuse();
            return;
        }
        if let Some(index) = index.filter(|_| !draws) {
            let load = &mut self.survivor_mut(survivor).load;
            load.remove(index);
            if Fault::UsingAPieceUpLosesItsTwins.is_on() {
                load.retain(|it| it.0 != piece);
            }
        }
        let wounds = if Fault::EveryPieceDealsOne.is_on() {
            1
        } else {
            wounds
        };
        let rewarded = match find(&self.zombies, zombie) {
            Some(index)
                if Fault::TurnedZombieIsWorthNothing.is_on() && self.zombies[index].has_turned =>
            {
                self.hurt(zombie, wounds);
                false
            }
            Some(_) => self.hurt(zombie, wounds) || Fault::EveryHitGivesExperience.is_on(),
            None if Fault::ExactKillCanBeRepeated.is_on() => {
                self.killed_exactly.iter().any(|it| it == zombie)
            }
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
        if !self.may_act(survivor) {
            return;
        }
        if Fault::TakingInHandIsRecorded.is_on() {
            let (survivor, piece) = (survivor.to_owned(), piece.to_owned());
            self.record(Entry::Acquired { survivor, piece });
        }
        let hands = 2 + usize::from(Fault::HasThreeHands.is_on());
        let has_a_free_hand = self.in_hand(survivor).len() < hands;
        let load = &mut self.survivor_mut(survivor).load;
        match load.iter_mut().find(|it| it.0 == piece && !it.1) {
            None if Fault::TakingInHandConjuresAPiece.is_on() => {
                load.push((piece.to_owned(), true));
            }
            Some((_, in_hand)) if has_a_free_hand => *in_hand = true,
            _ => _ = refuse(),
        }
    }
}
