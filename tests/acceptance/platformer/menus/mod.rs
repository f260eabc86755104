//! Around the levels: menus, progress, options and saving.

#[path = "../../../support/menus.rs"]
mod host;
mod host_actions;
mod labels;
mod leaving;
mod levels;
mod main_menu;
mod manual;
mod menu_keys;
mod options;
mod pause;
mod progress;
mod saving;
mod settings;
