//! Stored levels and worlds.

mod host_actions;
mod replays;
mod samples;
mod saving;
#[path = "../../support/world.rs"]
#[expect(dead_code, reason = "the acceptance tests use the rest")]
mod stage;
