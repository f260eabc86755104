//! Steady play allocates nothing. A binary of its own, as it replaces the global allocator.

mod bomberman;
mod platformer;
