//! The bytes that a game's checksum is taken of.

use crate::bomberman::bomber::Throws;
use crate::bomberman::power::Powers;
use crate::bomberman::{
    Blast, Bomb, Bomber, BomberId, Cell, Direction, Enemy, EnemyKind, Game, Power, Rules, Terrain,
};
use crate::checksum::{Checksum, Digest, Encode, encode_fields, encode_variants};
use crate::rng::Rng;

impl Checksum for Game {
    fn checksum(&self) -> u64 {
        Digest::of(self)
    }
}

impl Encode for Game {
    fn encode(&self, digest: &mut Digest) {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            rules,
            ticks,
            field,
            bombers,
            bombs,
            enemies,
            random,
            outcome: _,
            log: _,
            explosion: _,
            bombs_may_slide: _,
            sliding: _,
        } = self;
        rules.encode(digest);
        (field.size().width, field.size().height).encode(digest);
        ticks.encode(digest);
        field.cells().for_each(|(_, cell)| cell.encode(digest));
        bombers.all().encode(digest);
        bombs.encode(digest);
        enemies.encode(digest);
        random.encode(digest);
        digest.add("awaits_verdict", &self.awaits_verdict());
    }
}

impl Encode for BomberId {
    fn encode(&self, digest: &mut Digest) {
        (self.number() - 1).encode(digest);
    }
}

encode_fields!(Rules {
    fuse, range, capacity, blast, chain_reactions, flame_ticks, immune_bombers, throw_distance,
    throw_fuse, roam_interval, roam_seed, tick_limit
} added {
    timed_lone_bomber, burning_powers, max_range, max_bombs_in_hand, collapse, teams, fog
});
encode_fields!(Cell { terrain, hidden_power, powers, flame_ticks } except { enemy, has_bomb });
encode_fields!(Powers { bits });
encode_fields!(Bomber { position, is_alive, capacity, range, can_jump, throws } added { can_kick }
    except { id, bombs_live, bombs_thrown });
encode_fields!(Bomb { owner, position, fuse, range, was_thrown } added { heading });
encode_fields!(Enemy { kind, position });
encode_fields!(Rng { state });

encode_variants!(Blast { Diamond = 0, Square = 1, PiercingCross = 2, Cross = 3 });
encode_variants!(Direction { Up = 0, Down = 1, Left = 2, Right = 3 });
encode_variants!(EnemyKind { Common = 0, Bagulaa = 1, ProtoMaxJr = 2, ProtoMaxUnits = 3 });
encode_variants!(Power { Throw = 0, Jump = 1, Units = 2, ExtraBomb = 3, ExtraRange = 4, Kick = 5 });
encode_variants!(Terrain { Floor = 0, Steel = 1, Melamine = 2 });
encode_variants!(Throws { Never = 0, OneAtATime = 1, UpToCapacity = 2 });
