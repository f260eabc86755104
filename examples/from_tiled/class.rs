//! What a tile or an object stands for.

use std::str::FromStr;

use kata_games::platformer::{EnemyKind, Tile};

use crate::error::Omission;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Tile(Tile),
    Text,
    Scene,
    Challenge,
    /// Only to look at: it is left out on purpose.
    Decoration,
}

impl Class {
    /// The first of some classes that is given, or else that of the layer.
    pub fn of(names: &[&str], of_layer: Option<Self>) -> Result<Self, Omission> {
        match names.iter().find(|name| !name.trim().is_empty()) {
            Some(name) => name.parse(),
            None => of_layer.ok_or(Omission::NoClass),
        }
    }

    pub fn is_terrain(self) -> bool {
        matches!(
            self,
            Self::Tile(Tile::Solid | Tile::Platform | Tile::Spikes)
        )
    }
}

impl FromStr for Class {
    type Err = Omission;

    fn from_str(name: &str) -> Result<Self, Omission> {
        Ok(match name.trim().to_lowercase().as_str() {
            "solid" => Self::Tile(Tile::Solid),
            "platform" => Self::Tile(Tile::Platform),
            "spikes" => Self::Tile(Tile::Spikes),
            "start" => Self::Tile(Tile::Start),
            "checkpoint" => Self::Tile(Tile::Checkpoint),
            "key" => Self::Tile(Tile::Key),
            "door" => Self::Tile(Tile::Door),
            "orb" => Self::Tile(Tile::Orb),
            "giant" => Self::Tile(Tile::Enemy(EnemyKind::Giant)),
            "warlock" => Self::Tile(Tile::Enemy(EnemyKind::Warlock)),
            "archer" => Self::Tile(Tile::Enemy(EnemyKind::Archer)),
            "text" => Self::Text,
            "scene" => Self::Scene,
            "challenge" => Self::Challenge,
            "decoration" | "air" => Self::Decoration,
            _ => return Err(Omission::UnknownClass(name.to_owned())),
        })
    }
}
