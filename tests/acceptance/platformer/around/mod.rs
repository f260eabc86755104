//! Around the levels: menus, progress, saves and level files.
