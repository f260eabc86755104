//! The Zombie Survivor checks.

mod console;
mod faults;
mod honest;
mod messages;
mod model_answer;
#[cfg(feature = "zombie")]
mod ours;
mod solution_a;
mod switches;

pub use switches::Fault;

use kata_games::kata::zombie::{
    Iteration5, iteration_1, iteration_2, iteration_3, iteration_4, iteration_5,
};
use kata_games::kata::{Check, Failure, Gate, Language};

/// Words that would give iterations 2 to 5 away.
pub const SECRETS: &[&[&str]] = &[
    &[
        "piece", "equip", "reserve", "weapon", " pieza", "reserva", "arma ",
    ],
    &["experienc", "level", "nivel", "yellow", "amarillo"],
    &["histor", "entry", "entrada"],
    &["skill", "hoard", "habilidad", "acaparar"],
];

pub fn checks_of<A: Iteration5>() -> Vec<Check> {
    let iterations = [
        iteration_1::<A>,
        iteration_2::<A>,
        iteration_3::<A>,
        iteration_4::<A>,
        iteration_5::<A>,
    ];
    iterations.iter().flat_map(|checks| checks()).collect()
}

/// Every check, on the finished solution A.
pub fn all_checks() -> Vec<Check> {
    checks_of::<solution_a::SolutionA>()
}

/// What the games of one rule find in solution A. It gives no later iteration away.
#[track_caller]
pub fn found_by(rule: &str) -> Failure {
    let check = all_checks()
        .into_iter()
        .find(|it| it.rule() == rule)
        .unwrap();
    let failure = Gate::new(vec![check])
        .verdict(&check)
        .expect_err("the check should fail");
    for language in [Language::English, Language::Spanish] {
        crate::assert_spoils_nothing(&failure.explain(language), crate::step_of(rule), SECRETS);
    }
    failure
}
