//! A level is stored as its draft, and built again when it is loaded.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::builder::Draft;
use super::{Level, LevelBuilder};
use crate::versioned::Versioned;

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(&self.contents.draft).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let draft = Versioned::<Draft>::deserialize(deserializer)?.state;
        LevelBuilder { draft }.build().map_err(Error::custom)
    }
}

/// A map is stored in its notation, which is compact, readable, and has a parser that checks it.
pub(super) mod notation {
    use super::{Deserialize, Deserializer, Error, Serializer};
    use crate::platformer::level::Map;

    pub fn serialize<S: Serializer>(map: &Map, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&map.to_string())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(Error::custom)
    }
}
