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
mod narration;
mod pairs;
mod player;
mod powers;
mod scenes;
mod shield;
mod sight;
#[path = "../../../support/world.rs"]
mod stage;
mod sword;
mod walking;
