//! The rules, through the public API. A test's name starts with the id of the rule it shows.

mod bomberman;
mod kata;
mod platformer;
mod zombie;
