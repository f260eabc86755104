//! Checks that a pair runs on their own solution of a kata.
