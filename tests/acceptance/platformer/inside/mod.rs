//! Inside a level: one attempt.
