//! The Zombie Survivor kata.
