//! Invariants of the bomberman rules.
