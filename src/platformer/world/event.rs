//! What a tick reports.

use super::{ProjectileId, Swing};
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
