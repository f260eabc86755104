//! Chooses the moves of a random game.
//!
//! Even odds would seldom fill a load or finish off a zombie. So the player hands out pieces first,
//! tends to finish what it begins, and favours the kinds of move that try the rule under check.

use super::cast::{Known, STRANGER, SURVIVORS, ZOMBIES};
use crate::kata::dice::Dice;
use crate::kata::rule::Rule;
use crate::kata::zombie::moves::Side::{Survivors, Zombies};
use crate::kata::zombie::moves::{Handling, Move};
use crate::kata::zombie::pieces::Piece;
use crate::kata::zombie::referee::has_room;
use crate::kata::zombie::rules;
use crate::kata::zombie::view::{Survivor, View};
use Kind::{Bite, Exchange, Fight, Flail, Join, Overkill, PickUp, TakeInHand};

const MOVES: u32 = 36;
/// How many moves are made once the game is over.
const LATE_MOVES: u32 = 3;
/// How many kinds of piece one game has: few enough for equal ones to meet.
const PIECES: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Join,
    Bite,
    /// Wounds a zombie, or gets ready to.
    Fight,
    /// The same, to one that is dead.
    Overkill,
    /// Attacks with any piece, most often one in reserve.
    Flail,
    PickUp,
    TakeInHand,
    Exchange,
}

const UNARMED: &[Kind] = &[Join, Bite, Bite, Bite, Fight, Fight, Fight, Overkill];
const ARMED: &[Kind] = &[
    Join, Bite, Bite, Bite, Bite, Fight, Fight, Fight, Overkill, Flail, Flail, PickUp, PickUp,
    TakeInHand, Exchange, Exchange,
];

fn favourites(rule: Rule) -> &'static [Kind] {
    match rule {
        rules::Z1_3 | rules::Z1_4 => &[Join, Bite, Fight],
        rules::Z1_10 | rules::Z3_5 => &[Bite, Fight, Fight, Overkill],
        rules::Z2_1 | rules::Z2_6 | rules::Z2_7 | rules::Z5_5 => &[PickUp, PickUp, Bite],
        rules::Z2_2 => &[PickUp, TakeInHand, Exchange],
        rules::Z2_4 => &[Fight, Flail, Flail],
        rules::Z2_8 | rules::Z4_3 => &[PickUp, Exchange, Exchange],
        rules::Z3_12 | rules::Z4_7 => &[Bite, Bite, Fight],
        _ => &[Bite, Fight],
    }
}

pub(super) struct Player {
    /// The first deals most wounds. Empty in iteration 1.
    pieces: Vec<Piece>,
    favourites: &'static [Kind],
    /// How many times in four a new piece is like one that is carried.
    twins: usize,
    /// Who is still to pick up a piece before anything else happens.
    outfits: Vec<String>,
    moves_left: u32,
    kind: Kind,
    survivor: String,
    zombie: String,
    /// What the survivor had in hand when last seen alive.
    held: Vec<Piece>,
}

impl Player {
    pub(super) fn new(dice: &mut Dice, rule: Rule, pieces: &[Piece], view: &View) -> Self {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(|piece| u32::MAX - piece.wounds);
        while pieces.len() > PIECES {
            pieces.remove(1 + dice.below(pieces.len() - 1));
        }
        let mut outfits = Vec::new();
        if !pieces.is_empty() && !dice.one_in(3) {
            for survivor in view.survivors.iter().take(3) {
                outfits.extend(vec![survivor.name.clone(); dice.below(6)]);
            }
        }
        Self {
            pieces,
            favourites: favourites(rule),
            twins: [0, 0, 1, 3][dice.below(4)],
            outfits,
            moves_left: MOVES,
            kind: Bite,
            survivor: String::new(),
            zombie: String::new(),
            held: Vec::new(),
        }
    }

    pub(super) fn choose(&mut self, dice: &mut Dice, view: &View, known: &Known) -> Option<Move> {
        if let Some(survivor) = self.outfits.pop() {
            let piece = self.new_piece(dice, view.survivor(&survivor))?;
            return Some(Move::Carry(survivor, Handling::PickUp(piece)));
        }
        if view.is_over {
            self.moves_left = self.moves_left.min(LATE_MOVES);
        }
        self.moves_left = self.moves_left.checked_sub(1)?;
        if !self.is_busy(view) || dice.one_in(if self.pieces.is_empty() { 3 } else { 7 }) {
            self.turn_to_something(dice, view, known)?;
        }
        let actor = view.survivor(&self.survivor);
        if let Some(actor) = actor {
            self.held = self.pieces_where(|piece| actor.holds(piece));
        }
        self.next_move(dice, actor)
    }

    /// With a zombie to finish off, or a load to fill.
    fn is_busy(&self, view: &View) -> bool {
        view.survivor(&self.survivor)
            .is_some_and(|actor| match self.kind {
                Fight => view.zombie(&self.zombie).is_some(),
                PickUp => has_room(actor),
                _ => false,
            })
    }

    /// Perhaps changes the kind of move, the survivor and the zombie. The dead get their turn too.
    fn turn_to_something(&mut self, dice: &mut Dice, view: &View, known: &Known) -> Option<()> {
        if !dice.one_in(4) {
            let all = if self.pieces.is_empty() {
                UNARMED
            } else {
                ARMED
            };
            let kinds = if dice.one_in(2) { self.favourites } else { all };
            self.kind = *dice.pick(kinds)?;
        }
        if self.survivor.is_empty() || dice.one_in(2) {
            self.survivor = match dice.pick(&view.survivors) {
                Some(living) if !dice.one_in(8) => living.name.clone(),
                _ => dice.pick(&known.survivors)?.clone(),
            };
        }
        let dead: Vec<_> = known
            .zombies
            .iter()
            .filter(|name| self.kind == Overkill && view.zombie(name).is_none())
            .collect();
        if let Some(dead) = dice.pick(&dead) {
            self.zombie.clone_from(dead);
        } else if self.zombie.is_empty() || dice.one_in(2) {
            let name = match dice.pick(&view.zombies) {
                _ if dice.one_in(30) => STRANGER,
                Some(in_play) if !dice.one_in(8) => &in_play.name,
                _ => dice.pick(&known.zombies)?,
            };
            name.clone_into(&mut self.zombie);
        }
        Some(())
    }

    fn next_move(&self, dice: &mut Dice, actor: Option<&Survivor>) -> Option<Move> {
        let (survivor, zombie) = (self.survivor.clone(), self.zombie.clone());
        let carried = self.pieces_where(|piece| actor.is_some_and(|it| it.count(piece) > 0));
        let spare = self
            .pieces_where(|piece| actor.is_some_and(|it| it.count(piece) > 0 && !it.holds(piece)));
        let has_a_free_hand = actor.is_some_and(|it| it.in_hand.len() < 2);
        let draws = has_a_free_hand && !spare.is_empty() && dice.one_in(3);

        let handling = match if draws { TakeInHand } else { self.kind } {
            Join => return late_entrant(dice),
            Bite => return Some(Move::Bite { zombie, survivor }),
            Fight | Overkill if self.pieces.is_empty() => {
                return Some(Move::Wound { survivor, zombie });
            }
            Fight | Overkill => match dice.pick(&self.held) {
                Some(&piece) => return Some(Move::attack(survivor, zombie, piece)),
                None if !spare.is_empty() => Handling::TakeInHand(dice.pick(&spare)?.name),
                None => Handling::PickUp(self.mostly(dice, &self.pieces[..1], 2)?.name),
            },
            Flail => {
                let piece = self.mostly(dice, &spare, 3)?;
                return Some(Move::attack(survivor, zombie, piece));
            }
            PickUp => Handling::PickUp(self.new_piece(dice, actor)?),
            TakeInHand => Handling::TakeInHand(self.mostly(dice, &spare, 3)?.name),
            Exchange => Handling::Exchange {
                old: self.mostly(dice, &carried, 3)?.name,
                new: self.new_piece(dice, actor)?,
            },
        };
        Some(Move::Carry(survivor, handling))
    }

    fn new_piece(&self, dice: &mut Dice, actor: Option<&Survivor>) -> Option<&'static str> {
        let carried = self.pieces_where(|piece| actor.is_some_and(|it| it.count(piece) > 0));
        Some(self.mostly(dice, &carried, self.twins)?.name)
    }

    /// Any piece, but so many times in four one of those preferred.
    fn mostly(&self, dice: &mut Dice, preferred: &[Piece], in_four: usize) -> Option<Piece> {
        let prefers = !preferred.is_empty() && dice.below(4) < in_four;
        dice.pick(if prefers { preferred } else { &self.pieces })
            .copied()
    }

    fn pieces_where(&self, test: impl Fn(&str) -> bool) -> Vec<Piece> {
        let pieces = self.pieces.iter().copied();
        pieces.filter(|piece| test(piece.name)).collect()
    }
}

fn late_entrant(dice: &mut Dice) -> Option<Move> {
    let (side, names) = if dice.one_in(2) {
        (Survivors, &SURVIVORS[..])
    } else {
        (Zombies, &ZOMBIES[..])
    };
    Some(Move::Join(side, (*dice.pick(names)?).to_owned()))
}
