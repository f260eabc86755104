//! A sword-and-shield platformer.
//!
//! A [`Level`] is what is authored, a [`World`] is one attempt at it, and a [`Game`] puts menus
//! and progress around the levels.

#[cfg(feature = "files")]
pub mod files;
pub mod solve;

mod fixed_step;
mod format;
mod game;
mod input;
mod level;
mod units;
mod world;

// Time and space.
pub use crate::position::Position;
pub use fixed_step::FixedStep;
pub use units::{TICKS_PER_SECOND, TILE};
pub use world::{Facing, Rect, Timer};

// A level, and why one is refused.
pub use level::{Edition, Level, LevelBuilder, Map, Tile, Tuning, Zone};
pub use level::{Entry, EntryError, LevelError, MapError};

// What a level holds: enemies, items and a story.
pub use level::{Ability, Challenge, Item, ItemId, ItemKind, Power};
pub use level::{EnemyId, EnemyKind, EnemyPost, EnemyTuning, Magic};
pub use level::{Scene, SceneId, Sign, Span, Text};

// Playing a level, and what the player may do.
pub use input::Input;
pub use world::{Action, Cause, Error, Event, World};
pub use world::{Condition, Deed, Permission};

// What a host draws.
pub use world::{Activity, Enemy, Player, Statistics, Swing};
pub use world::{Projectile, ProjectileId, ProjectileKind};

// The game around the levels, its menus, and its exchange with the host.
pub use game::{Answer, HostError, Request};
pub use game::{Choice, Message, Screen};
pub use game::{Game, GameAction, GameError, GameEvent};

// The campaign, and his progress in it.
pub use game::{Campaign, CampaignError, Chapter, LevelId, Progress, Record, Summary};

// Options.
pub use game::{Control, Controls, Options, OptionsError, Percent, Quality, Resolution, Setting};

#[cfg(doctest)]
#[doc = include_str!("../../docs/platformer.md")]
struct Manual;
