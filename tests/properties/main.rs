//! What holds in every game, shown on seeded random ones.

mod bomberman;
mod menus;
mod platformer;
mod zombie;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure is never a matter of luck.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}
