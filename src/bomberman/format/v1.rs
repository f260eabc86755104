//! Format version 1, frozen. Even the names of its structs stay, as RON can store them.

use serde::{Deserialize, Serialize};

use crate::bomberman::bomber::Throws;
use crate::bomberman::{Blast, BomberId, EnemyKind, Position, Power};
use crate::stored::FirstVersion;

impl FirstVersion for Rows {}
impl FirstVersion for SavedRules {}
impl FirstVersion for Snapshot {}

/// A board, in its notation.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Rows(pub(super) Vec<String>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRules {
    pub(super) fuse: u16,
    pub(super) range: u16,
    pub(super) capacity: u32,
    pub(super) blast: Blast,
    pub(super) chain_reactions: bool,
    pub(super) flame_ticks: u16,
    pub(super) immune_bombers: bool,
    pub(super) throw_distance: u16,
    pub(super) throw_fuse: u16,
    pub(super) roam_interval: Option<u16>,
    pub(super) roam_seed: u64,
    pub(super) tick_limit: Option<u32>,
}

/// A game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Snapshot {
    pub(super) rules: SavedRules,
    pub(super) ticks: u64,
    pub(super) random: u64,
    /// Rows of floor and walls, in the notation of a board.
    pub(super) terrain: Vec<String>,
    pub(super) powers: Vec<SavedPower>,
    pub(super) flames: Vec<SavedFlame>,
    pub(super) enemies: Vec<SavedEnemy>,
    pub(super) bombers: Vec<SavedBomber>,
    pub(super) bombs: Vec<SavedBomb>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedPower {
    pub(super) power: Power,
    pub(super) position: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFlame {
    pub(super) position: Position,
    pub(super) ticks: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedEnemy {
    pub(super) kind: EnemyKind,
    pub(super) position: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBomber {
    pub(super) position: Position,
    pub(super) is_alive: bool,
    pub(super) capacity: u32,
    pub(super) range: u16,
    pub(super) can_jump: bool,
    #[serde(with = "SavedThrows")]
    pub(super) throws: Throws,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBomb {
    pub(super) owner: BomberId,
    pub(super) position: Position,
    pub(super) fuse: u16,
    pub(super) range: u16,
    pub(super) was_thrown: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Throws", rename = "Throws")]
pub(super) enum SavedThrows {
    Never,
    OneAtATime,
    UpToCapacity,
}
