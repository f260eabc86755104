//! The platformer rules.

mod around;
mod inside;
mod narration;
