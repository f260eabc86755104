#![cfg_attr(all(doc, not(doctest)), doc = include_str!("manual/links.txt"))]
#![cfg_attr(any(not(doctest), feature = "default"), doc = include_str!("../README.md"))]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::iter_over_hash_type,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

#[cfg(feature = "bomberman")]
pub mod bomberman;
#[cfg(feature = "kata")]
pub mod kata;
#[cfg(doc)]
pub mod manual;
#[cfg(feature = "platformer")]
pub mod platformer;
#[cfg(feature = "zombie")]
pub mod zombie;

// These serve all four parts, so a build of fewer leaves some of their items unused.
#[cfg(any(feature = "zombie", feature = "bomberman", feature = "platformer"))]
#[cfg_attr(not(feature = "default"), allow(unused))]
mod checksum;
#[cfg(any(feature = "bomberman", feature = "platformer"))]
#[cfg_attr(not(feature = "default"), allow(unused))]
mod grid;
#[cfg(any(feature = "zombie", feature = "bomberman", feature = "platformer"))]
mod play;
#[cfg_attr(not(feature = "default"), allow(unused))]
mod position;
#[cfg(any(feature = "zombie", feature = "bomberman", feature = "platformer"))]
mod replay;
#[cfg_attr(not(feature = "default"), allow(unused))]
mod rng;
#[cfg(feature = "serde")]
#[cfg_attr(not(feature = "default"), allow(unused))]
mod stored;
#[cfg_attr(not(feature = "default"), allow(unused))]
mod transient;

#[cfg(any(feature = "bomberman", feature = "platformer"))]
pub use grid::{GridError, Location};
#[cfg(any(feature = "zombie", feature = "bomberman", feature = "platformer"))]
pub use {
    checksum::Checksum,
    play::Play,
    replay::{Replay, ReplayError},
};
#[cfg(feature = "zombie")]
pub use {
    chrono,
    zombie::{Equipment, Game, History, Level, Survivor, Zombie},
};
