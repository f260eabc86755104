//! Allocations of the bomberman rules.
