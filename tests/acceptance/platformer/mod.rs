//! The platformer rules.

mod around;
mod inside;
