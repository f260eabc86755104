//! Inside a level: one attempt.

mod authoring;
mod conditions;
mod crowds;
mod death;
mod enemies;
mod fairness;
mod faults;
mod fixed_step;
mod heads;
mod host_actions;
mod hosting;
mod jumping;
mod keys;
mod maps;
mod markers;
mod pairs;
mod player;
mod powers;
#[cfg(feature = "serde")]
mod saving;
mod scenes;
mod shield;
mod sight;
mod stage;
#[cfg(feature = "serde")]
mod stored;
mod sword;
mod walking;
