//! The kata checks, run on right and wrong solutions.
