//! What an attempt has spent, and what seems still to come. The unit is about a tick of running.

use super::attempt::Attempt;
use super::field::STEP;

/// The way ahead counts for more than the way behind, which makes the search press on.
const HASTE: u64 = 4;
/// For each blow that it would take to fell every enemy, as any may be in the way.
const BLOW: u64 = 100;
/// On top of that, for the enemies that he is after.
const BLOW_AT_QUARRY: u64 = 150;
/// For a jump or a swing.
const EXERTION: u64 = 20;
const POWER_IN_USE: u64 = 100;
const ALL_HIS_HEALTH: u64 = 3000;
const DEATH: u64 = 4000;

pub fn cost(attempt: &Attempt, distance: u32, quarry_health: u64) -> u64 {
    let world = &attempt.world;
    let (player, tuning, statistics) = (world.player(), world.level().tuning(), world.statistics());
    let pace = u64::from(tuning.run_speed().clamp(1, 512));
    let blow = u64::from(tuning.sword_damage().max(tuning.combo_damage()).max(1));
    let enemies_health: u64 = world.enemies().map(|enemy| u64::from(enemy.health())).sum();
    let health_lost = if player.is_alive() {
        tuning.health() - player.health()
    } else {
        0
    };

    let spent = pace * u64::from(statistics.ticks()) / u64::from(STEP)
        + EXERTION * u64::from(attempt.exertions)
        + player.active_power().map_or(0, |_| POWER_IN_USE)
        + ALL_HIS_HEALTH * u64::from(health_lost) / u64::from(tuning.health())
        + DEATH * u64::from(statistics.deaths());
    let to_come = HASTE * u64::from(distance)
        + (BLOW * enemies_health + BLOW_AT_QUARRY * quarry_health) / blow;
    spent + to_come
}
