//! The Zombie Survivor checks.

mod faults;
mod honest;
mod messages;
mod ours;
mod second;
mod switches;

pub use switches::Fault;

use kata_games::kata::Check;
use kata_games::kata::zombie::{Iteration4, iteration_1, iteration_2, iteration_3, iteration_4};

/// Words that would give iterations 2, 3 and 4 away.
pub const SECRETS: &[&[&str]] = &[
    &[
        "piece", "equip", "reserve", "weapon", " pieza", "reserva", "arma ",
    ],
    &["experienc", "level", "nivel", "yellow", "amarillo"],
    &["histor", "entry", "entrada"],
];

pub fn checks_of<A: Iteration4>() -> Vec<Check> {
    let iterations = [
        iteration_1::<A>,
        iteration_2::<A>,
        iteration_3::<A>,
        iteration_4::<A>,
    ];
    iterations.iter().flat_map(|checks| checks()).collect()
}

/// Every check, on the finished second solution.
pub fn all_checks() -> Vec<Check> {
    checks_of::<second::Second>()
}
