//! How the platformer measures time and space.

/// The side of a tile, in world units. Distances are in units, and speeds in units a tick.
pub const TILE: i32 = 1024;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// A number of ticks as minutes, seconds and hundredths: `1:05.08`.
pub(super) fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}
