//! What holds in every game of Bomberman, on random boards under random settings.

mod crowds;
mod invariants;
#[cfg(feature = "serde")]
mod saving;
mod scenario;
mod symmetry;
mod views;

crate::suite::join!(scenario::games_and_actions());
