//! Finding a route through a level, which proves that it can be finished.
