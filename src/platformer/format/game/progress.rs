//! Progress is stored as a list of levels, and built again when it is loaded.

use super::v1;
use crate::platformer::format::mirror::stored_as;
use crate::platformer::{LevelId, Progress};

stored_as!(versioned Progress => v1::Progress);

impl From<Progress> for v1::Progress {
    fn from(
        Progress {
            last_played,
            levels,
        }: Progress,
    ) -> Self {
        let reached = |(id, best)| v1::Reached { id, best };
        let levels = levels.into_iter().map(reached).collect();
        Self {
            last_played,
            levels,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the level {:?} is listed twice", .0.as_str())]
pub(super) struct DuplicateLevel(LevelId);

impl TryFrom<v1::Progress> for Progress {
    type Error = DuplicateLevel;

    fn try_from(stored: v1::Progress) -> Result<Self, DuplicateLevel> {
        let mut progress = Self::new();
        for v1::Reached { id, best } in stored.levels {
            if progress.levels.insert(id.clone(), best).is_some() {
                return Err(DuplicateLevel(id));
            }
        }
        Ok(match stored.last_played {
            Some(level) => progress.with_last_played(level),
            None => progress,
        })
    }
}
