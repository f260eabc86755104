//! The rules, through the public API. A test's name starts with the id of the rule it shows.

#[cfg(feature = "bomberman")]
mod bomberman;
#[cfg(feature = "bomberman")]
mod grid;
#[cfg(feature = "platformer")]
mod platformer;
#[cfg(feature = "zombie")]
mod replay;
#[cfg(feature = "zombie")]
mod zombie;
