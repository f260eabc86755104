//! The most that one jump can do, from the tuning alone.

use crate::platformer::world::BodySize;
use crate::platformer::{Ability, Level, Tuning};

const TILE: i64 = crate::platformer::TILE as i64;
/// No faster a fall is counted on, as a scene can cut a tick short after half a tile.
const FASTEST_FALL: i64 = TILE / 2;

/// A bound on every jump. He is taken to have his top speed throughout, to turn in no time, and
/// to hit no ceiling.
#[derive(Clone, Copy)]
pub struct Leap {
    /// How many rows his feet can rise.
    pub rows: u16,
    /// How far he gets across before his feet are below the row that he left.
    pub range: i32,
    /// What that gains with each row down, and loses with each row up.
    pub range_per_row: i32,
    /// Whether anything moves him across at all.
    pub goes_across: bool,
    /// He can fall so far off a ledge, and still jump, that he may get under something first.
    pub is_late: bool,
}

/// Whether enemies lengthen his jumps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blows {
    Ignored,
    CarryHim,
}

impl Leap {
    /// With all these powers at once, for as long as he likes.
    pub fn new(level: &Level, powers: &[Ability], blows: Blows) -> Self {
        let tuning = level.tuning();
        let raised = |usual: u16, ability: Ability, percent: u16| {
            let percent = if powers.contains(&ability) {
                percent
            } else {
                100
            };
            (i64::from(usual) * i64::from(percent) / 100).min(u16::MAX.into())
        };
        let jump = raised(
            tuning.jump_speed(),
            Ability::Jump,
            tuning.jump_power_percent(),
        );
        let run = raised(
            tuning.run_speed(),
            Ability::Speed,
            tuning.speed_power_percent(),
        );
        let (shoves, shove_speed) = match blows {
            Blows::CarryHim if !level.enemies().is_empty() => shoves(level),
            _ => (0, 0),
        };
        let (speed, gravity) = (run + shove_speed, i64::from(tuning.gravity()));

        let ticks_up = over(jump, gravity);
        // One more, as the sword reaches that far into the second row above a head at its highest.
        let height = ticks_up * jump - gravity * ticks_up * (ticks_up - 1) / 2 + 1;

        // A fall takes no longer than at any steady speed that he can reach, plus the time that he
        // loses in reaching it. With the speed of his jump, that is exact on level ground.
        let fall = jump
            .max(8 * gravity)
            .min(tuning.fall_speed().into())
            .min(FASTEST_FALL);
        let range_per_row = over(speed * TILE, fall);
        let range = shoves
            + speed * (i64::from(tuning.grace_ticks()) + ticks_up + 2)
            + over(speed * fall, 2 * gravity)
            + over(range_per_row * height, TILE);

        let rows_of_the_map = level.map().height() + 1;
        let at_the_bottom = range + range_per_row * i64::from(rows_of_the_map + 1);
        let (range, range_per_row) = match [range, range_per_row, at_the_bottom].map(i32::try_from)
        {
            [Ok(range), Ok(range_per_row), Ok(_)] => (range, range_per_row),
            _ => (i32::MAX, 0), // Further than any map lets him fly.
        };
        Self {
            rows: u16::try_from(height / TILE)
                .map_or(rows_of_the_map, |rows| rows.min(rows_of_the_map)),
            range,
            range_per_row,
            goes_across: range > 0,
            is_late: drop_in_grace(tuning) >= BodySize::PLAYER.height.into(),
        }
    }
}

/// How far blows carry him in any jump, and how much further in each tick of it. One may be under
/// way as he jumps, the next may come at once, and the others only as often as he is vulnerable.
fn shoves(level: &Level) -> (i64, i64) {
    let tuning = level.tuning();
    let knock_back = i64::from(tuning.knock_back());
    let throw = TILE + i64::from(BodySize::PLAYER.width);
    let speed = over(knock_back, tuning.invulnerability_ticks().max(1).into());
    (
        knock_back.max(throw) + knock_back,
        speed.min(tuning.knock_back_speed().into()),
    )
}

fn drop_in_grace(tuning: &Tuning) -> i64 {
    let ticks = i64::from(tuning.grace_ticks()) + 1;
    i64::from(tuning.gravity()) * ticks * (ticks + 1) / 2
}

/// A quotient, rounded up.
fn over(dividend: i64, divisor: i64) -> i64 {
    (dividend + divisor - 1) / divisor
}
