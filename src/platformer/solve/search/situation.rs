//! Which attempts count as alike.

use std::cmp::Reverse;

use super::attempt::Attempt;
use crate::platformer::solve::bound::Spot;
use crate::platformer::{Activity, Enemy, EnemyId, ItemId, Position, Power, Timer};

/// The side, in tiles, of a place in the air.
const AIRSPACE: u16 = 8;

/// How much an attempt has gained. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(Reverse<u32>);

/// A group of situations. One in which much has been tried loses its appeal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    area: Area,
    stage: u64,
    /// The health of all the enemies that he is after, and of the nearest.
    foes_health: (u64, u16),
    pub tier: Tier,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Area {
    Floor(Position),
    Air(Position),
}

/// Of the attempts in one situation, only the cheapest is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Situation {
    spot: Spot,
    pub place: Place,
    /// The signs of his speed across, if it is at least half the usual, and downward.
    motion: (i32, i32),
    /// In quarters.
    health: u32,
    /// The stored power, and the active one with the quarters that are left of it.
    powers: (Option<u8>, Option<(u8, u32)>),
    checkpoint: Option<ItemId>,
    /// The nearest enemy, its spot, and how far it is with an attack.
    foe: Option<(EnemyId, Spot, u32)>,
}

impl Situation {
    pub fn of(attempt: &Attempt, quarry_health: u64) -> Self {
        let (world, spot, foe) = (&attempt.world, attempt.spot(), attempt.nearest_enemy());
        let (player, tuning) = (world.player(), world.level().tuning());
        let (run, fall) = attempt.velocity();
        let [tile, _] = spot.tiles();
        let ability = |power: Power| power.ability() as u8;
        Self {
            spot,
            place: Place {
                area: if player.is_grounded() || !player.is_alive() {
                    Area::Floor(tile)
                } else {
                    Area::Air(Position::new(tile.x / AIRSPACE, tile.y / AIRSPACE))
                },
                stage: attempt.stage,
                foes_health: (quarry_health, foe.map_or(0, Enemy::health)),
                tier: Tier::of(attempt),
            },
            motion: (
                (2 * run / i32::from(tuning.run_speed().max(1))).signum(),
                fall.signum(),
            ),
            health: parts(4, player.health(), tuning.health()),
            powers: (
                player.stored_power().map(ability),
                player
                    .active_power()
                    .map(|(power, timer)| (ability(power), parts_left(4, timer))),
            ),
            checkpoint: world.checkpoint().map(|item| item.id()),
            foe: foe.map(|enemy| (enemy.id(), Spot::of(enemy.bounds()), step_of_attack(enemy))),
        }
    }
}

impl Tier {
    /// A first death undoes a gain, so that he dies only where he has to.
    fn of(attempt: &Attempt) -> Self {
        let world = &attempt.world;
        let gains = if world.is_door_open() {
            u32::MAX - 1
        } else {
            attempt.gains
        };
        Self(Reverse(gains + u32::from(world.statistics().deaths() == 0)))
    }
}

fn step_of_attack(enemy: Enemy) -> u32 {
    match enemy.activity() {
        Activity::WindingUp(timer) => parts_left(3, timer),
        Activity::Recovering(timer) => 3 + parts_left(3, timer),
        _ => 0,
    }
}

fn parts_left(count: u32, timer: Timer) -> u32 {
    parts(count, timer.ticks_left(), timer.ticks_total())
}

/// An amount as so many parts of a whole, rounded up.
fn parts(count: u32, amount: u16, whole: u16) -> u32 {
    (count * u32::from(amount)).div_ceil(whole.into())
}
