//! A sword-and-shield platformer.
//!
//! A [`Level`] is what is authored, a [`World`] is one attempt at it, and a [`Game`] puts menus
//! and progress around the levels. The manual has the rules [inside a level](crate::manual::platformer)
//! and [around them](crate::manual::platformer_game), and [how to host it](crate::manual::hosting).
//!
//! | topic | names |
//! |---|---|
//! | time and space | [`Position`], [`TILE`], [`TICKS_PER_SECOND`], [`FixedStep`], [`Timer`], [`Rect`], [`Facing`] |
//! | a level | [`Level`], [`LevelBuilder`], [`Map`], [`Tile`], [`Zone`], [`Tuning`] |
//! | why a level is refused | [`LevelError`], [`MapError`], [`Entry`], [`EntryError`] |
//! | its items | [`Item`], [`ItemId`], [`ItemKind`], [`Power`], [`Ability`], [`Challenge`] |
//! | its enemies | [`EnemyPost`], [`EnemyId`], [`EnemyKind`], [`EnemyTuning`], [`Magic`] |
//! | its story | [`Scene`], [`SceneId`], [`Sign`], [`Text`], [`Span`] |
//! | places that a host gives a meaning | [`Marker`], [`MarkerId`] |
//! | playing it | [`World`], [`Input`], [`Action`], [`Event`], [`Cause`], [`Error`] |
//! | what the player may do | [`Condition`], [`Deed`], [`Permission`] |
//! | what a host draws | [`Player`], [`Swing`], [`Enemy`], [`Activity`], [`Projectile`], [`ProjectileId`], [`ProjectileKind`], [`Statistics`] |
//! | the game and its menus | [`Game`], [`GameAction`], [`GameEvent`], [`GameError`], [`Screen`], [`Choice`], [`Message`] |
//! | what it asks of a host | [`Request`], [`Answer`], [`HostError`] |
//! | the campaign and progress | [`Campaign`], [`CampaignError`], [`Chapter`], [`LevelId`], [`Progress`], [`Record`], [`Summary`] |
//! | options | [`Options`], [`OptionsError`], [`Setting`], [`Controls`], [`Control`], [`Percent`], [`Quality`], [`Resolution`] |

#[cfg(feature = "files")]
pub mod files;
pub mod solve;

mod format;
mod game;
mod input;
mod level;
mod printable;
mod time;
mod world;

pub use crate::position::Position;
pub use game::{
    Answer, Campaign, CampaignError, Chapter, Choice, Control, Controls, Game, GameAction,
    GameError, GameEvent, HostError, LevelId, Message, Options, OptionsError, Percent, Progress,
    Quality, Record, Request, Resolution, Screen, Setting, Summary,
};
pub use input::Input;
pub use level::{
    Ability, Challenge, EnemyId, EnemyKind, EnemyPost, EnemyTuning, Entry, EntryError, Item,
    ItemId, ItemKind, Level, LevelBuilder, LevelError, Magic, Map, MapError, Marker, MarkerId,
    Power, Scene, SceneId, Sign, Span, Text, Tile, Tuning, Zone,
};
pub use time::{FixedStep, TICKS_PER_SECOND, Timer};
pub use world::{
    Action, Activity, Cause, Condition, Deed, Enemy, Error, Event, Facing, Permission, Player,
    Projectile, ProjectileId, ProjectileKind, Rect, Statistics, Swing, TILE, World,
};
