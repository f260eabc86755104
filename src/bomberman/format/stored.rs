//! How each public type that has no derive is stored.

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::v2::{Rows, SavedRules, Snapshot};
use crate::bomberman::{Action, Board, BomberId, Game, JointAction, Rules};
use crate::stored;

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&Snapshot::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot: Snapshot = stored::read(deserializer)?;
        snapshot.restore().map_err(D::Error::custom)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&SavedRules(*self), serializer)
    }
}

/// Refuses the settings that [`Game::new`] refuses.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedRules(rules) = stored::read(deserializer)?;
        rules.check().map_err(D::Error::custom)?;
        Ok(rules)
    }
}

/// A board is stored as its rows of text.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.to_string().lines().map(String::from).collect();
        stored::write(&Rows(rows), serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rows(rows) = stored::read(deserializer)?;
        rows.join("\n").parse().map_err(D::Error::custom)
    }
}

/// A joint action is stored as the list of its actions.
impl Serialize for JointAction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.actions().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JointAction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let actions = Vec::<Action>::deserialize(deserializer)?;
        actions.try_into().map_err(D::Error::custom)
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
