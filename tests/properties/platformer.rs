//! Invariants of the platformer rules.
