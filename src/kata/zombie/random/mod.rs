//! The random games that follow a rule's examples.
//!
//! The [`cast`] says who joins, the [`player`] chooses each move, and the [`game`] plays it and has
//! the [`referee`](super::referee) judge it. A check fails only for what its own rule answers for.

mod cast;
mod game;
mod player;

use super::adapter::{Iteration1, Iteration2, Iteration3, Iteration4, Iteration5};
use super::moves::Move;
use super::pieces::Pieces;
use super::rules;
use super::trial::Trial;
use super::view::View;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::random;
use crate::kata::rule::Rule;
use game::{Game, Plan};

/// How many games a rule has, and the careers that their survivors are dealt. Most careers stop
/// just short of a level or a skill, so that the random moves cross into it.
fn quota(rule: Rule) -> (u64, &'static [u32]) {
    const NONE: &[u32] = &[0];
    const TO_YELLOW: &[u32] = &[0, 0, 0, 0, 6, 7];
    const TO_RED: &[u32] = &[0, 0, 0, 5, 6, 6, 6, 6, 7, 7, 17, 18, 18, 19, 42, 43];
    const PAST_RED: &[u32] = &[0, 0, 0, 6, 18, 42, 49, 60, 60, 85, 128];
    match rule {
        rules::Z2_4 | rules::Z2_8 => (80, NONE),
        rules::Z3_1 | rules::Z3_5 | rules::Z3_12 | rules::Z4_7 => (45, TO_RED),
        rules::Z3_3 | rules::Z4_6 | rules::Z5_3 => (25, TO_RED),
        rules::Z4_1 | rules::Z4_2 | rules::Z5_2 | rules::Z5_4 | rules::Z5_7 => (10, TO_RED),
        rules::Z4_3 => (50, TO_YELLOW),
        rules::Z4_4 | rules::Z4_5 | rules::Z4_8 => (25, TO_YELLOW),
        rules::Z5_1 => (10, TO_YELLOW),
        rules::Z5_5 => (24, &[0, 0, 18, 19, 19, 19, 43, 62]),
        rules::Z5_6 => (10, PAST_RED),
        _ => (55, NONE),
    }
}

pub(super) fn iteration_1<A: Iteration1>(log: &Log, rule: Rule) -> Verdict {
    let plan = Plan {
        rule,
        look: View::of_iteration_1::<A>,
        play: Move::play,
        kill: |_, _, _| Ok(()),
        pieces: Vec::new(),
    };
    play(log, &plan)
}

pub(super) fn iteration_2<A: Iteration2>(log: &Log, rule: Rule) -> Verdict {
    play_armed(log, rule, View::of_iteration_2::<A>)
}

pub(super) fn iteration_3<A: Iteration3>(log: &Log, rule: Rule) -> Verdict {
    play_armed(log, rule, View::of_iteration_3::<A>)
}

pub(super) fn iteration_4<A: Iteration4>(log: &Log, rule: Rule) -> Verdict {
    play_armed(log, rule, View::of_iteration_4::<A>)
}

pub(super) fn iteration_5<A: Iteration5>(log: &Log, rule: Rule) -> Verdict {
    play_armed(log, rule, View::of_iteration_5::<A>)
}

fn play_armed<A: Iteration2>(log: &Log, rule: Rule, look: fn(&A) -> View) -> Verdict {
    // The examples that need pieces tell what is wrong with them.
    let Ok(pieces) = Pieces::declared_by::<A>() else {
        return Ok(());
    };
    let plan = Plan {
        rule,
        look,
        play: Move::play_armed,
        kill: |trial, survivor, kills| Trial::kill(trial, survivor, kills),
        pieces: pieces.all,
    };
    play(log, &plan)
}

/// The seeds come from the rule's id, so that each rule has games of its own.
fn play<A: Iteration1>(log: &Log, plan: &Plan<A>) -> Verdict {
    let (games, careers) = quota(plan.rule);
    let id = plan.rule.id.bytes();
    let first = id.fold(0, |seed, byte| (seed + u64::from(byte)) << 8);
    random::play::<Game<A>>(log, first..first + games, |dice| {
        (plan, cast::deal(dice, careers))
    })
}
