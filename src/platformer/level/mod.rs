//! What is authored: a map, and all that is said about the things on it. Nothing here changes in play.

mod builder;
mod challenge;
mod contents;
mod enemy;
mod error;
mod id;
mod item;
mod map;
mod power;
mod settings;
mod story;
mod text;
mod tile;
mod tuning;
mod zone;

use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use builder::Draft;
pub use builder::LevelBuilder;
pub use challenge::Challenge;
pub(crate) use challenge::{Goal, HiddenKey};
use contents::Contents;
pub use enemy::{EnemyKind, EnemyPost, EnemyTuning, Magic};
pub use error::{Entry, EntryError, LevelError, MapError};
pub use id::{EnemyId, ItemId, SceneId};
pub use item::{Item, ItemKind};
pub use map::Map;
pub use power::{Ability, Power};
pub use story::{Scene, Sign};
pub use text::{Span, Text};
pub use tile::Tile;
pub use tuning::Tuning;
pub use zone::Zone;

use crate::position::Position;

/// The most enemies and items on a map, and the most entries of any one sort.
const MAX_ENTRIES: usize = 10_000;

/// A level (`pc_1`) that is known to be sound. Clones share it, so they cost next to nothing.
///
/// A bare map parses to a level with default settings. [`Level::builder`] adds the rest.
///
/// ```
/// use kata_games::platformer::{EnemyKind, Level};
///
/// let level: Level = "
///     @.k..A.D
///     ==^=====
/// ".parse()?;
/// assert_eq!((level.map().width(), level.map().height()), (8, 2));
/// assert_eq!(level.enemies()[0].kind(), EnemyKind::Archer);
/// assert_eq!(level.keys_needed(), 1);
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    contents: Arc<Contents>,
}

impl Level {
    /// Starts authoring a level on a map.
    pub fn builder(map: Map) -> LevelBuilder {
        LevelBuilder::new(map)
    }

    /// Starts authoring a variant of this level, such as one with another tuning. What is then said
    /// of an orb, an enemy or a key replaces what was said of it before.
    pub fn to_builder(&self) -> LevelBuilder {
        LevelBuilder::varying(self.contents.draft.clone())
    }

    /// The stable name by which progress knows it. Empty for a bare map.
    pub fn id(&self) -> &str {
        &self.contents.draft.id
    }

    /// The name that the player sees. Empty for a bare map.
    pub fn title(&self) -> &str {
        &self.contents.draft.title
    }

    /// What this place is in the game's story. Empty for a bare map.
    pub fn story(&self) -> &Text {
        &self.contents.draft.story
    }

    /// Its tiles.
    pub fn map(&self) -> &Map {
        &self.contents.draft.map
    }

    /// The numbers with which it is played.
    pub fn tuning(&self) -> &Tuning {
        &self.contents.draft.tuning
    }

    /// How many keys open its door.
    pub fn keys_needed(&self) -> u16 {
        self.contents.keys_needed
    }

    /// Its enemies, each at the index of its id.
    pub fn enemies(&self) -> &[EnemyPost] {
        &self.contents.enemies
    }

    /// Its keys, orbs and checkpoints, each at the index of its id.
    pub fn items(&self) -> &[Item] {
        &self.contents.items
    }

    /// Its challenges, each with the position of the key that it hides, in reading order.
    pub fn challenges(&self) -> &[(Position, Challenge)] {
        &self.contents.draft.challenges
    }

    /// Its scenes, each at the index of its id.
    pub fn scenes(&self) -> &[Scene] {
        &self.contents.draft.scenes
    }

    /// The scene with this name, if there is one.
    pub fn scene_named(&self, name: &str) -> Option<SceneId> {
        SceneId::all()
            .zip(self.scenes())
            .find_map(|(id, scene)| (scene.name() == Some(name)).then_some(id))
    }

    /// Its signs.
    pub fn signs(&self) -> &[Sign] {
        &self.contents.draft.signs
    }

    fn new(contents: Contents) -> Self {
        Self {
            contents: Arc::new(contents),
        }
    }

    /// It stands for the whole level, so that a world is quick to hash and to sum up.
    pub(crate) fn digest(&self) -> u64 {
        self.contents.digest
    }

    pub(crate) fn hidden_keys(&self) -> &[HiddenKey] {
        &self.contents.hidden_keys
    }

    pub(crate) fn item_at(&self, position: Position) -> Option<Item> {
        self.items()
            .binary_search_by_key(&position.reading_order(), |item| {
                item.position.reading_order()
            })
            .ok()
            .map(|index| self.items()[index])
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(map: &str) -> Result<Self, LevelError> {
        Self::builder(map.parse()?).build()
    }
}

impl Hash for Level {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest().hash(state);
    }
}
