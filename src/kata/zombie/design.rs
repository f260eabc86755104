//! The pieces that a pair declares, and which actions their game must therefore accept.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::adapter::Skill;
use super::game::{Action, Piece, Survivor, View};
use super::messages as say;
use super::rules::{Z2_3, Z2_5};
use crate::kata::{Breach, Verdict, expect_within};

const PLACES: usize = 5;
/// From this experience on, a game that has reached iteration 5 may have unlocked Hoard.
pub(super) const FIRST_HOARD: u32 = 19;
/// Every skill of Orange and of Red may be Hoard.
const MOST_HOARDS: usize = 5;

/// The choices of a pair's design that the referee must know.
#[derive(Clone, Default)]
pub(super) struct Design {
    /// As declared. There are none in iteration 1.
    pub(super) pieces: Arc<[Piece]>,
    /// If not, an exchange is sure to be accepted only at full load.
    pub(super) exchanges_with_room: bool,
}

impl Design {
    /// Demands pieces that the checks can play with.
    pub(super) fn of(declared: &[(&'static str, u32)]) -> Verdict<Self> {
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

    pub(super) fn judge_declared_wounds(&self) -> Verdict {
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
    pub(super) fn nth(&self, earlier: usize) -> Piece {
        self.pieces[earlier % self.pieces.len()]
    }

    /// The piece that deals most wounds.
    pub(super) fn weapon(&self) -> Piece {
        let strongest = self.pieces.iter().max_by_key(|piece| piece.wounds);
        strongest.map_or(self.nth(0), |piece| *piece)
    }

    /// If so, a panic is a fault. If not, it is a refusal.
    pub(super) fn must_accept(&self, view: &View, action: &Action) -> bool {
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
    pub(super) fn must_take(&self, survivor: &Survivor, piece: &str) -> bool {
        survivor.count(piece) * self.pieces.len() <= PLACES
    }
}

/// Whether one more piece surely fits.
pub(super) fn has_room(survivor: &Survivor) -> bool {
    survivor.load.len() < *capacity(survivor).start()
}

/// A range, since the checks of the earlier iterations cannot see skills.
pub(super) fn capacity(survivor: &Survivor) -> RangeInclusive<usize> {
    let (least, most) = match &survivor.skills {
        Some(skills) => skills.bonus(&Skill::Hoard).into_inner(),
        None if survivor.experience >= FIRST_HOARD => (0, MOST_HOARDS),
        None => (0, 0),
    };
    let places = PLACES.saturating_sub(survivor.wounds as usize);
    places + least..=places + most
}
