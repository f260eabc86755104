//! Chooses the moves of a random game.
//!
//! Even odds would seldom fill a load, finish off a zombie or reach a level. So a game opens with
//! kills and pick-ups, and the player tends to finish what it begins, and favours the kinds of
//! action that try the rule under check.

use std::cmp::Reverse;

use super::design::has_room;
use super::game::Side::{Survivors, Zombies};
use super::game::{Action, Known, Move, Pace, Piece, STRANGERS, Survivor, View};
#[allow(clippy::wildcard_imports, reason = "most rules are named here")]
use super::rules::*;
use crate::kata::Rule;
use crate::rng::Rng;
use Kind::{AttackWithAnyPiece, Bite, Exchange, Fight, Join, Overkill, PickUp, TakeInHand};

/// One name of each side begins with another, for a look-up that is not exact.
const SURVIVORS: [&str; 5] = ["Ana", "Bea", "Eva", "Anabel", "Leo"];
const ZOMBIES: [&str; 6] = ["Z1", "Z2", "Z3", "Z10", "Z4", "Z5"];

const ACTIONS: u32 = 36;
/// How many actions are made once the game is over.
const LATE_ACTIONS: u32 = 4;
/// How many kinds of piece one game has: few enough for equal ones to meet.
const PIECES: usize = 7;

/// How many random games a rule has. Every game is judged by all the rules so far.
pub(super) fn quota(rule: Rule) -> usize {
    match rule {
        Z1_2 | Z1_7 | Z2_3 | Z2_5 | Z3_2 | Z3_4 | Z3_6 | Z3_7 | Z3_8 | Z3_9 | Z3_10 | Z3_11 => 0,
        Z2_4 | Z2_8 | Z4_3 => 40,
        Z4_1 | Z4_2 | Z5_1 | Z5_2 | Z5_4 | Z5_6 | Z5_7 => 5,
        Z3_1 | Z3_3 | Z4_4 | Z4_5 | Z4_6 | Z4_8 | Z5_3 | Z5_5 => 12,
        _ => 22,
    }
}

/// The kills that survivors may open with. Most stop just short of a level or a skill, so that the
/// random actions cross into it.
fn starting_kills(rule: Rule) -> &'static [u32] {
    match rule {
        Z4_3 | Z4_4 | Z4_5 | Z4_8 | Z5_1 => &[0, 0, 0, 0, 6, 7],
        Z5_3 => &[0, 6, 18, 18, 42],
        Z5_5 => &[0, 0, 18, 18, 19, 19, 43, 62],
        Z5_6 => &[0, 0, 0, 6, 18, 42, 49, 60, 60, 85, 128],
        _ if rule.step > 2 => &[0, 0, 0, 5, 6, 6, 6, 6, 7, 7, 17, 18, 18, 19, 42, 43],
        _ => &[0],
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Join,
    Bite,
    /// Wounds a zombie, or gets ready to.
    Fight,
    /// The same, to one that is dead.
    Overkill,
    /// Most often with one in reserve.
    AttackWithAnyPiece,
    PickUp,
    TakeInHand,
    Exchange,
}

const UNARMED: &[Kind] = &[Join, Bite, Bite, Bite, Fight, Fight, Fight, Overkill];
#[rustfmt::skip]
const ARMED: &[Kind] = &[
    Join, Bite, Bite, Bite, Bite, Fight, Fight, Fight, Overkill, AttackWithAnyPiece,
    AttackWithAnyPiece, PickUp, PickUp, TakeInHand, Exchange, Exchange,
];

fn favourites(rule: Rule) -> &'static [Kind] {
    match rule {
        Z1_3 | Z1_4 => &[Join, Bite, Fight],
        Z1_10 | Z3_5 => &[Bite, Fight, Fight, Overkill],
        Z2_1 | Z2_6 | Z2_7 | Z5_5 => &[PickUp, PickUp, Bite],
        Z2_2 => &[PickUp, TakeInHand, Exchange],
        Z2_4 => &[Fight, AttackWithAnyPiece, AttackWithAnyPiece],
        Z2_8 | Z4_3 => &[PickUp, Exchange, Exchange],
        Z3_12 | Z4_7 => &[Bite, Bite, Fight],
        _ => &[Bite, Fight],
    }
}

pub(super) struct Player {
    /// The first deals most wounds. There are none in iteration 1.
    pieces: Vec<Piece>,
    favourites: &'static [Kind],
    /// How many times in four a new piece is like one that is carried.
    twins: usize,
    /// The moves up to the start and the first kills, the next one last.
    opening: Vec<Move>,
    /// Who is still to pick up a piece before anything else happens.
    starting_pieces: Vec<&'static str>,
    actions_left: u32,
    kind: Kind,
    survivor: String,
    zombie: String,
    /// What the survivor had in hand when last seen alive.
    held: Vec<Piece>,
}

impl Player {
    pub(super) fn new(rng: &mut Rng, rule: Rule, pieces: &[Piece]) -> Self {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(|piece| Reverse(piece.wounds));
        while pieces.len() > PIECES {
            pieces.remove(1 + rng.below(pieces.len() - 1));
        }
        let survivors = &SURVIVORS[..[1, 2, 2, 3, 3, 3, 4, 5][rng.below(8)]];
        let mut starting_pieces = Vec::new();
        if !pieces.is_empty() && !rng.one_in(3) {
            for &survivor in survivors.iter().take(3) {
                starting_pieces.extend(vec![survivor; rng.below(6)]);
            }
        }
        Self {
            pieces,
            favourites: favourites(rule),
            twins: [0, 0, 1, 3][rng.below(4)],
            opening: opening(rng, survivors, starting_kills(rule)),
            starting_pieces,
            actions_left: ACTIONS,
            kind: Bite,
            survivor: String::new(),
            zombie: String::new(),
            held: Vec::new(),
        }
    }

    pub(super) fn choose(&mut self, rng: &mut Rng, view: &View, known: &Known) -> Option<Move> {
        if let Some(next) = self.opening.pop() {
            return Some(next);
        } else if let Some(survivor) = self.starting_pieces.pop() {
            let piece = self.new_piece(rng, view.survivor(survivor))?;
            return Some(Move::Do(Action::PickUp(survivor.into(), piece)));
        } else if view.is_over {
            self.actions_left = self.actions_left.min(LATE_ACTIONS);
        }
        self.actions_left = self.actions_left.checked_sub(1)?;
        if !self.is_busy(view) || rng.one_in(if self.pieces.is_empty() { 3 } else { 7 }) {
            self.turn_to_something(rng, view, known)?;
        }
        let actor = view.survivor(&self.survivor);
        if let Some(actor) = actor {
            self.held = self.pieces_among(&actor.in_hand);
        }
        self.next_action(rng, actor).map(Move::Do)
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

    /// Perhaps changes the kind of action, the survivor and the zombie. The dead get their turn too.
    fn turn_to_something(&mut self, rng: &mut Rng, view: &View, known: &Known) -> Option<()> {
        if !rng.one_in(4) {
            let all = if self.pieces.is_empty() {
                UNARMED
            } else {
                ARMED
            };
            let kinds = if rng.one_in(2) { self.favourites } else { all };
            self.kind = *pick(rng, kinds)?;
        }
        if self.survivor.is_empty() || rng.one_in(2) {
            let name = match pick(rng, &view.survivors) {
                _ if rng.one_in(50) => STRANGERS[0],
                Some(living) if !rng.one_in(8) => &living.name,
                _ => pick(rng, &known.survivors)?,
            };
            self.survivor = name.into();
        }
        let dead = known
            .zombies
            .iter()
            .filter(|name| view.zombie(name).is_none());
        if self.kind == Overkill
            && let Some(dead) = rng.choose(dead)
        {
            self.zombie.clone_from(dead);
        } else if self.zombie.is_empty() || rng.one_in(2) {
            let name = match pick(rng, &view.zombies) {
                _ if rng.one_in(30) => STRANGERS[1],
                Some(in_play) if !rng.one_in(8) => &in_play.name,
                _ => pick(rng, &known.zombies)?,
            };
            self.zombie = name.into();
        }
        Some(())
    }

    fn next_action(&self, rng: &mut Rng, actor: Option<&Survivor>) -> Option<Action> {
        let (survivor, zombie) = (self.survivor.clone(), self.zombie.clone());
        let carried = actor.map_or(Vec::new(), |it| self.pieces_among(&it.load));
        let mut spare = carried.clone();
        spare.retain(|piece| !self.held.contains(piece));
        let has_a_free_hand = actor.is_some_and(|it| it.in_hand.len() < 2);
        let draws = has_a_free_hand && !spare.is_empty() && rng.one_in(3);

        Some(match if draws { TakeInHand } else { self.kind } {
            Join if rng.one_in(2) => Action::Join(Survivors, (*pick(rng, &SURVIVORS)?).into()),
            Join => Action::Join(Zombies, (*pick(rng, &ZOMBIES)?).into()),
            Bite => Action::Bite(survivor, zombie),
            Fight | Overkill if self.pieces.is_empty() => Action::Wound(survivor, zombie),
            Fight | Overkill => match (pick(rng, &self.held), pick(rng, &spare)) {
                (Some(&piece), _) => Action::Attack(survivor, zombie, piece),
                (None, Some(piece)) => Action::TakeInHand(survivor, piece.name),
                (None, None) => {
                    Action::PickUp(survivor, self.mostly(rng, &self.pieces[..1], 2)?.name)
                }
            },
            AttackWithAnyPiece => Action::Attack(survivor, zombie, self.mostly(rng, &spare, 3)?),
            PickUp => Action::PickUp(survivor, self.new_piece(rng, actor)?),
            TakeInHand => Action::TakeInHand(survivor, self.mostly(rng, &spare, 3)?.name),
            Exchange => {
                let old = self.mostly(rng, &carried, 3)?.name;
                Action::Exchange(survivor, old, self.new_piece(rng, actor)?)
            }
        })
    }

    /// Unless twins are wanted, one that is not carried: a design may refuse the others.
    fn new_piece(&self, rng: &mut Rng, actor: Option<&Survivor>) -> Option<&'static str> {
        let wants_a_twin = rng.below(4) < self.twins;
        let mut fitting = self.pieces.clone();
        fitting.retain(|piece| actor.is_some_and(|it| it.count(piece.name) > 0) == wants_a_twin);
        Some(self.mostly(rng, &fitting, 4)?.name)
    }

    /// Any piece, but so many times in four one of those preferred.
    fn mostly(&self, rng: &mut Rng, preferred: &[Piece], in_four: usize) -> Option<Piece> {
        let prefers = !preferred.is_empty() && rng.below(4) < in_four;
        pick(rng, if prefers { preferred } else { &self.pieces }).copied()
    }

    fn pieces_among(&self, names: &[String]) -> Vec<Piece> {
        let mut pieces = self.pieces.clone();
        pieces.retain(|piece| names.iter().any(|it| it == piece.name));
        pieces
    }
}

/// Both sides join in any order, and the game starts. The next move comes last.
///
/// Where there are no kills, some ask for a name that is taken. No name is asked for a third time,
/// so a game that renames needs only one other name for each.
fn opening(rng: &mut Rng, survivors: &[&'static str], kills: &[u32]) -> Vec<Move> {
    let has_kills = kills != [0];
    let zombies = &ZOMBIES[..=rng.below(if has_kills { ZOMBIES.len() } else { 4 })];
    let join = |side, name: &str| Move::Do(Action::Join(side, name.into()));
    let mut waiting: Vec<_> = survivors.iter().map(|name| join(Survivors, name)).collect();
    waiting.extend(zombies.iter().map(|name| join(Zombies, name)));
    let mut moves = Vec::new();
    while !waiting.is_empty() {
        moves.push(rng.draw(&mut waiting));
    }
    let mut taken = [survivors, zombies].concat();
    while !has_kills && !taken.is_empty() && rng.one_in(3) {
        moves.push(join(
            [Survivors, Zombies][rng.below(2)],
            rng.draw(&mut taken),
        ));
    }
    let runs = survivors
        .iter()
        .map(|&name| (name, kills[rng.below(kills.len())]));
    let runs: Vec<_> = runs.filter(|it| it.1 > 0).collect();
    if !runs.is_empty() {
        moves.push(Move::Horde(runs.iter().map(|it| it.1).sum()));
    }
    moves.push(Move::Do(Action::Start));
    moves.extend(
        runs.iter()
            .map(|&(name, count)| Move::Kill(name, count, Pace::Milestones)),
    );
    moves.reverse();
    moves
}

fn pick<'a, T>(rng: &mut Rng, choices: &'a [T]) -> Option<&'a T> {
    choices.get(rng.below(choices.len().max(1)))
}
