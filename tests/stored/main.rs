//! Games, replays and events that a released version serialised still open whole.
//!
//! The samples are never regenerated. If one no longer opens, or has another checksum, the format
//! has changed, and needs a new version and a migration. Only a corrected rule may change what
//! `verify` says of a replay.

#![cfg(feature = "serde")]

#[cfg(feature = "bomberman")]
mod bomberman;
#[cfg(feature = "platformer")]
mod menus;
#[cfg(feature = "platformer")]
mod platformer;
#[cfg(feature = "zombie")]
mod replay;
mod sample;
mod unchanged;
#[cfg(all(feature = "bomberman", feature = "platformer"))]
mod versions;
#[cfg(feature = "zombie")]
mod zombie;
