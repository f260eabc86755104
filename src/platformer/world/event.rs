//! What a tick or an action reports, as values and as readable lines.

use std::fmt;

use crate::platformer::level::{EnemyId, ItemId, MarkerId, Power, SceneId, Tile};
use crate::position::Position;

/// Something that happened in a [`World`](super::World). One that names nobody is about the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Event {
    /// He left the ground in a jump.
    Jumped,
    /// He came down on a floor or a head.
    Landed,
    /// He began a swing of the sword.
    Swung {
        /// Which hit of the combo.
        swing: Swing,
    },
    /// He raised the shield.
    ShieldRaised,
    /// The shield came down.
    ShieldLowered,
    /// The shield met an attack. `Hurt` follows if that was too powerful.
    Blocked {
        /// The attacker.
        enemy: EnemyId,
    },
    /// He lost health.
    Hurt {
        /// The attacker.
        by: EnemyId,
        /// The health lost.
        damage: u16,
    },
    /// Magic took hold of him.
    Paralysed {
        /// Whose magic.
        by: EnemyId,
    },
    /// The paralysis wore off, or died with him.
    ParalysisEnded,
    /// He died.
    Died {
        /// Of what.
        cause: Cause,
    },
    /// He came back. Projectiles are gone, and living enemies are at their posts again.
    Respawned {
        /// The checkpoint's tile, or the start.
        at: Position,
    },
    /// He touched a checkpoint other than the one he had.
    CheckpointReached {
        /// The checkpoint.
        checkpoint: ItemId,
    },
    /// He stored the power of an orb.
    OrbPickedUp {
        /// The orb.
        orb: ItemId,
        /// Its power.
        power: Power,
        /// The stored power that he lost for it.
        replaced: Option<Power>,
    },
    /// The stored power took effect.
    PowerActivated {
        /// The power.
        power: Power,
    },
    /// The active power ran out, was replaced, or died with him.
    PowerEnded {
        /// The power.
        power: Power,
    },
    /// He met a challenge, and its key appeared.
    KeyRevealed {
        /// The key.
        key: ItemId,
    },
    /// He took a key.
    KeyTaken {
        /// The key.
        key: ItemId,
    },
    /// That key was the last one that the door needed.
    DoorOpened,
    /// He came to the door too soon.
    DoorFoundLocked {
        /// How many more keys it needs.
        keys_missing: u16,
    },
    /// He went through the door.
    Completed,
    /// A scene began.
    SceneStarted {
        /// The scene.
        scene: SceneId,
    },
    /// A scene's time was up, or he confirmed.
    SceneEnded {
        /// The scene.
        scene: SceneId,
    },
    /// An enemy began to wind up an attack.
    EnemyWoundUp {
        /// The enemy.
        enemy: EnemyId,
    },
    /// An enemy dealt its blow or let fly, whether or not that hits.
    EnemyAttacked {
        /// The enemy.
        enemy: EnemyId,
    },
    /// The sword hit an enemy.
    EnemyHurt {
        /// The enemy.
        enemy: EnemyId,
        /// The health that it lost.
        damage: u16,
    },
    /// An enemy began to die, and the player got its points.
    EnemyDefeated {
        /// The enemy.
        enemy: EnemyId,
        /// By what.
        cause: Cause,
        /// What it added to the score.
        points: u16,
    },
    /// A defeated enemy disappeared.
    EnemyVanished {
        /// The enemy.
        enemy: EnemyId,
    },
    /// An arrow or a spell set off.
    ProjectileFired {
        /// The projectile.
        projectile: ProjectileId,
        /// Its shooter.
        by: EnemyId,
    },
    /// An arrow or a spell met the player or a wall, or is gone for any other reason.
    ProjectileStopped {
        /// The projectile.
        projectile: ProjectileId,
    },
    /// An enemy ended its wind-up without a shot, as none would have reached him.
    EnemyHeldFire {
        /// The enemy.
        enemy: EnemyId,
    },
    /// An orb that he had taken came back, as he has no power left.
    OrbReturned {
        /// The orb.
        orb: ItemId,
    },
    /// He entered a marker. Only a tick reports this.
    MarkerEntered {
        /// The marker.
        marker: MarkerId,
    },
    /// He left a marker, or died in it, or it was removed around him.
    MarkerLeft {
        /// The marker.
        marker: MarkerId,
    },
    /// The host removed a marker.
    MarkerRemoved {
        /// The marker.
        marker: MarkerId,
    },
    /// The host added to the score.
    ScoreAdded {
        /// The points gained.
        points: u32,
    },
    /// The host healed him.
    Healed {
        /// The health gained.
        health: u16,
    },
    /// The host hurt him.
    HurtByHost {
        /// The health lost.
        damage: u16,
    },
    /// The host launched him.
    Launched {
        /// His speed to the right.
        x: i32,
        /// His speed downward.
        y: i32,
    },
    /// The host moved him.
    Teleported {
        /// The tile that he is in.
        to: Position,
    },
    /// The host changed a tile, or a restart put it back.
    TileChanged {
        /// Where.
        at: Position,
        /// What it has become.
        tile: Tile,
    },
}

/// What the player or an enemy died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// Attacks left no health.
    Wounds,
    /// Spikes.
    Spikes,
    /// A fall out of the level.
    Fall,
}

/// Which hit of the combo a swing of the sword is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Swing {
    /// A single attack, or the start of a combo.
    First,
    /// The stronger hit that a quick second press chains.
    Second,
}

/// A projectile of one attempt at a level. They are numbered in the order of firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct ProjectileId(pub(crate) u32);

impl ProjectileId {
    /// The id of the one that is fired after this many others.
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// How many were fired before it.
    pub const fn number(self) -> u32 {
        self.0
    }
}

/// As in every message, enemies, scenes and markers are counted from 1.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = |enemy: EnemyId| format!("enemy {}", enemy.index() + 1);
        let what = |power: Power| format!("the {} power", power.ability());
        match *self {
            Self::Jumped => f.write_str("the player jumped"),
            Self::Landed => f.write_str("the player landed"),
            Self::Swung { swing } => f.write_str(match swing {
                Swing::First => "the player swung the sword",
                Swing::Second => "the player chained a second swing",
            }),
            Self::ShieldRaised => f.write_str("the shield went up"),
            Self::ShieldLowered => f.write_str("the shield came down"),
            Self::Blocked { enemy } => write!(f, "the shield met an attack of {}", who(enemy)),
            Self::Hurt { by, damage } => write!(f, "{} hurt the player for {damage}", who(by)),
            Self::Paralysed { by } => write!(f, "{} paralysed the player", who(by)),
            Self::ParalysisEnded => f.write_str("the paralysis wore off"),
            Self::Died { cause } => write!(f, "the player died of {cause}"),
            Self::Respawned { at } => write!(f, "the player came back at {at}"),
            Self::CheckpointReached { .. } => f.write_str("the player reached a checkpoint"),
            Self::OrbPickedUp {
                power, replaced, ..
            } => {
                write!(f, "the player stored {}", what(power))?;
                replaced.map_or(Ok(()), |lost| write!(f, " in place of {}", what(lost)))
            }
            Self::PowerActivated { power } => write!(f, "{} took effect", what(power)),
            Self::PowerEnded { power } => write!(f, "{} ended", what(power)),
            Self::KeyRevealed { .. } => f.write_str("a key appeared"),
            Self::KeyTaken { .. } => f.write_str("the player took a key"),
            Self::DoorOpened => f.write_str("the door opened"),
            Self::DoorFoundLocked { keys_missing } => {
                write!(f, "the door was locked; keys missing: {keys_missing}")
            }
            Self::Completed => f.write_str("the player went through the door"),
            Self::SceneStarted { scene } => write!(f, "scene {} started", scene.index() + 1),
            Self::SceneEnded { scene } => write!(f, "scene {} ended", scene.index() + 1),
            Self::EnemyWoundUp { enemy } => write!(f, "{} wound up", who(enemy)),
            Self::EnemyAttacked { enemy } => write!(f, "{} attacked", who(enemy)),
            Self::EnemyHeldFire { enemy } => write!(f, "{} held its fire", who(enemy)),
            Self::EnemyHurt { enemy, damage } => {
                write!(f, "the player hurt {} for {damage}", who(enemy))
            }
            Self::EnemyDefeated {
                enemy,
                cause,
                points,
            } => write!(f, "{} died of {cause}; points: {points}", who(enemy)),
            Self::EnemyVanished { enemy } => write!(f, "{} vanished", who(enemy)),
            Self::ProjectileFired { by, .. } => write!(f, "{} let a projectile fly", who(by)),
            Self::ProjectileStopped { .. } => f.write_str("a projectile stopped"),
            Self::OrbReturned { .. } => f.write_str("an orb came back"),
            Self::MarkerEntered { marker } => {
                write!(f, "the player entered marker {}", marker.index() + 1)
            }
            Self::MarkerLeft { marker } => {
                write!(f, "the player left marker {}", marker.index() + 1)
            }
            Self::MarkerRemoved { marker } => {
                write!(f, "marker {} was removed", marker.index() + 1)
            }
            Self::ScoreAdded { points } => write!(f, "the score went up by {points}"),
            Self::Healed { health } => write!(f, "the player was healed by {health}"),
            Self::HurtByHost { damage } => write!(f, "the player was hurt for {damage}"),
            Self::Launched { x, y } => write!(f, "the player was launched at ({x}, {y})"),
            Self::Teleported { to } => write!(f, "the player was moved to {to}"),
            Self::TileChanged { at, tile } => {
                write!(f, "the tile at {at} became {:?}", tile.symbol())
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wounds => "wounds",
            Self::Spikes => "spikes",
            Self::Fall => "a fall",
        })
    }
}
