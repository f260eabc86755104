//! What is authored: a map, and all that is said about the things on it. Nothing here changes in play.

mod builder;
mod draft;
mod entities;
mod error;
mod map;
mod story;
mod tuning;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use builder::LevelBuilder;
use draft::Contents;
pub(crate) use draft::Draft;
pub use entities::{
    Ability, Challenge, EnemyId, EnemyPost, Item, ItemId, ItemKind, Marker, MarkerId, Power,
    SceneId, Zone,
};
pub(crate) use entities::{Goal, HiddenKey};
pub use error::{Entry, EntryError, LevelError};
pub use map::{EnemyKind, Map, MapError, Tile};
pub use story::{Scene, Sign, Span, Text};
pub use tuning::{EnemyTuning, Magic, Tuning};

use crate::checksum::Digest;
use crate::position::Position;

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

    /// Its markers, each at the index of its id.
    pub fn markers(&self) -> &[Marker] {
        &self.contents.markers
    }

    /// The level of a stored draft. It keeps any default that the draft spells out, because a
    /// stored replay ends with a checksum that counts it.
    #[cfg(feature = "serde")]
    pub(crate) fn as_stored(draft: Draft, digest: Option<u64>) -> Result<Self, LevelError> {
        let mut contents = Contents::of(draft)?;
        *contents.stored_digest = digest;
        Ok(Self::new(contents))
    }

    /// Only to compare with the checksum of a stored replay.
    pub(crate) fn with_stored_digest(&self) -> Self {
        let mut level = self.clone();
        if let Some(digest) = *self.contents.stored_digest {
            Arc::make_mut(&mut level.contents).digest = digest;
        }
        level
    }

    fn new(mut contents: Contents) -> Self {
        contents.digest = Digest::of(&contents.draft);
        Self {
            contents: Arc::new(contents),
        }
    }

    /// It stands for the whole level, so that a world is quick to hash and to sum up.
    pub(crate) fn digest(&self) -> u64 {
        self.contents.digest
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.contents.draft
    }

    /// One of its own enemies.
    pub(crate) fn enemy(&self, id: EnemyId) -> &EnemyPost {
        &self.enemies()[id.index()]
    }

    pub(crate) fn hidden_keys(&self) -> &[HiddenKey] {
        &self.contents.hidden_keys
    }

    pub(crate) fn item_at(&self, position: Position) -> Option<Item> {
        let place = |item: &Item| item.position.reading_order();
        let index = self
            .items()
            .binary_search_by_key(&position.reading_order(), place);
        Some(self.items()[index.ok()?])
    }
}

impl Hash for Level {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest().hash(state);
    }
}
