//! The rules, through the public API. A test's name starts with the id of the rule it shows.

mod bomberman;
mod grid;
mod kata;
mod platformer;
mod replay;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "serde")]
mod versions;
mod zombie;
