//! The Zombie Survivor checks.

mod faults;
mod honest;
mod meetings;
mod messages;
#[cfg(feature = "zombie")]
mod ours;
mod second;
mod switches;

pub use switches::Fault;

use kata_games::kata::Check;
use kata_games::kata::zombie::{
    Iteration5, iteration_1, iteration_2, iteration_3, iteration_4, iteration_5,
};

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

/// Every check, on the finished second solution.
pub fn all_checks() -> Vec<Check> {
    checks_of::<second::Second>()
}
