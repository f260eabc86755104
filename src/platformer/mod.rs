//! A sword-and-shield platformer.
//!
//! A [`Level`] is what is authored, a [`World`] is one attempt at it, and a [`Game`] puts menus
//! and progress around the levels.

pub mod solve;

mod fixed_step;
mod format;
mod input;
mod level;
mod units;
mod world;

pub use crate::position::Position;
pub use fixed_step::FixedStep;
pub use input::Input;
pub use level::{
    Ability, Challenge, Edition, EnemyId, EnemyKind, EnemyPost, EnemyTuning, Entry, EntryError,
    Item, ItemId, ItemKind, Level, LevelBuilder, LevelError, Magic, Map, MapError, Power, Scene,
    SceneId, Sign, Span, Text, Tile, Tuning, Zone,
};
pub use units::{TICKS_PER_SECOND, TILE};
pub use world::{
    Action, Activity, Cause, Condition, Deed, Enemy, Error, Event, Facing, Permission, Player,
    Projectile, ProjectileId, ProjectileKind, Rect, Statistics, Swing, Timer, World,
};

#[cfg(doctest)]
#[doc = include_str!("../../docs/platformer.md")]
struct Manual;

#[cfg(feature = "files")]
pub mod files;
mod game;

pub use game::{
    Answer, Campaign, CampaignError, Chapter, Choice, Control, Controls, Game, GameAction,
    GameError, GameEvent, HostError, LevelId, Message, Options, OptionsError, Percent, Progress,
    Quality, Record, Request, Resolution, Screen, Setting, Summary,
};
