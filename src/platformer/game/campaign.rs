//! The levels of a game, in the order they are played.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::platformer::printable::printable;
use crate::transient::Transient;

/// The stable name of a level. Saves know a level by it, never by its place in the campaign.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
pub struct LevelId(Arc<str>);

impl LevelId {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for LevelId {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

impl From<String> for LevelId {
    fn from(name: String) -> Self {
        Self(name.into())
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.as_str().to_owned()
    }
}

/// The name, with any control characters escaped.
impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// A level as the menus know it, before it is loaded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Chapter {
    pub(super) id: LevelId,
    pub(super) title: String,
}

impl Chapter {
    /// The level of that name, shown to the player under that title.
    pub fn new(id: impl Into<LevelId>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
        }
    }

    /// The level's stable name.
    pub fn id(&self) -> &LevelId {
        &self.id
    }

    /// What chapter select calls it.
    pub fn title(&self) -> &str {
        &self.title
    }
}

/// The chapters of a game, in order: at least one, and no level twice.
///
/// ```
/// use kata_games::platformer::{Campaign, Chapter};
///
/// let campaign = Campaign::new([Chapter::new("gate", "The Gate"), Chapter::new("keep", "The Keep")])?;
/// assert_eq!(campaign.number(&"keep".into()), Some(2));
/// # Ok::<(), kata_games::platformer::CampaignError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "Vec<Chapter>", into = "Vec<Chapter>")
)]
pub struct Campaign {
    chapters: Arc<[Chapter]>,
    indexes: Transient<Arc<BTreeMap<LevelId, usize>>>,
}

/// Why some chapters do not make a campaign.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CampaignError {
    /// There is no chapter.
    #[error("a campaign needs at least one level")]
    Empty,
    /// Two chapters have the same id.
    #[error("two levels have the id {:?}", .0.as_str())]
    DuplicateLevel(LevelId),
}

impl Campaign {
    /// A campaign that plays the chapters in the order given.
    ///
    /// # Errors
    /// If there are none, or two have the same id.
    pub fn new(chapters: impl IntoIterator<Item = Chapter>) -> Result<Self, CampaignError> {
        let chapters: Arc<[Chapter]> = chapters.into_iter().collect();
        if chapters.is_empty() {
            return Err(CampaignError::Empty);
        }
        let mut indexes = BTreeMap::new();
        for (index, chapter) in chapters.iter().enumerate() {
            if indexes.insert(chapter.id.clone(), index).is_some() {
                return Err(CampaignError::DuplicateLevel(chapter.id.clone()));
            }
        }
        let indexes = Transient(Arc::new(indexes));
        Ok(Self { chapters, indexes })
    }

    /// Every chapter, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The chapter of a level, if it is in this campaign.
    pub fn chapter(&self, level: &LevelId) -> Option<&Chapter> {
        self.index(level).map(|index| &self.chapters[index])
    }

    /// The place of a level in this campaign, counted from 1.
    pub fn number(&self, level: &LevelId) -> Option<usize> {
        self.index(level).map(|index| index + 1)
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = &LevelId> {
        self.chapters.iter().map(Chapter::id)
    }

    pub(super) fn first(&self) -> &LevelId {
        &self.chapters[0].id
    }

    pub(super) fn before(&self, level: &LevelId) -> Option<&LevelId> {
        Some(&self.chapters[self.index(level)?.checked_sub(1)?].id)
    }

    pub(super) fn after(&self, level: &LevelId) -> Option<&LevelId> {
        self.chapters.get(self.index(level)? + 1).map(Chapter::id)
    }

    fn index(&self, level: &LevelId) -> Option<usize> {
        self.indexes.get(level).copied()
    }
}

impl TryFrom<Vec<Chapter>> for Campaign {
    type Error = CampaignError;

    fn try_from(chapters: Vec<Chapter>) -> Result<Self, CampaignError> {
        Self::new(chapters)
    }
}

impl From<Campaign> for Vec<Chapter> {
    fn from(campaign: Campaign) -> Self {
        campaign.chapters.to_vec()
    }
}
