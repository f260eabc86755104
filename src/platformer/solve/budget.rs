//! What the search may spend, and what its work costs. The unit is a tick of an ordinary level.
//!
//! Whatever takes longer costs more, so that the budget bounds the time without a clock. The prices
//! are rounded from measurements, such as those of `benches/solve`.

use crate::platformer::{Activity, Enemy, Player, Rect, TILE, World};

/// So many things that only have to be looked at, such as sleeping enemies, take a tick's time.
const GLANCES_A_TICK: usize = 32;
/// What an enemy that acts or a projectile takes, in such glances.
const ACTOR: usize = 16;
/// A body looks at all round it each time that it has moved so far.
const STRIDE: u32 = TILE.cast_unsigned() / 2;

pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent == self.limit
    }

    pub fn spend(&mut self, ticks: usize) {
        self.spent = self.limit.min(self.spent.saturating_add(ticks as u64));
    }

    /// For copying a world, and for judging and filing what comes of it.
    pub fn spend_on_attempt(&mut self, world: &World) {
        let level = world.level();
        let bodies = level.enemies().len() + world.projectiles().len();
        let flags = level.items().len() + level.scenes().len() + level.markers().len();
        self.spend(8 + bodies / 3 + flags / 12 + bytes_of_changed_tiles(world) / 512);
    }
}

/// What the ticks of a world cost while its enemies stay as they are.
#[derive(Default)]
pub struct TickPrice {
    /// The glances at all that he might touch.
    per_stride: usize,
    /// And those that the enemies and the projectiles take.
    per_tick: usize,
}

impl TickPrice {
    /// For so many ticks a price holds.
    pub const TERM: usize = 16;

    pub fn of(world: &World) -> Self {
        let (level, him) = (world.level(), world.player().bounds());
        let tuning = level.tuning();
        let enemy = |enemy: Enemy| {
            let gap = gap(enemy.bounds(), him);
            let is_near = gap < tuning.waking_distance().into();
            let speed = match enemy.activity() {
                Activity::Asleep if !is_near => return 0,
                Activity::Falling => tuning.fall_speed(),
                _ => enemy.post().tuning().speed(),
            };
            let line_of_sight = if is_near { gap / 8 } else { 0 };
            ACTOR * strides(u32::from(speed) + line_of_sight)
        };
        let projectiles = world.projectiles().iter().map(|projectile| {
            let shooter = &level.enemies()[projectile.shooter().index()];
            ACTOR * strides(shooter.tuning().projectile_speed().into())
        });
        let zones = level.challenges().len() + level.scenes().len() + level.markers().len();
        Self {
            per_stride: GLANCES_A_TICK + level.enemies().len() + zones,
            per_tick: world.enemies().map(enemy).chain(projectiles).sum(),
        }
    }

    pub fn for_next_tick(&self, player: Player) -> usize {
        let (run, fall) = player.velocity();
        let strides = strides(run.unsigned_abs().max(fall.unsigned_abs()));
        (self.per_stride * strides + self.per_tick) / GLANCES_A_TICK
    }
}

fn strides(distance: u32) -> usize {
    1 + (distance / STRIDE) as usize
}

/// Across or up and down, whichever is more.
fn gap(one: Rect, other: Rect) -> u32 {
    let across = (one.left - other.right).max(other.left - one.right);
    let down = (one.top - other.bottom).max(other.top - one.bottom);
    across.max(down).try_into().unwrap_or(0)
}

/// A generous estimate of the memory that an attempt takes, with what is kept beside it.
pub fn bytes_of_attempt(world: &World) -> usize {
    let level = world.level();
    let flags = 3 * level.items().len() + level.scenes().len() + level.markers().len();
    1500 + 120 * level.enemies().len() + flags + bytes_of_changed_tiles(world)
}

/// A world in which a host has changed a tile may have a map of its own.
fn bytes_of_changed_tiles(world: &World) -> usize {
    match world.changed_tiles.list().len() {
        0 => 0,
        changed => world.level().map().as_slice().len() + 64 * changed,
    }
}
