//! The checks of iteration 2.

use super::adapter::Iteration2;
use super::pieces::{Piece, Pieces, two_alike};
use super::topics::{how_many_carried, how_many_in_hand, load_of};
use super::trial::{ANA, BEA, Trial, Z2, sorted};
use super::{random, rules};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict, expect, expect_within};
use crate::kata::log::Log;
use crate::kata::text::{Words, text};

/// The checks that iteration 2 adds, in the order of its rules.
pub fn iteration_2<A: Iteration2>() -> Vec<Check> {
    let random_games = random::iteration_2::<A>;
    vec![
        Check::of(rules::Z2_1, carries_five::<A>).then(random_games),
        Check::of(rules::Z2_2, holds_two::<A>).then(random_games),
        Check::of(rules::Z2_3, offers_its_pieces::<A>),
        Check::of(rules::Z2_4, attacks_from_the_hand::<A>).then(random_games),
        Check::of(rules::Z2_5, pieces_differ::<A>),
        Check::of(rules::Z2_6, a_wound_costs_a_place::<A>).then(random_games),
        Check::of(rules::Z2_7, a_wound_sheds_the_excess::<A>).then(random_games),
        Check::of(rules::Z2_8, exchanges::<A>).then(random_games),
    ]
}

/// The sixth piece may be refused, or push another out.
fn carries_five<A: Iteration2>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    let mut trial = carrying::<A>(log, &pieces.first(5))?;
    trial.try_to_pick_up(ANA, pieces.nth(5));
    trial.expect_load(ANA, 5)?;
    trial.expect_load(BEA, 0)
}

fn holds_two<A: Iteration2>(log: &Log) -> Verdict {
    let load = Pieces::declared_by::<A>()?.first(5);
    let mut trial = carrying::<A>(log, &[])?;
    for piece in &load {
        trial.pick_up(ANA, &[piece])?;
        trial.expect_two_in_hand_at_most()?;
    }
    for piece in &load {
        if !trial.holds(ANA, piece) {
            trial.try_to_take_in_hand(ANA, piece);
            trial.expect_two_in_hand_at_most()?;
        }
    }
    trial.expect_carried(&load)
}

/// The rule only gives examples, so any pieces will do.
fn offers_its_pieces<A: Iteration2>(log: &Log) -> Verdict {
    for piece in Pieces::declared_by::<A>()?.all {
        carrying::<A>(log, &[piece.name])?;
    }
    Ok(())
}

fn attacks_from_the_hand<A: Iteration2>(log: &Log) -> Verdict {
    let Pieces { all, weapon } = Pieces::declared_by::<A>()?;
    deals_its_wounds::<A>(log, weapon)?;

    let names = all.iter().map(|piece| piece.name);
    let others = names.filter(|&name| name != weapon.name).cycle();
    let others: Vec<_> = others.take(2).collect();
    // Whether hands keep the oldest pieces or the newest, one of these leaves the weapon in reserve.
    let weapon_last = [&others[..], &[weapon.name]].concat();
    let weapon_first = [&[weapon.name], &others[..]].concat();
    for load in [others, weapon_last, weapon_first] {
        let mut trial = carrying::<A>(log, &load)?;
        if trial.holds(ANA, weapon.name) {
            continue;
        }
        trial.try_to_attack(ANA, Z2, weapon);
        // A design may draw the piece from the reserve as part of the attack.
        if !trial.holds(ANA, weapon.name) {
            let name = weapon.name;
            log.note(text!(
                "({ANA} does not have {name:?} in hand.)",
                "({ANA} no tiene {name:?} en la mano)."
            ));
            trial.expect_zombie_wounds(Z2, 0)?;
        }
    }
    Ok(())
}

fn pieces_differ<A: Iteration2>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?.all;
    if let Some([one, other]) = two_alike(&pieces, |piece| piece.wounds) {
        let (wounds, one, other) = (one.wounds, one.name, other.name);
        return Err(Mismatch::new(
            text!(
                "the wounds that `pieces()` declares",
                "las heridas que declara `pieces()`"
            ),
            &text!(
                "a different number for each",
                "un número distinto por pieza"
            ),
            &text!(
                "{wounds} for both {one:?} and {other:?}",
                "{wounds} tanto para {one:?} como para {other:?}"
            ),
        ));
    }
    pieces
        .into_iter()
        .try_for_each(|piece| deals_its_wounds::<A>(log, piece))
}

fn deals_its_wounds<A: Iteration2>(log: &Log, piece: Piece) -> Verdict {
    let mut trial = carrying::<A>(log, &[])?;
    trial.attack(ANA, Z2, piece)?;
    trial.expect_zombie_wounds(Z2, piece.wounds)
}

fn a_wound_costs_a_place<A: Iteration2>(log: &Log) -> Verdict {
    let load = Pieces::declared_by::<A>()?.first(5);
    let mut trial = carrying::<A>(log, &[])?;
    trial.bite(ANA);
    for piece in load {
        trial.try_to_pick_up(ANA, piece);
    }
    trial.expect_load(ANA, 4)
}

fn a_wound_sheds_the_excess<A: Iteration2>(log: &Log) -> Verdict {
    let load = Pieces::declared_by::<A>()?.first(5);
    let mut trial = carrying::<A>(log, &load[..4])?;
    trial.bite(ANA);
    trial.expect_carried(&load[..4])?;

    let mut trial = carrying::<A>(log, &load)?;
    trial.bite(ANA);
    trial.expect_two_in_hand_at_most()?;
    let kept = trial.carried(ANA);
    let without = |lost| sorted([&load[..lost], &load[lost + 1..]].concat());
    if (0..load.len()).any(|lost| without(lost) == kept) {
        return Ok(());
    }
    let load = sorted(load);
    let expected = text!("any four of {load}", "cuatro cualesquiera de {load}", load);
    Err(Mismatch::new(load_of(ANA), &expected, &kept))
}

fn exchanges<A: Iteration2>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    for old in 0..5 {
        let mut load = pieces.first(5);
        let mut trial = carrying::<A>(log, &load)?;
        trial.exchange(ANA, load[old], pieces.nth(5));
        load[old] = pieces.nth(5);
        trial.expect_carried(&load)?;
        trial.expect_two_in_hand_at_most()?;
    }
    Ok(())
}

/// A game under way in which Ana carries these pieces.
fn carrying<'a, A: Iteration2>(log: &'a Log, load: &[&'static str]) -> Verdict<Trial<'a, A>> {
    let mut trial = Trial::started(log, &[ANA, BEA], 2)?;
    trial.pick_up(ANA, load)?;
    trial.expect_carried(load)?;
    Ok(trial)
}

impl<A: Iteration2> Trial<'_, A> {
    fn expect_carried(&self, load: &[&str]) -> Verdict {
        let load = sorted(load.to_vec());
        expect(load_of(ANA), &load, &self.carried(ANA))
    }

    pub(super) fn expect_load(&self, survivor: &str, pieces: usize) -> Verdict {
        expect(
            how_many_carried(survivor),
            &pieces,
            &self.carried(survivor).len(),
        )
    }

    fn expect_two_in_hand_at_most(&self) -> Verdict {
        expect_within(how_many_in_hand(ANA), 0..=2, self.game.in_hand(ANA).len()).map(drop)
    }
}
