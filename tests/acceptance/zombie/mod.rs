//! The Zombie Survivor rules, an iteration a file.
