//! The serialised forms of the parts of a game.

mod options;
mod progress;
