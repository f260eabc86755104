//! The bytes that a world's checksum is computed over. Stored replays end with one, so these lists
//! and numbers never change: new state goes under `added`. The tunings' lists are their own lines.

use crate::checksum::{Checksum, Digest, Encode, encode_fields, encode_variants};
use crate::platformer::level::Draft;
use crate::platformer::world::{
    Body, ChangedTiles, Countdowns, EnemyState, MarkerState, Phase, PlayerState, Presence, Stance,
};
use crate::platformer::{
    Ability, Challenge, EnemyId, Facing, Input, ItemId, Level, Magic, Map, Power, Projectile,
    ProjectileId, ProjectileKind, Rect, Scene, SceneId, Sign, Span, Statistics, Swing, Text, Tile,
    Timer, World, Zone,
};

impl Checksum for World {
    fn checksum(&self) -> u64 {
        Digest::of(self)
    }

    fn was_stored_with(&self, checksum: u64) -> bool {
        checksum == self.checksum() || {
            let mut then = self.clone();
            then.level = self.level.with_stored_digest();
            checksum == then.checksum()
        }
    }
}

encode_fields! { World {
    level, held, player, enemies, projectiles, next_projectile, items, checkpoint, scene,
    scenes_seen, at_door, complete, statistics,
} added { markers, changed_tiles } except { orbs_away, events, queue } }
encode_fields! { PlayerState {
    body, run, health, stance, stored_power, active_power, ticks_left,
} added { launched } }
encode_fields! { Countdowns { grace, jump_buffer, combo, invulnerability, immunity } }
encode_fields! { EnemyState { body, health, phase, struck } added { memory } }
encode_fields! { Body { bounds, facing, grounded, fall, shove } }
encode_fields! { Rect { left, top, right, bottom } }
encode_fields! { Statistics { ticks, score, kills, deaths, damage_taken, keys } }
encode_fields! { Timer { elapsed, total } }
encode_variants! { Facing { Left = 0, Right = 1 } }
encode_variants! { MarkerState { Outside = 0, Inside = 1, Removed = 2 } }
encode_variants! { Presence { Hidden = 0, Lying = 1, Taken = 2 } }
encode_variants! { ProjectileKind { Arrow = 0, Spell = 1 } }
encode_variants! { Swing { First = 0, Second = 1 } }

encode_fields! { Power { ability, ticks } }
encode_fields! { Scene { text, ticks, zone, name } }
encode_fields! { Sign { zone, text } }
encode_fields! { Span { words, red } }
encode_fields! { Text { spans } }
encode_fields! { Zone { top_left, bottom_right } }
encode_variants! { Ability { Speed = 0, Jump = 1, Attack = 2, Defence = 3 } }

/// Encodes each type as the value that stands for it.
macro_rules! encode_as {
    ($(|$value:ident: $type:ty| $stand_in:expr),+ $(,)?) => {$(
        impl Encode for $type {
            fn encode(&self, digest: &mut Digest) {
                let $value = self;
                $stand_in.encode(digest);
            }
        }
    )+};
}
pub(in crate::platformer) use encode_as;

encode_as! {
    |level: Level| level.digest(),
    |map: Map| (map.width(), map.as_slice()),
    |tile: Tile| tile.symbol() as u8,
    |tiles: ChangedTiles| tiles.list(),
    |input: Input| input.bits(),
    |id: EnemyId| id.0,
    |id: ItemId| id.0,
    |id: SceneId| id.0,
    |id: ProjectileId| id.0,
}

impl<T: Encode> Encode for Box<[T]> {
    fn encode(&self, digest: &mut Digest) {
        (**self).encode(digest);
    }
}

impl Encode for Draft {
    fn encode(&self, digest: &mut Digest) {
        FirstFields(self).encode(digest);
        // Stored replays of these rules end with a checksum that names them so.
        digest.add("edition", &2_u16);
        digest.add("markers", &self.markers);
    }
}

/// What version 1 of a level has, which is all that one of edition 1 was summed over.
pub(super) struct FirstFields<'a>(pub(super) &'a Draft);

impl Encode for FirstFields<'_> {
    fn encode(&self, digest: &mut Digest) {
        let Draft {
            id,
            title,
            story,
            map,
            tuning,
            keys_needed,
            orbs,
            enemy_names,
            enemy_tunings,
            challenges,
            scenes,
            signs,
            markers: _,
        } = self.0;
        ((id, title), (story, map)).encode(digest);
        ((tuning, keys_needed), (orbs, enemy_names)).encode(digest);
        ((enemy_tunings, challenges), (scenes, signs)).encode(digest);
    }
}

impl Encode for Projectile {
    fn encode(&self, digest: &mut Digest) {
        let Self {
            id,
            kind,
            shooter,
            bounds,
            facing,
            range_left,
            slope,
        } = *self;
        ((id, kind), (shooter, bounds)).encode(digest);
        (facing, range_left).encode(digest);
        digest.add("dip", &slope.0);
    }
}

impl Encode for Challenge {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::Reach(zone) => (0_u8, zone).encode(digest),
            Self::Defeat(name) => (1_u8, name).encode(digest),
            Self::DefeatAll => 2_u8.encode(digest),
        }
    }
}

impl Encode for Magic {
    fn encode(&self, digest: &mut Digest) {
        let Self::Paralysis { ticks } = *self;
        (0_u8, ticks).encode(digest);
    }
}

impl Encode for Stance {
    fn encode(&self, digest: &mut Digest) {
        match *self {
            Self::Free => 0_u8.encode(digest),
            Self::Blocking => 1_u8.encode(digest),
            Self::Swinging {
                swing,
                timer,
                chained,
            } => ((2_u8, swing), (timer, chained)).encode(digest),
            Self::Paralysed(timer) => (3_u8, timer).encode(digest),
            Self::Dead(timer) => (4_u8, timer).encode(digest),
        }
    }
}

impl Encode for Phase {
    fn encode(&self, digest: &mut Digest) {
        match *self {
            Self::Asleep => 0_u8.encode(digest),
            Self::Standing => 1_u8.encode(digest),
            Self::Walking => 2_u8.encode(digest),
            Self::WindingUp(timer) => (3_u8, timer).encode(digest),
            Self::Recovering(timer) => (4_u8, timer).encode(digest),
            Self::Staggered(timer) => (5_u8, timer).encode(digest),
            Self::Dying(timer) => (6_u8, timer).encode(digest),
            Self::Gone => 7_u8.encode(digest),
        }
    }
}
