//! Around the levels: menus, progress, saves and level files.

mod checksum;
#[path = "../../../support/menus.rs"]
mod host;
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
#[cfg(feature = "serde")]
mod serialised;
mod settings;
#[cfg(feature = "serde")]
mod stored;
