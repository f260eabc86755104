//! The Bomberman checks.

mod combined_faults;
mod faults;
mod honest;
mod messages;
mod model_answer;
mod numbers;
#[cfg(feature = "bomberman")]
mod ours;
mod solution_a;
mod solution_b;
mod sweep;

use kata_games::kata::bomberman::{Step6, step_1, step_2, step_3, step_4, step_5, step_6};
use kata_games::kata::{Check, Failure, Gate, Language};

use crate::assert_spoils_nothing;

/// Words that would give steps 2 to 6 away.
pub const SECRETS: &[&[&str]] = &[
    &[
        "bomb ", "bombs", "bomba", "tick", "melamin", "steel", "acero", "blast",
    ],
    &["bagulaa", "throw", "power", "lanza", "poder "],
    &["jump", "salt", "proto"],
    &["units", "several bombs", "varias bombas"],
    &["own count", "propia cuenta"],
];

pub fn checks_of<A: Step6>() -> Vec<Check> {
    let steps = [
        step_1::<A>,
        step_2::<A>,
        step_3::<A>,
        step_4::<A>,
        step_5::<A>,
        step_6::<A>,
    ];
    steps.iter().flat_map(|checks| checks()).collect()
}

/// Every check, on the finished solution A.
pub fn all_checks() -> Vec<Check> {
    checks_of::<solution_a::SolutionA>()
}

/// What a gate of these checks tells in full.
fn mistakes_told(checks: &[Check]) -> Vec<Failure> {
    let gate = Gate::new(checks.to_vec());
    let failures = checks.iter().filter_map(|check| gate.verdict(check).err());
    failures.filter(|it| !it.is_told_elsewhere()).collect()
}

/// The check of one rule fails, in a few moves that give no later step away. It may name another rule.
#[track_caller]
fn caught_by<A: Step6>(rule: &str) -> Failure {
    let mut checks = checks_of::<A>();
    checks.retain(|check| check.rule() == rule);
    let failure = mistakes_told(&checks).pop().expect("the check should fail");
    for language in [Language::English, Language::Spanish] {
        let story = failure.explain(language);
        assert_spoils_nothing(&story, rule[1..2].parse().unwrap(), SECRETS);
        assert!(!story.contains("\n 30. "), "{story}");
    }
    failure
}

#[track_caller]
fn assert_caught<A: Step6>(checked: &str, broken: &str) {
    let failure = caught_by::<A>(checked);
    assert_eq!(failure.rule(), broken, "{failure}");
}
