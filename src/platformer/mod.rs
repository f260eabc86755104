//! A sword-and-shield platformer.

pub use crate::position::Position;
