//! The Bomberman checks.

mod faults;
mod honest;
mod meetings;
mod messages;
#[cfg(feature = "bomberman")]
mod ours;
mod second;
mod switches;
mod third;
mod trail;

use kata_games::kata::Check;
use kata_games::kata::bomberman::{Step6, step_1, step_2, step_3, step_4, step_5, step_6};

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

/// Every check, on the finished second solution.
pub fn all_checks() -> Vec<Check> {
    checks_of::<second::Second>()
}
