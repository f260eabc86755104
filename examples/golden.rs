//! Plays the golden playthroughs, and exits with the number of those that differ from their text.
//!
//! It needs no disk and no console, so it also runs as wasm32. That is how `.ci/run` shows that
//! the checksums in those texts are the same on a 32-bit target.

#[path = "../tests/golden/playthroughs.rs"]
mod playthroughs;
#[path = "../tests/golden/transcript.rs"]
mod transcript;

use std::process::ExitCode;

fn main() -> ExitCode {
    let differences = [
        transcript::zombie() != include_str!("../tests/golden/zombie.txt"),
        transcript::bomberman() != include_str!("../tests/golden/bomberman.txt"),
        transcript::platformer() != include_str!("../tests/golden/platformer.txt"),
    ];
    ExitCode::from(differences.into_iter().map(u8::from).sum::<u8>())
}
