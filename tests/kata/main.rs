//! The kata checks, run on right and wrong solutions.
//!
//! Each kata has a solution A, which takes the other side of our readings. A test may switch on
//! a *habit*, which is another honest design and must pass, or a *fault*, which must be caught.

#![cfg(feature = "kata")]

mod bomberman;
mod briefs;
mod nonsense;
mod switch;
mod zombie;

use kata_games::kata::{Check, Failure};

fn failures(checks: &[Check]) -> Vec<Failure> {
    let outcomes = checks.iter().map(Check::run);
    outcomes.filter_map(Result::err).collect()
}

#[track_caller]
fn assert_all_pass(checks: &[Check]) {
    let failures: Vec<_> = failures(checks).iter().map(Failure::to_string).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// The last three lines of a failure as one: what was checked, what was expected and what came.
fn verdict(failure: &Failure) -> String {
    let text = failure.to_string();
    let (_, verdict) = text.rsplit_once("\nChecked: ").unwrap();
    verdict
        .replace("\nExpected: ", " | ")
        .replace("\nGot: ", " | ")
}

#[track_caller]
fn assert_last_moves(failure: &str, expected: &[&str]) {
    let moves = failure.split("\n\n").nth(1).unwrap().lines();
    // Past the margin that holds a move's number.
    let moves: Vec<_> = moves.skip(1).map(|line| &line[5..]).collect();
    assert!(moves.ends_with(expected), "{failure}");
}

/// Rule `z2_7` is in step 2.
fn step_of(rule: &str) -> usize {
    rule[1..2].parse().unwrap()
}

/// `secrets` has the words that each step brings, from step 2 on.
#[track_caller]
fn assert_spoils_nothing(text: &str, step: usize, secrets: &[&[&str]]) {
    let text = text.to_lowercase();
    for word in secrets[step - 1..].concat() {
        assert!(
            !text.contains(word),
            "step {step} gives {word:?} away:\n{text}"
        );
    }
}
