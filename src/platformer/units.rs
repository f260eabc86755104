//! How the platformer measures time and space.

/// The side of a tile, in world units. Distances are in units, and speeds in units a tick.
pub const TILE: i32 = 1024;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;
