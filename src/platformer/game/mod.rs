//! Around the levels: menus, progress and options.

mod action;
mod campaign;
mod checksum;
mod controls;
mod exchange;
mod menu;
mod options;
mod progress;
mod request;
mod screen;
#[cfg(feature = "serde")]
mod snapshot;
mod stage;
mod state;

pub use action::{GameAction, GameError, GameEvent};
pub use campaign::{Campaign, CampaignError, Chapter, LevelId};
pub use controls::{Control, Controls};
pub use options::{Options, OptionsError, Percent, Quality, Resolution};
pub use progress::{Progress, Record, Summary};
pub use request::{Answer, HostError, Request};
pub use screen::{Choice, Message, Screen};
pub use state::Game;
