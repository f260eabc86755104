//! Format version 2, which is written today, and the step to it from version 1.

use serde::{Deserialize, Serialize};

use super::v1;
pub(super) use super::v1::{SavedEnemy, SavedPower};
use crate::bomberman::bomber::Throws;
use crate::bomberman::{Blast, BomberId, Direction, Position, Rules};
use crate::stored::Version;
use crate::stored::wide;

/// A board, in its notation.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rows(pub(super) Vec<String>);

/// Rules, alone or in a game, which have not been checked.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct SavedRules(#[serde(with = "Settings")] pub(super) Rules);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", deny_unknown_fields)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a setting of its own"
)]
struct Settings {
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
    #[serde(with = "wide")]
    roam_seed: u64,
    tick_limit: Option<u32>,
    timed_lone_bomber: bool,
    burning_powers: bool,
    max_range: Option<u16>,
    max_bombs_in_hand: Option<u32>,
    collapse: Option<(u32, u32)>,
    teams: bool,
    fog: Option<u16>,
}

/// The primary facts of a game, which have not been checked.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Snapshot {
    pub(super) rules: SavedRules,
    #[serde(with = "wide")]
    pub(super) ticks: u64,
    #[serde(with = "wide")]
    pub(super) random: u64,
    /// Rows of floor and walls, in the notation of a board.
    pub(super) terrain: Vec<String>,
    pub(super) powers: Vec<SavedPower>,
    pub(super) flames: Vec<SavedFlame>,
    pub(super) enemies: Vec<SavedEnemy>,
    pub(super) bombers: Vec<SavedBomber>,
    pub(super) bombs: Vec<SavedBomb>,
    pub(super) awaits_verdict: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFlame {
    pub(super) position: Position,
    pub(super) ticks: u16,
    pub(super) lit_by: Vec<BomberId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBomber {
    pub(super) position: Position,
    pub(super) is_alive: bool,
    pub(super) capacity: u32,
    pub(super) range: u16,
    pub(super) can_jump: bool,
    #[serde(with = "v1::SavedThrows")]
    pub(super) throws: Throws,
    pub(super) can_kick: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBomb {
    pub(super) owner: BomberId,
    pub(super) position: Position,
    pub(super) fuse: u16,
    pub(super) range: u16,
    pub(super) was_thrown: bool,
    pub(super) heading: Option<Direction>,
}

impl Version for Rows {
    type Previous = v1::Rows;

    fn upgrade(v1::Rows(rows): v1::Rows) -> Self {
        Self(rows)
    }
}

impl Version for SavedRules {
    type Previous = v1::SavedRules;

    fn upgrade(old: v1::SavedRules) -> Self {
        Self(Rules {
            fuse: old.fuse,
            range: old.range,
            capacity: old.capacity,
            blast: old.blast,
            chain_reactions: old.chain_reactions,
            flame_ticks: old.flame_ticks,
            immune_bombers: old.immune_bombers,
            throw_distance: old.throw_distance,
            throw_fuse: old.throw_fuse,
            roam_interval: old.roam_interval,
            roam_seed: old.roam_seed,
            tick_limit: old.tick_limit,
            ..Rules::kata()
        })
    }
}

impl Version for Snapshot {
    type Previous = v1::Snapshot;

    fn upgrade(old: v1::Snapshot) -> Self {
        let flame = |old: v1::SavedFlame| SavedFlame {
            position: old.position,
            ticks: old.ticks,
            lit_by: Vec::new(),
        };
        let bomber = |old: v1::SavedBomber| SavedBomber {
            position: old.position,
            is_alive: old.is_alive,
            capacity: old.capacity,
            range: old.range,
            can_jump: old.can_jump,
            throws: old.throws,
            can_kick: false,
        };
        let bomb = |old: v1::SavedBomb| SavedBomb {
            owner: old.owner,
            position: old.position,
            fuse: old.fuse,
            range: old.range,
            was_thrown: old.was_thrown,
            heading: None,
        };
        Self {
            rules: SavedRules::upgrade(old.rules),
            ticks: old.ticks,
            random: old.random,
            terrain: old.terrain,
            powers: old.powers,
            flames: old.flames.into_iter().map(flame).collect(),
            enemies: old.enemies,
            bombers: old.bombers.into_iter().map(bomber).collect(),
            bombs: old.bombs.into_iter().map(bomb).collect(),
            awaits_verdict: false,
        }
    }
}
