#![cfg_attr(all(doc, not(doctest)), doc = include_str!("manual/links.txt"))]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::iter_over_hash_type,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

pub mod bomberman;
pub mod kata;
#[cfg(doc)]
pub mod manual;
pub mod platformer;
pub mod zombie;

mod checksum;
mod grid;
mod play;
mod position;
mod replay;
mod splitmix;
mod transient;
#[cfg(feature = "serde")]
mod versioned;
#[cfg(feature = "serde")]
mod wide;

pub use checksum::Checksum;
pub use chrono;
pub use grid::{GridError, Location};
pub use play::Play;
pub use replay::{Replay, ReplayError};
pub use zombie::{Equipment, Game, History, Level, Survivor, Zombie};
