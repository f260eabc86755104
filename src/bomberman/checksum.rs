//! The bytes that a game's checksum is taken of. Stored replays end with one, so they never change.

use super::action::Direction;
use super::bomb::Bomb;
use super::bomber::{Bomber, BomberId, Throws};
use super::enemy::{Enemy, EnemyKind};
use super::field::{Cell, Terrain};
use super::game::Game;
use super::power::{Power, Powers};
use super::rules::{Blast, Rules, StoredLimit};
use crate::checksum::{Checksum, Digest, Encode, encode_fields, encode_variants};

impl Checksum for Game {
    fn checksum(&self) -> u64 {
        Digest::of(self)
    }
}

impl Encode for Game {
    fn encode(&self, digest: &mut Digest) {
        let rules = &self.rules;
        (rules, self.stored_limit).encode(digest);
        digest.add("burning_powers", &rules.burning_powers);
        digest.add("max_range", &rules.max_range);
        digest.add("max_bombs_in_hand", &rules.max_bombs_in_hand);
        digest.add("collapse", &rules.collapse);
        digest.add("teams", &rules.teams);
        digest.add("fog", &rules.fog);
        (self.width(), self.height()).encode(digest);
        self.ticks.encode(digest);
        self.cells().for_each(|(_, cell)| cell.encode(digest));
        self.bombers().encode(digest);
        self.bombs.encode(digest);
        self.enemies.encode(digest);
        self.random.state.encode(digest);
        digest.add("awaits_verdict", &self.ends_next_tick());
    }
}

impl Encode for BomberId {
    fn encode(&self, digest: &mut Digest) {
        (self.number() - 1).encode(digest);
    }
}

// The game adds the excepted settings itself, as they come after the limit. A new setting goes
// in a list of its own here, `added { … }`, before `except`.
encode_fields!(Rules {
    fuse, range, capacity, blast, chain_reactions, flame_ticks, immune_bombers, throw_distance,
    throw_fuse, roam_interval, roam_seed
} except { tick_limit, burning_powers, max_range, max_bombs_in_hand, collapse, teams, fog });
encode_fields!(StoredLimit { tick_limit } added { timed_lone_bomber });
encode_fields!(Cell { terrain, hidden_power, powers, flame_ticks }
    except { enemy, bomb, is_blasted, lit_by });
encode_fields!(Powers { bits });
encode_fields!(Bomber { position, is_alive, capacity, range, can_jump, throws } added { can_kick }
    except { id, bombs_live, bombs_thrown });
encode_fields!(Bomb { owner, position, fuse, range, was_thrown } added { heading });
encode_fields!(Enemy { kind, position });

encode_variants!(Blast { Diamond = 0, Square = 1, PiercingCross = 2, Cross = 3 });
encode_variants!(Direction { Up = 0, Down = 1, Left = 2, Right = 3 });
encode_variants!(EnemyKind { Common = 0, Bagulaa = 1, ProtoMaxJr = 2, ProtoMaxUnits = 3 });
encode_variants!(Power { Throw = 0, Jump = 1, Units = 2, ExtraBomb = 3, ExtraRange = 4, Kick = 5 });
encode_variants!(Terrain { Floor = 0, Steel = 1, Melamine = 2 });
encode_variants!(Throws { Never = 0, OneAtATime = 1, UpToCapacity = 2 });
