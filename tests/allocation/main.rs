//! Steady play allocates nothing. A binary of its own, as it replaces the global allocator.

#[cfg(feature = "bomberman")]
mod bomberman;
#[cfg(feature = "platformer")]
mod platformer;
