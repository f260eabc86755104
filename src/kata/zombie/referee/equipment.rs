//! The pieces that an adapter declares, and what each survivor carries.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Case, rule_at_stake};
use crate::kata::text::Text;
use crate::kata::zombie::adapter::Skill;
use crate::kata::zombie::messages as say;
use crate::kata::zombie::moves::{Action, Piece};
use crate::kata::zombie::rules::{Z2_1, Z2_2, Z2_3, Z2_5, Z2_6, Z2_7, Z5_5};
use crate::kata::zombie::view::{Survivor, View};
use crate::kata::{Breach, Rule, Verdict, expect, expect_within};

const HANDS: usize = 2;
const PLACES: usize = 5;
/// From this experience on, a game that has reached iteration 5 may have unlocked Hoard.
const FIRST_HOARD: u32 = 19;
/// Every skill of Orange and of Red may be Hoard.
const MOST_HOARDS: usize = 5;

/// The choices of a pair's design that the referee must know.
#[derive(Clone, Default)]
pub(in crate::kata::zombie) struct Design {
    /// As declared. There are none in iteration 1.
    pub(in crate::kata::zombie) pieces: Arc<[Piece]>,
    /// If not, an exchange is sure to be accepted only at full load.
    pub(in crate::kata::zombie) exchanges_with_room: bool,
}

impl Design {
    /// Demands pieces that the checks can play with.
    pub(in crate::kata::zombie) fn of(declared: &[(&'static str, u32)]) -> Verdict<Self> {
        let pieces = declared
            .iter()
            .map(|&(name, wounds)| Piece { name, wounds });
        let design = Self {
            pieces: pieces.collect(),
            exchanges_with_room: false,
        };
        expect_within(Z2_3, say::how_many_declared, 1..=100, declared.len())?;
        let (expected, got) = match design.two_alike(|piece| piece.name) {
            Some([twin, _]) => (say::each_name_once(), say::twice(&twin.name)),
            None if design.weapon().wounds == 0 => (say::one_that_wounds(), say::no_piece()),
            None => return Ok(design),
        };
        Err(Breach::of(Z2_3, say::pieces_declared(), &expected, &got))
    }

    pub(in crate::kata::zombie) fn judge_declared_wounds(&self) -> Verdict {
        let Some([one, other]) = self.two_alike(|piece| piece.wounds) else {
            return Ok(());
        };
        let got = say::for_both(&one.wounds, &one.name, &other.name);
        let expected = say::all_different();
        Err(Breach::of(Z2_5, say::wounds_declared(), &expected, &got))
    }

    fn two_alike<T: Eq>(&self, feature: fn(&Piece) -> T) -> Option<[Piece; 2]> {
        self.pieces.iter().enumerate().find_map(|(index, later)| {
            let mut earlier = self.pieces[..index].iter();
            Some([*earlier.find(|it| feature(it) == feature(later))?, *later])
        })
    }

    /// The piece to hand out after so many others: a new one while there are any.
    pub(in crate::kata::zombie) fn nth(&self, earlier: usize) -> Piece {
        self.pieces[earlier % self.pieces.len()]
    }

    /// The piece that deals most wounds.
    pub(in crate::kata::zombie) fn weapon(&self) -> Piece {
        let strongest = self.pieces.iter().max_by_key(|piece| piece.wounds);
        strongest.map_or(self.nth(0), |piece| *piece)
    }

    /// If so, a panic is a fault. If not, it is a refusal.
    pub(in crate::kata::zombie) fn must_accept(&self, view: &View, action: &Action) -> bool {
        let Some(survivor) = action.survivor().and_then(|name| view.survivor(name)) else {
            return matches!(action, Action::Start);
        };
        let is_open = !view.is_over && action.zombie().is_none_or(|it| view.zombie(it).is_some());
        is_open
            && match *action {
                Action::Attack(.., piece) => survivor.holds(piece.name) && piece.wounds > 0,
                Action::PickUp(_, piece) => has_room(survivor) && self.must_take(survivor, piece),
                Action::Exchange(_, old, new) => {
                    let is_full = survivor.load.len() >= *capacity(survivor).end();
                    (is_full || self.exchanges_with_room)
                        && survivor.count(old) > 0
                        && old != new
                        && self.must_take(survivor, new)
                }
                Action::TakeInHand(..) => false,
                _ => true,
            }
    }

    /// A piece like one that is carried may be refused, if the others are enough to overfill a load.
    fn must_take(&self, survivor: &Survivor, piece: &str) -> bool {
        survivor.count(piece) * self.pieces.len() <= PLACES
    }
}

/// Whether one more piece surely fits.
pub(in crate::kata::zombie) fn has_room(survivor: &Survivor) -> bool {
    survivor.load.len() < *capacity(survivor).start()
}

/// A range, since the checks of the earlier iterations cannot see skills.
fn capacity(survivor: &Survivor) -> RangeInclusive<usize> {
    let (least, most) = match &survivor.skills {
        Some(skills) => skills.bonus(&Skill::Hoard).into_inner(),
        None if survivor.experience >= FIRST_HOARD => (0, MOST_HOARDS),
        None => (0, 0),
    };
    let places = PLACES.saturating_sub(survivor.wounds as usize);
    places + least..=places + most
}

/// One thing that may become of a load: the piece lost, and the piece gained.
#[derive(Clone, Copy)]
struct Change<'a>(Option<&'a str>, Option<&'a str>);

impl<'a> Change<'a> {
    fn applied_to(self, load: &'a [String]) -> Vec<&'a str> {
        let mut load: Vec<_> = load.iter().map(String::as_str).collect();
        if let Some(place) = load.iter().position(|&it| Some(it) == self.0) {
            load.remove(place);
        }
        if let Some(gained) = self.1 {
            load.insert(load.partition_point(|&it| it < gained), gained);
        }
        load
    }
}

impl Case<'_> {
    pub(super) fn judge_equipment(&self) -> Verdict {
        if self.design.pieces.is_empty() {
            return Ok(());
        }
        let is_sure = self.design.must_accept(self.before, self.action);
        let rule = self.rule_of_the_load();
        if matches!(self.action, Action::PickUp(..)) && (is_sure || self.actor().is_none()) {
            expect(rule, say::acceptance, &is_sure, &self.answer.is_yes())?;
        }
        let is_forbidden_bite = matches!(self.action, Action::Bite(..)) && !is_sure;
        for (was, is) in self.survivors() {
            if self.involves(was) && !is_forbidden_bite {
                self.judge_load(rule, was, is, is_sure)?;
            } else {
                expect(rule, || say::load_of(is), &was.load, &is.load)?;
                expect(rule, || say::hands_of(is), &was.in_hand, &is.in_hand)?;
            }
        }
        Ok(())
    }

    fn rule_of_the_load(&self) -> Rule {
        let may_hoard = |it: &Survivor| it.skills.is_some() && it.experience >= FIRST_HOARD;
        match (self.action, self.actor()) {
            (Action::PickUp(..) | Action::Bite(..), Some(it)) if may_hoard(it) => Z5_5,
            (Action::PickUp(..), Some(it)) if it.wounds > 0 => Z2_6,
            (Action::PickUp(..), Some(it)) if it.load.is_empty() => Z2_3,
            (Action::Bite(..), _) => Z2_7,
            (Action::Start | Action::Join(..), _) => Z2_1,
            (action, _) => rule_at_stake(self.before, action),
        }
    }

    /// For the survivor whom the action involves.
    fn judge_load(&self, rule: Rule, was: &Survivor, is: &Survivor, is_sure: bool) -> Verdict {
        let (carried, held) = (|| say::how_many_carried(is), || say::how_many_in_hand(is));
        expect_within(rule, carried, 0..=*capacity(is).end(), is.load.len())?;
        expect_within(Z2_2, held, 0..=HANDS, is.in_hand.len())?;

        let changes = self.changes_allowed(was, is, is_sure);
        let allowed = changes.iter().map(|change| change.applied_to(&was.load));
        if allowed.clone().any(|load| load == is.load) {
            return Ok(());
        }
        let mut allowed: Vec<_> = allowed.collect();
        allowed.sort_unstable();
        allowed.dedup();
        let expected = Text::either(allowed.iter().map(|load| format!("{load:?}")));
        Err(Breach::of(rule, say::load_of(is), &expected, &is.load))
    }

    fn changes_allowed<'a>(
        &self,
        was: &'a Survivor,
        is: &Survivor,
        is_sure: bool,
    ) -> Vec<Change<'a>> {
        let (mut changes, mut may_stay) = (Vec::new(), true);
        match *self.action {
            Action::Bite(..) => {
                let (least, most) = capacity(is).into_inner();
                if was.load.len() > least {
                    changes.extend(was.load.iter().map(|piece| Change(Some(piece), None)));
                    may_stay = was.load.len() <= most;
                }
            }
            // A piece may be used up, even on a zombie that is past caring.
            Action::Attack(.., piece) if was.holds(piece.name) || is.holds(piece.name) => {
                changes.push(Change(Some(piece.name), None));
            }
            Action::Kills(ref run) => {
                let weapon = Some(run.weapon.name);
                changes = vec![Change(weapon, None), Change(weapon, weapon)];
            }
            Action::PickUp(_, piece) if self.answer.is_yes() => {
                changes = picking_up(was, piece);
                may_stay = !has_room(was) || !self.design.must_take(was, piece);
            }
            // An adapter may make two moves of an exchange, and either may be refused alone.
            Action::Exchange(_, old, new) if was.count(old) == 0 => changes = picking_up(was, new),
            Action::Exchange(_, old, new) => {
                changes.push(Change(Some(old), Some(new)));
                may_stay = !is_sure;
                let has_a_twin = was.count(new) > usize::from(old == new);
                if has_a_twin && !self.design.must_take(was, new) || self.before.is_over {
                    changes.push(Change(Some(old), None));
                }
            }
            _ => {}
        }
        changes.extend(may_stay.then_some(Change(None, None)));
        changes
    }
}

/// A piece that does not fit may push another out.
fn picking_up<'a>(survivor: &'a Survivor, piece: &'a str) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    if survivor.load.len() < *capacity(survivor).end() {
        changes.push(Change(None, Some(piece)));
    }
    if !has_room(survivor) {
        let pushing_out = |old: &'a String| Change(Some(old), Some(piece));
        changes.extend(survivor.load.iter().map(pushing_out));
    }
    changes
}
