//! Events as readable lines. As in every message, enemies, scenes and markers are counted from 1.

use std::fmt;

use super::{Cause, Event, Swing};
use crate::platformer::level::{EnemyId, Power};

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
