//! The saved forms of rules, boards and bombers' ids. That of a game is in `game::snapshot`.

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Blast, Board, BomberId, Rules};
use crate::versioned::Versioned;

/// The settings as they are stored, alone or in a game. The reader has to check them.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", deny_unknown_fields)]
pub(super) struct SavedRules {
    fuse: u16,
    range: u16,
    capacity: u32,
    blast: Blast,
    chain_reactions: bool,
    flame_ticks: u16,
    immune_bombers: bool,
    throw_distance: u16,
    throw_fuse: u16,
    roam_interval: Option<u16>,
    roam_seed: u64,
    tick_limit: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct UncheckedRules(#[serde(with = "SavedRules")] Rules);

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(UncheckedRules(*self)).serialize(serializer)
    }
}

/// Refuses the settings that [`Game::new`](super::Game::new) refuses.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let UncheckedRules(rules) = Versioned::deserialize(deserializer)?.state;
        rules.check().map_err(D::Error::custom)?;
        Ok(rules)
    }
}

/// A board is stored as its rows of text.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(self.to_string().lines().collect::<Vec<_>>()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows: Vec<String> = Versioned::deserialize(deserializer)?.state;
        rows.join("\n").parse().map_err(D::Error::custom)
    }
}

/// A bomber is stored as his number on the board.
impl Serialize for BomberId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BomberId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        let known = Self::ALL.into_iter().find(|id| id.number() == number);
        known.ok_or_else(|| {
            let found = Unexpected::Unsigned(number.into());
            D::Error::invalid_value(found, &"a bomber's number, from 1 to 4")
        })
    }
}
