//! The random games that follow a rule's examples.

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

/// Careers that stop just short of a level, so that the random moves cross into it.
const TO_YELLOW: &[u32] = &[0, 0, 0, 0, 6, 7];
const TO_RED: &[u32] = &[0, 0, 0, 5, 6, 6, 6, 6, 7, 7, 17, 18, 18, 19, 42, 43];
/// The same for each skill.
const PAST_RED: &[u32] = &[0, 0, 0, 0, 6, 6, 6, 18, 18, 18, 19, 42, 60, 85, 128];

pub(super) fn iteration_1<A: Iteration1>(log: &Log, rule: Rule) -> Verdict {
    let plan = Plan {
        rule,
        look: View::of_iteration_1::<A>,
        play: Move::play,
        kill: |_, _, _| Ok(()),
        pieces: Vec::new(),
    };
    play(log, &plan, 60, &[0])
}

pub(super) fn iteration_2<A: Iteration2>(log: &Log, rule: Rule) -> Verdict {
    let games = if matches!(rule, rules::Z2_4 | rules::Z2_8) {
        80
    } else {
        50
    };
    play_armed(log, rule, View::of_iteration_2::<A>, games, &[0])
}

pub(super) fn iteration_3<A: Iteration3>(log: &Log, rule: Rule) -> Verdict {
    let games = if rule == rules::Z3_3 { 20 } else { 45 };
    play_armed(log, rule, View::of_iteration_3::<A>, games, TO_RED)
}

pub(super) fn iteration_4<A: Iteration4>(log: &Log, rule: Rule) -> Verdict {
    let (games, careers) = match rule {
        rules::Z4_1 | rules::Z4_2 => (8, TO_RED),
        rules::Z4_6 => (25, TO_RED),
        rules::Z4_7 => (50, TO_RED),
        rules::Z4_3 => (50, TO_YELLOW),
        _ => (25, TO_YELLOW),
    };
    play_armed(log, rule, View::of_iteration_4::<A>, games, careers)
}

pub(super) fn iteration_5<A: Iteration5>(log: &Log, rule: Rule) -> Verdict {
    let (games, careers) = match rule {
        rules::Z5_1 => (10, TO_YELLOW),
        rules::Z5_3 => (30, TO_RED),
        rules::Z5_5 => (12, &[0, 18, 19, 19, 42, 62][..]),
        _ => (6, PAST_RED),
    };
    play_armed(log, rule, View::of_iteration_5::<A>, games, careers)
}

fn play_armed<A: Iteration2>(
    log: &Log,
    rule: Rule,
    look: fn(&A) -> View,
    games: u64,
    careers: &[u32],
) -> Verdict {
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
    play(log, &plan, games, careers)
}

/// Each rule has games of its own.
fn play<A: Iteration1>(log: &Log, plan: &Plan<A>, games: u64, careers: &[u32]) -> Verdict {
    let first = plan
        .rule
        .id
        .bytes()
        .fold(0, |seed, byte| (seed + u64::from(byte)) << 8);
    random::play::<Game<A>>(log, first..first + games, |dice| {
        (plan, cast::deal(dice, careers))
    })
}
