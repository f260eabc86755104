//! Inside a level: one attempt.

mod authoring;
mod conditions;
mod death;
mod edition_2;
mod enemies;
mod fairness;
mod faults;
mod fixed_step;
mod hosting;
mod jumping;
mod keys;
mod maps;
mod pairs;
mod powers;
#[cfg(feature = "serde")]
mod saving;
mod scenes;
mod shield;
mod stage;
#[cfg(feature = "serde")]
mod stored;
mod sword;
mod walking;
