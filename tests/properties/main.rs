//! What holds in every game, shown on seeded random ones.

#![cfg(any(feature = "zombie", feature = "bomberman", feature = "platformer"))]

#[cfg(feature = "bomberman")]
mod bomberman;
#[cfg(feature = "platformer")]
mod menus;
#[cfg(feature = "platformer")]
mod platformer;
#[cfg(feature = "platformer")]
mod solving;
mod suite;
#[cfg(feature = "zombie")]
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

/// Every number in a saved game, for a test to edit.
#[cfg(all(feature = "serde", any(feature = "bomberman", feature = "platformer")))]
fn numbers(value: &mut serde_json::Value) -> Vec<&mut serde_json::Value> {
    use serde_json::Value;

    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}
