//! Around the levels: menus, progress and options.

mod action;
mod campaign;
mod control;
mod controls;
mod exchange;
mod labels;
mod menu;
mod options;
mod options_error;
pub(super) mod printable;
mod progress;
mod request;
mod screen;
mod setting;
mod spent;
mod stage;
mod state;
mod stored;

pub use action::{GameAction, GameError, GameEvent};
pub use campaign::{Campaign, CampaignError, Chapter, LevelId};
pub use control::Control;
pub use controls::Controls;
pub use options::{Options, Percent, Quality, Resolution};
pub use options_error::OptionsError;
pub use progress::{Progress, Record, Summary};
pub use request::{Answer, HostError, Request};
pub use screen::{Choice, Message, Screen};
pub use setting::Setting;
pub(crate) use stage::{Attempt, Stage, View};
pub use state::Game;
pub(crate) use stored::Stored;
