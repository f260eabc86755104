//! Invariants of the zombie rules.
