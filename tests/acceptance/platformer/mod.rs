//! The platformer rules.

mod around;
#[cfg(feature = "files")]
mod campaign;
mod inside;
mod narration;
