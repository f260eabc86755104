//! What a level puts on its map: enemies, items and their powers, challenges and markers.

use std::fmt;

use super::map::EnemyKind;
use super::tuning::EnemyTuning;
use crate::position::Position;

/// Declares ids, which stay the same for as long as a level is played.
macro_rules! ids {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(transparent))]
        pub struct $name(pub(crate) u16);

        impl $name {
            /// The id of the one at this index, counted from 0.
            pub const fn from_index(index: u16) -> Self {
                Self(index)
            }

            /// Its place in the level's list.
            pub fn index(self) -> usize {
                self.0.into()
            }

            /// Every id in order, to be zipped with the level's list.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                (0..u16::MAX).map(Self)
            }
        }
    )+};
}

ids! {
    /// An enemy of a level. Enemies are numbered in the map's reading order.
    EnemyId;
    /// A key, orb or checkpoint of a level. Items are numbered in the map's reading order.
    ItemId;
    /// A scene of a level. Scenes are numbered in the order in which they were added.
    SceneId;
    /// A marker of a level. Markers are numbered in the order in which they were added.
    MarkerId;
}

/// An enemy as the level places it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EnemyPost {
    pub(super) id: EnemyId,
    pub(super) kind: EnemyKind,
    pub(super) position: Position,
    pub(super) name: Option<String>,
    pub(super) tuning: EnemyTuning,
}

impl EnemyPost {
    /// Its id.
    pub fn id(&self) -> EnemyId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> EnemyKind {
        self.kind
    }

    /// Where it starts, and where it is again when the player restarts after a death.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Its name, if the level gave it one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its own numbers, or else those of its kind.
    pub fn tuning(&self) -> &EnemyTuning {
        &self.tuning
    }
}

/// A key, an orb or a checkpoint. It fills its tile, and never moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub(super) id: ItemId,
    pub(super) kind: ItemKind,
    pub(super) position: Position,
}

impl Item {
    /// Its id.
    pub fn id(&self) -> ItemId {
        self.id
    }

    /// What it is.
    pub fn kind(&self) -> ItemKind {
        self.kind
    }

    /// Its tile.
    pub fn position(&self) -> Position {
        self.position
    }
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// Taken by touch, to open the door.
    Key,
    /// Picked up with a button, to store its power.
    Orb(Power),
    /// Where the player restarts, if it is the last that he touched.
    Checkpoint,
}

/// What a [`Power`] raises. The [`Tuning`](super::Tuning) says by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ability {
    /// He runs faster.
    Speed,
    /// He jumps higher.
    Jump,
    /// His sword does more damage.
    Attack,
    /// He takes less damage.
    Defence,
}

impl Ability {
    /// Every ability.
    pub const ALL: &[Self] = &[Self::Speed, Self::Jump, Self::Attack, Self::Defence];
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Speed => "speed",
            Self::Jump => "jump",
            Self::Attack => "attack",
            Self::Defence => "defence",
        })
    }
}

/// One ability, raised for a time.
///
/// ```
/// use kata_games::platformer::{Ability, Power};
///
/// let power = Power::new(Ability::Jump).with_ticks(300);
/// assert_eq!((power.ability(), power.ticks()), (Ability::Jump, 300));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Power {
    pub(crate) ability: Ability,
    pub(crate) ticks: u16,
}

impl Power {
    /// What an orb holds when the level says nothing about it.
    pub(crate) const OF_BARE_ORB: Self = Self::new(Ability::Speed);

    /// A power that lasts 600 ticks: ten seconds.
    pub const fn new(ability: Ability) -> Self {
        Self {
            ability,
            ticks: 600,
        }
    }

    /// Changes how long it lasts. At least 1.
    #[must_use]
    pub const fn with_ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    /// What it raises.
    pub const fn ability(self) -> Ability {
        self.ability
    }

    /// How long it lasts.
    pub const fn ticks(self) -> u16 {
        self.ticks
    }

    /// The colour of its orb and its particles, as red, green and blue: yellow for speed, green
    /// for jump, red for attack and blue for defence.
    pub const fn colour(self) -> [u8; 3] {
        match self.ability {
            Ability::Speed => [255, 210, 40],
            Ability::Jump => [60, 200, 90],
            Ability::Attack => [230, 50, 40],
            Ability::Defence => [60, 130, 255],
        }
    }
}

/// What the player must do for a hidden key to appear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Challenge {
    /// Enter a zone.
    Reach(Zone),
    /// Defeat the enemy with this name.
    Defeat(String),
    /// Defeat every enemy of the level.
    DefeatAll,
}

/// A challenge whose key and enemy have been looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HiddenKey {
    pub(crate) key: ItemId,
    pub(crate) goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Reach(Zone),
    Defeat(EnemyId),
    DefeatAll,
}

/// A named zone that does nothing but report when the player enters and leaves it. A host gives
/// it a meaning, such as a coin or a spring, by answering with an [`Action`](crate::platformer::Action).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marker {
    pub(super) id: MarkerId,
    pub(super) name: String,
    pub(super) zone: Zone,
}

impl Marker {
    /// Its id.
    pub fn id(&self) -> MarkerId {
        self.id
    }

    /// Its name, which other markers may share.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is.
    pub fn zone(&self) -> Zone {
        self.zone
    }
}

/// A rectangle of tiles. The player is in it as soon as any part of him is.
///
/// ```
/// use kata_games::platformer::{Position, Zone};
///
/// let cave = Zone::new(Position::new(8, 1), Position::new(5, 3));
/// assert_eq!(cave.top_left(), Position::new(5, 1));
/// assert_eq!(cave.bottom_right(), Position::new(8, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(from = "[Position; 2]", into = "[Position; 2]")
)]
pub struct Zone {
    pub(crate) top_left: Position,
    pub(crate) bottom_right: Position,
}

impl Zone {
    /// The zone between two opposite corners, both included.
    pub fn new(corner: Position, opposite: Position) -> Self {
        Self {
            top_left: Position::new(corner.x.min(opposite.x), corner.y.min(opposite.y)),
            bottom_right: Position::new(corner.x.max(opposite.x), corner.y.max(opposite.y)),
        }
    }

    /// Its first tile in reading order.
    pub fn top_left(self) -> Position {
        self.top_left
    }

    /// Its last tile in reading order.
    pub fn bottom_right(self) -> Position {
        self.bottom_right
    }
}

/// The zone of one tile.
impl From<Position> for Zone {
    fn from(tile: Position) -> Self {
        Self::new(tile, tile)
    }
}

/// The zone between two opposite corners.
impl From<[Position; 2]> for Zone {
    fn from([corner, opposite]: [Position; 2]) -> Self {
        Self::new(corner, opposite)
    }
}

/// The top left and bottom right corners.
impl From<Zone> for [Position; 2] {
    fn from(zone: Zone) -> Self {
        [zone.top_left, zone.bottom_right]
    }
}
