//! The platformer's stored games, progress and options.

mod checksum;
mod held_back;
#[path = "../../support/menus.rs"]
mod host;
mod round_trip;
mod samples;
mod validation;
