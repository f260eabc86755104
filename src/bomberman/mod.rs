//! Bomberman.

pub use crate::position::Position;
