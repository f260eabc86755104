//! Stored levels and worlds.

mod replays;
