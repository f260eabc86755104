//! A sword-and-shield platformer.

mod input;
mod level;
mod units;

pub use crate::position::Position;
pub use input::Input;
pub use level::{
    Ability, Challenge, EnemyId, EnemyKind, EnemyPost, EnemyTuning, Entry, EntryError, Item,
    ItemId, ItemKind, Level, LevelBuilder, LevelError, Magic, Map, MapError, Power, Scene, SceneId,
    Sign, Span, Text, Tile, Tuning, Zone,
};
pub use units::{TICKS_PER_SECOND, TILE};
