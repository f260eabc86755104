//! The values that are checked as they load, by the same code that checks them when they are made.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::zombie::equipment::CustomName;
use crate::zombie::{Level, Name, Skill, SkillTree};

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_str().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Serialize for CustomName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CustomName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Name::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Generic, so that writing can borrow what reading has to own.
#[derive(Serialize, Deserialize)]
#[serde(rename = "SkillTree", deny_unknown_fields)]
struct Levels<Skills> {
    yellow: Skills,
    orange: Skills,
    red: Skills,
}

impl Serialize for SkillTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let levels = Levels {
            yellow: self.at(Level::Yellow),
            orange: self.at(Level::Orange),
            red: self.at(Level::Red),
        };
        levels.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SkillTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let levels = Levels::<Vec<Skill>>::deserialize(deserializer)?;
        Self::new(&levels.yellow, &levels.orange, &levels.red).map_err(de::Error::custom)
    }
}
