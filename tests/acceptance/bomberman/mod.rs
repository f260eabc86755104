//! The Bomberman rules.
