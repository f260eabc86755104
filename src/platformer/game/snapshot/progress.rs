//! The serialised form of progress.

use std::collections::BTreeSet;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::platformer::{LevelId, Progress, Record};
use crate::versioned::Versioned;

#[derive(Debug, thiserror::Error)]
#[error("the level {:?} is listed twice", .0.as_str())]
struct DuplicateLevel(LevelId);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressSnapshot {
    last_played: Option<LevelId>,
    levels: Vec<LevelSnapshot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelSnapshot {
    id: LevelId,
    best: Option<Record>,
}

impl Serialize for Progress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let snapshot = |id: &LevelId| LevelSnapshot {
            id: id.clone(),
            best: self.record(id),
        };
        Versioned::new(ProgressSnapshot {
            last_played: self.last_played().cloned(),
            levels: self.reached().map(snapshot).collect(),
        })
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Progress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot = Versioned::<ProgressSnapshot>::deserialize(deserializer)?.state;
        let mut progress = Self::new();
        let mut seen = BTreeSet::new();
        for LevelSnapshot { id, best } in snapshot.levels {
            if !seen.insert(id.clone()) {
                return Err(D::Error::custom(DuplicateLevel(id)));
            }
            progress = progress.with_level(id, best);
        }
        Ok(match snapshot.last_played {
            Some(level) => progress.with_last_played(level),
            None => progress,
        })
    }
}
