//! What each survivor carries.

use std::ops::RangeInclusive;

use super::{Case, by, demand};
use crate::kata::breach::{Breach, Ruling};
use crate::kata::failure::{Mismatch, expect_within};
use crate::kata::rule::Rule;
use crate::kata::text::{Text, Words, text};
use crate::kata::zombie::adapter::Skill;
use crate::kata::zombie::moves::{Handling, Move};
use crate::kata::zombie::rules;
use crate::kata::zombie::topics::{
    acceptance, hands_of, how_many_carried, how_many_in_hand, load_of,
};
use crate::kata::zombie::view::Survivor;

const HANDS: usize = 2;
const PLACES: usize = 5;
/// From this experience on, a game that has reached iteration 5 may have unlocked Hoard.
const FIRST_HOARD: u32 = 19;
/// Every skill of Orange and of Red may be Hoard.
const MOST_HOARDS: usize = 5;

/// The rule of iteration 2 that is nearest to a move.
pub(in crate::kata::zombie) fn equipment_rule(made: &Move) -> Rule {
    match made {
        Move::Join(..) | Move::Start | Move::Carry(_, Handling::PickUp(_)) => rules::Z2_1,
        Move::Carry(_, Handling::TakeInHand(_)) => rules::Z2_2,
        Move::Attack { .. } | Move::Wound { .. } => rules::Z2_4,
        Move::Bite { .. } => rules::Z2_7,
        Move::Carry(_, Handling::Exchange { .. }) => rules::Z2_8,
    }
}

/// Whether one more piece surely fits.
pub(in crate::kata::zombie) fn has_room(survivor: &Survivor) -> bool {
    survivor.load.len() < *capacity(survivor).start()
}

/// A range, since the checks of the earlier iterations cannot see skills.
fn capacity(survivor: &Survivor) -> RangeInclusive<usize> {
    let (least, most) = match &survivor.talents {
        Some(talents) => talents.bonus(&Skill::Hoard).into_inner(),
        None if survivor.experience >= FIRST_HOARD => (0, MOST_HOARDS),
        None => (0, 0),
    };
    let places = PLACES.saturating_sub(survivor.wounds as usize);
    places + least..=places + most
}

/// One thing that may become of a load.
#[derive(Clone, Copy)]
struct Change<'a> {
    lost: Option<&'a str>,
    gained: Option<&'a str>,
}

impl<'a> Change<'a> {
    const NONE: Self = Self {
        lost: None,
        gained: None,
    };

    fn losing(piece: &'a str) -> Self {
        Self {
            lost: Some(piece),
            gained: None,
        }
    }

    fn and_gaining(self, piece: &'a str) -> Self {
        Self {
            gained: Some(piece),
            ..self
        }
    }

    fn applied_to(self, load: &'a [String]) -> Vec<&'a str> {
        let mut load: Vec<_> = load.iter().map(String::as_str).collect();
        if let Some(place) = load.iter().position(|&it| Some(it) == self.lost) {
            load.remove(place);
        }
        if let Some(gained) = self.gained {
            load.insert(load.partition_point(|&it| it < gained), gained);
        }
        load
    }
}

impl Case<'_> {
    pub(super) fn judge_loads(&self) -> Ruling {
        if let Move::Carry(name, Handling::PickUp(piece)) = self.made {
            self.judge_acceptance(self.before.survivor(name), piece)?;
        }
        self.survivors().try_for_each(|(was, is)| {
            let (rule, name) = (self.rule_of_the_load(was), &is.name);
            if !self.involves(was) {
                demand(rule, || load_of(name), &was.load, &is.load)?;
                return demand(rule, || hands_of(name), &was.in_hand, &is.in_hand);
            }
            let (held, most) = (is.in_hand.len(), *capacity(is).end());
            if is.load.len() > most {
                let expected = text!("at most {most}", "como máximo {most}");
                let mismatch = Mismatch::new(how_many_carried(name), &expected, &is.load.len());
                return Err(Breach(rule, mismatch));
            } else if held > HANDS {
                by(
                    rules::Z2_2,
                    expect_within(how_many_in_hand(name), 0..=HANDS, held).map(drop),
                )?;
            }
            self.judge_change(rule, was, is)
        })
    }

    fn rule_of_the_load(&self, survivor: &Survivor) -> Rule {
        let may_hoard = survivor.talents.is_some() && survivor.experience >= FIRST_HOARD;
        match self.made {
            _ if may_hoard => rules::Z5_5,
            Move::Carry(_, Handling::PickUp(_)) if survivor.wounds > 0 => rules::Z2_6,
            made => equipment_rule(made),
        }
    }

    /// The dead pick up nothing. The living may be refused a second piece of a kind.
    fn judge_acceptance(&self, survivor: Option<&Survivor>, piece: &str) -> Ruling {
        let accepted = self.answer.is_yes();
        match survivor {
            None => demand(rules::Z2_1, acceptance, &false, &accepted),
            Some(it) if has_room(it) && it.count(piece) == 0 && !self.before.is_over => {
                demand(self.rule_of_the_load(it), acceptance, &true, &accepted)
            }
            Some(_) => Ok(()),
        }
    }

    fn judge_change(&self, rule: Rule, was: &Survivor, is: &Survivor) -> Ruling {
        let changes = self.changes_allowed(was, is);
        let allowed = changes.iter().map(|change| change.applied_to(&was.load));
        if allowed.clone().any(|load| load == is.load) {
            return Ok(());
        }
        let mut distinct: Vec<Text> = Vec::new();
        for load in allowed.map(|load| load.words()) {
            if !distinct.contains(&load) {
                distinct.push(load);
            }
        }
        let either =
            |one: Text, other: Text| text!("{one} or {other}", "{one} o {other}", one, other);
        let expected = distinct
            .into_iter()
            .reduce(either)
            .unwrap_or(was.load.words());
        Err(Breach(
            rule,
            Mismatch::new(load_of(&is.name), &expected, &is.load),
        ))
    }

    /// For the survivor whom the move involves.
    fn changes_allowed<'a>(&self, was: &'a Survivor, is: &Survivor) -> Vec<Change<'a>> {
        let (mut changes, mut may_stay) = (Vec::new(), true);
        match *self.made {
            Move::Bite { .. } => {
                let (least, most) = capacity(is).into_inner();
                if was.load.len() > least && self.bitten().is_some() {
                    changes.extend(was.load.iter().map(|piece| Change::losing(piece)));
                    may_stay = was.load.len() <= most;
                }
            }
            // A piece may be used up, even on a zombie that is past caring.
            Move::Attack { piece, .. } if was.holds(piece.name) || is.holds(piece.name) => {
                changes.push(Change::losing(piece.name));
            }
            Move::Carry(_, Handling::PickUp(piece)) if self.answer.is_yes() => {
                changes = picking_up(was, piece);
                may_stay = !has_room(was) || was.count(piece) > 0;
            }
            // An adapter may make two moves of an exchange, and either may be refused alone.
            Move::Carry(_, Handling::Exchange { old, new }) if was.count(old) == 0 => {
                changes = picking_up(was, new);
            }
            Move::Carry(_, Handling::Exchange { old, new }) => {
                changes.push(Change::losing(old).and_gaining(new));
                may_stay = was.count(new) > 0 || self.before.is_over;
                if was.count(new) > usize::from(old == new) || self.before.is_over {
                    changes.push(Change::losing(old));
                }
            }
            _ => {}
        }
        if may_stay {
            changes.insert(0, Change::NONE);
        }
        changes
    }
}

/// A piece that does not fit may push another out.
fn picking_up<'a>(survivor: &'a Survivor, piece: &'a str) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    if survivor.load.len() < *capacity(survivor).end() {
        changes.push(Change::NONE.and_gaining(piece));
    }
    if !has_room(survivor) {
        changes.extend(
            survivor
                .load
                .iter()
                .map(|old| Change::losing(old).and_gaining(piece)),
        );
    }
    changes
}
