//! Allocations of the platformer rules.
