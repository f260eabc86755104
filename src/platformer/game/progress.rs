//! How far the player has come: what a save holds.

use std::collections::BTreeMap;
use std::fmt;

use super::campaign::{Campaign, Chapter, LevelId};
use crate::platformer::time::clock_time;

/// The best results in a level. The time and the score may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Record {
    pub(super) ticks: u32,
    pub(super) score: u32,
}

impl Record {
    /// A level completed in that many ticks, with that score.
    pub const fn new(ticks: u32, score: u32) -> Self {
        Self { ticks, score }
    }

    /// The shortest time.
    pub const fn ticks(self) -> u32 {
        self.ticks
    }

    /// The highest score.
    pub const fn score(self) -> u32 {
        self.score
    }

    fn best_with(self, other: Self) -> Self {
        Self::new(self.ticks.min(other.ticks), self.score.max(other.score))
    }
}

/// As in `time 1:02.50, score 300`.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "time {}, score {}", clock_time(self.ticks), self.score)
    }
}

/// The levels that the player has reached and completed, and the one where he stopped.
///
/// It only ever grows, and keeps levels that the campaign no longer has. A host with a store of
/// its own can take it apart with the getters and build it again with the `with_*` methods.
///
/// ```
/// use kata_games::platformer::{Progress, Record};
///
/// let progress = Progress::new()
///     .with_completed("gate", Record::new(900, 50))
///     .with_completed("gate", Record::new(1200, 80));
/// assert_eq!(progress.record(&"gate".into()), Some(Record::new(900, 80)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub(super) last_played: Option<LevelId>,
    /// Every level reached, with a record once it is completed.
    pub(super) levels: BTreeMap<LevelId, Option<Record>>,
}

impl Progress {
    /// The progress of someone who has never played.
    pub fn new() -> Self {
        Self::default()
    }

    /// With a level reached, which unlocks it for good.
    #[must_use]
    pub fn with_reached(self, level: impl Into<LevelId>) -> Self {
        self.with_level(level.into(), None)
    }

    /// With a level reached, as the one where he stopped.
    #[must_use]
    pub fn with_last_played(mut self, level: impl Into<LevelId>) -> Self {
        let level = level.into();
        self.last_played = Some(level.clone());
        self.with_reached(level)
    }

    /// With a level completed. Of several results, the best time and the best score are kept.
    #[must_use]
    pub fn with_completed(self, level: impl Into<LevelId>, result: Record) -> Self {
        self.with_level(level.into(), Some(result))
    }

    /// With all that another progress has reached and completed too, as when two devices meet.
    /// The level where he stopped stays this one's, if it has one.
    #[must_use]
    pub fn with_merged(mut self, other: Self) -> Self {
        self.last_played = self.last_played.or(other.last_played);
        let levels = other.levels.into_iter();
        levels.fold(self, |merged, (level, best)| merged.with_level(level, best))
    }

    pub(crate) fn with_level(mut self, level: LevelId, result: Option<Record>) -> Self {
        let record = self.levels.entry(level).or_default();
        *record = match (*record, result) {
            (Some(old), Some(new)) => Some(old.best_with(new)),
            (old, new) => old.or(new),
        };
        self
    }

    /// The level where he stopped.
    pub fn last_played(&self) -> Option<&LevelId> {
        self.last_played.as_ref()
    }

    /// Every level that he has reached, completed or not, in the order of their ids.
    pub fn reached(&self) -> impl Iterator<Item = &LevelId> {
        self.levels.keys()
    }

    /// His best results in a level, if he has completed it.
    pub fn record(&self, level: &LevelId) -> Option<Record> {
        self.levels.get(level).copied().flatten()
    }

    /// Whether he has ever been through the level's door.
    pub fn is_completed(&self, level: &LevelId) -> bool {
        self.record(level).is_some()
    }

    /// Whether chapter select lets him into a level of that campaign: the first, one that he has
    /// reached, or one that follows a completed one.
    pub fn is_unlocked(&self, level: &LevelId, campaign: &Campaign) -> bool {
        level == campaign.first()
            || self.levels.contains_key(level)
            || campaign
                .before(level)
                .is_some_and(|previous| self.is_completed(previous))
    }

    /// The chapter that Continue loads: the one where he stopped. If the campaign no longer has
    /// it, the first that he has not completed, or else the first of all.
    pub(super) fn continues_at<'a>(&self, campaign: &'a Campaign) -> &'a Chapter {
        let chapters = campaign.chapters();
        let unfinished = || {
            chapters
                .iter()
                .find(|chapter| !self.is_completed(chapter.id()))
        };
        self.last_played()
            .and_then(|level| campaign.chapter(level))
            .or_else(unfinished)
            .unwrap_or(&chapters[0])
    }

    /// What a list of saved games would show of it. Only that campaign's levels count.
    pub fn summary(&self, campaign: &Campaign) -> Summary {
        let records = || campaign.levels().filter_map(|level| self.record(level));
        Summary {
            continues_at: self.continues_at(campaign).clone(),
            completed: records().count(),
            ticks: records().map(|record| u64::from(record.ticks)).sum(),
            score: records().map(|record| u64::from(record.score)).sum(),
        }
    }

    pub(super) fn is_started(&self) -> bool {
        !self.levels.is_empty()
    }
}

/// A saved game at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    continues_at: Chapter,
    completed: usize,
    ticks: u64,
    score: u64,
}

impl Summary {
    /// The chapter that Continue would load.
    pub fn continues_at(&self) -> &Chapter {
        &self.continues_at
    }

    /// How many levels he has completed.
    pub fn completed(&self) -> usize {
        self.completed
    }

    /// The sum of his best times.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The sum of his best scores.
    pub fn score(&self) -> u64 {
        self.score
    }
}
