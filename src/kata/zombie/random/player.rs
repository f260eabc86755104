//! Chooses the moves of a random game.
//!
//! Even odds would seldom fill a load or finish off a zombie. So the player tends to go on with the
//! same kind of move, survivor and zombie, and favours the kinds that try the rule under check.

use super::cast::{SURVIVORS, ZOMBIES};
use crate::kata::dice::Dice;
use crate::kata::rule::Rule;
use crate::kata::zombie::moves::Side::{Survivors, Zombies};
use crate::kata::zombie::moves::{Handling, Move};
use crate::kata::zombie::pieces::Piece;
use crate::kata::zombie::referee::has_room;
use crate::kata::zombie::rules;
use crate::kata::zombie::view::{Survivor, View};

/// A name that never joins.
pub(super) const STRANGER: &str = "Z0";
const MOVES: u32 = 40;
/// How many moves are made once the game is over.
const LATE_MOVES: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Join,
    Bite,
    /// Wounds a zombie, or gets ready to.
    Fight,
    /// Attacks with any piece, wherever it is.
    Flail,
    PickUp,
    TakeInHand,
    Exchange,
}

use Kind::{Bite, Exchange, Fight, Flail, Join, PickUp, TakeInHand};

const UNARMED: &[Kind] = &[Join, Bite, Bite, Bite, Fight, Fight, Fight, Fight];
const ARMED: &[Kind] = &[
    Join, Bite, Bite, Bite, Bite, Fight, Fight, Fight, Fight, Flail, Flail, PickUp, PickUp, PickUp,
    TakeInHand, Exchange, Exchange, Exchange,
];

fn favourites(rule: Rule) -> &'static [Kind] {
    match rule {
        rules::Z1_3 | rules::Z1_4 => &[Join, Bite, Fight],
        rules::Z2_1 | rules::Z2_6 | rules::Z2_7 | rules::Z5_5 => &[PickUp, PickUp, Bite],
        rules::Z2_2 => &[PickUp, TakeInHand, Exchange],
        rules::Z2_4 => &[PickUp, Fight, Flail],
        rules::Z2_8 | rules::Z4_3 => &[PickUp, Exchange, Exchange],
        _ => &[Bite, Fight],
    }
}

pub(super) struct Player {
    pieces: Vec<Piece>,
    favourites: &'static [Kind],
    /// How many times in four a new piece is like one that is carried.
    twins: usize,
    moves_left: u32,
    kind: Kind,
    survivor: String,
    zombie: String,
    /// What the survivor had in hand when last seen alive.
    held: Vec<Piece>,
}

/// Everyone who has been in the game, dead or alive.
#[derive(Default)]
pub(super) struct Known {
    pub(super) survivors: Vec<String>,
    pub(super) zombies: Vec<String>,
}

impl Known {
    pub(super) fn meet(&mut self, view: &View) {
        for (known, side) in [
            (&mut self.survivors, Survivors),
            (&mut self.zombies, Zombies),
        ] {
            for name in view.names(side) {
                if !known.iter().any(|it| it == name) {
                    known.push(name.to_owned());
                }
            }
        }
    }
}

impl Player {
    pub(super) fn new(dice: &mut Dice, rule: Rule, pieces: &[Piece]) -> Self {
        let favourites = favourites(rule);
        Self {
            pieces: pieces.to_vec(),
            favourites,
            twins: [0, 0, 1, 3][dice.below(4)],
            moves_left: MOVES,
            kind: favourites[0],
            survivor: String::new(),
            zombie: String::new(),
            held: Vec::new(),
        }
    }

    pub(super) fn choose(&mut self, dice: &mut Dice, view: &View, known: &Known) -> Option<Move> {
        if view.is_over {
            self.moves_left = self.moves_left.min(LATE_MOVES);
        }
        self.moves_left = self.moves_left.checked_sub(1)?;
        self.turn_to_something(dice, view, known)?;

        let actor = view.survivor(&self.survivor);
        if let Some(actor) = actor {
            self.held = self.pieces_where(|piece| actor.holds(piece));
        }
        let (survivor, zombie) = (self.survivor.clone(), self.zombie.clone());
        let spare = self.pieces_where(|piece| {
            actor.is_some_and(|it| {
                it.in_hand.len() < 2 && it.count(piece) > usize::from(it.holds(piece))
            })
        });
        if let Some(piece) = dice.pick(&spare).filter(|_| dice.one_in(3)) {
            return Some(Move::Carry(survivor, Handling::TakeInHand(piece.name)));
        }
        Some(match self.kind {
            Join => {
                let (side, names) = if dice.one_in(2) {
                    (Survivors, &SURVIVORS[..])
                } else {
                    (Zombies, &ZOMBIES[..])
                };
                Move::Join(side, (*dice.pick(names)?).to_owned())
            }
            Bite => Move::Bite { zombie, survivor },
            Fight if self.pieces.is_empty() => Move::Wound { survivor, zombie },
            Fight => self.fight(dice, actor)?,
            Flail => Move::Attack {
                survivor,
                zombie,
                piece: self.piece(dice, actor, 3)?,
            },
            PickUp => Move::Carry(
                survivor,
                Handling::PickUp(self.piece(dice, actor, self.twins)?.name),
            ),
            TakeInHand => Move::Carry(
                survivor,
                Handling::TakeInHand(self.piece(dice, actor, 3)?.name),
            ),
            Exchange => {
                let (old, new) = (
                    self.piece(dice, actor, 3)?.name,
                    self.piece(dice, actor, self.twins)?.name,
                );
                Move::Carry(survivor, Handling::Exchange { old, new })
            }
        })
    }

    /// Perhaps changes the kind of move, the survivor and the zombie.
    fn turn_to_something(&mut self, dice: &mut Dice, view: &View, known: &Known) -> Option<()> {
        let actor = view.survivor(&self.survivor);
        let is_unfinished = actor.is_some_and(|actor| match self.kind {
            Fight => view.zombie(&self.zombie).is_some(),
            PickUp => has_room(actor),
            _ => false,
        });
        if is_unfinished && !dice.one_in(if self.pieces.is_empty() { 3 } else { 7 }) {
            return Some(());
        }
        if !dice.one_in(4) {
            let all = if self.pieces.is_empty() {
                UNARMED
            } else {
                ARMED
            };
            let kinds = if dice.one_in(2) { self.favourites } else { all };
            self.kind = *dice.pick(kinds)?;
        }

        if self.survivor.is_empty() || dice.one_in(if actor.is_none() { 2 } else { 3 }) {
            self.survivor = match dice.pick(&view.survivors) {
                Some(living) if !dice.one_in(8) => living.name.clone(),
                _ => dice.pick(&known.survivors)?.clone(),
            };
        }
        let is_dead = view.zombie(&self.zombie).is_none();
        if self.zombie.is_empty() || dice.one_in(if is_dead { 2 } else { 3 }) {
            let name = match dice.pick(&view.zombies) {
                _ if dice.one_in(30) => STRANGER,
                Some(in_play) if !dice.one_in(8) => &in_play.name,
                _ => dice.pick(&known.zombies)?,
            };
            name.clone_into(&mut self.zombie);
        }
        Some(())
    }

    /// Attacks with a piece in hand, or else works towards holding one that wounds.
    fn fight(&self, dice: &mut Dice, actor: Option<&Survivor>) -> Option<Move> {
        let (survivor, zombie) = (self.survivor.clone(), self.zombie.clone());
        let mut weapons = self.held.clone();
        weapons.retain(|piece| piece.wounds > 0);
        if let Some(&piece) = dice.pick(&weapons) {
            return Some(Move::Attack {
                survivor,
                zombie,
                piece,
            });
        }
        let weapon = self.pieces.iter().max_by_key(|piece| piece.wounds)?.name;
        let carried = self.pieces_where(|piece| actor.is_some_and(|it| it.count(piece) > 0));
        let handling = match (dice.pick(&carried), self.held.as_slice()) {
            (_, [first, _]) => Handling::Exchange {
                old: first.name,
                new: weapon,
            },
            (Some(piece), _) if piece.wounds > 0 => Handling::TakeInHand(piece.name),
            _ => Handling::PickUp(weapon),
        };
        Some(Move::Carry(survivor, handling))
    }

    /// Any piece, but so many times in four one that the survivor carries.
    fn piece(&self, dice: &mut Dice, actor: Option<&Survivor>, in_four: usize) -> Option<Piece> {
        let carried = self.pieces_where(|piece| actor.is_some_and(|it| it.count(piece) > 0));
        let is_carried = !carried.is_empty() && dice.below(4) < in_four;
        dice.pick(if is_carried { &carried } else { &self.pieces })
            .copied()
    }

    fn pieces_where(&self, test: impl Fn(&str) -> bool) -> Vec<Piece> {
        self.pieces
            .iter()
            .copied()
            .filter(|piece| test(piece.name))
            .collect()
    }
}
