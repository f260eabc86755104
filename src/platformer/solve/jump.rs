//! The most that one jump can do, and everywhere that such jumps lead.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Direction, Directions, Spot, SpotMap, Terrain};
use crate::platformer::world::BodySize;
use crate::platformer::{Ability, Item, ItemKind, Level, Map, Tile, Tuning};

const TILE: i64 = crate::platformer::TILE as i64;
/// No faster a fall is counted on, as a scene can cut a tick short after half a tile.
const FASTEST_FALL: i64 = TILE / 2;
/// After a fall of so many rows he is taken to get any distance across. Otherwise each higher
/// ledge would improve on all the falls beneath it, and the flood would go over them again.
const LONG_FALL: i32 = 48;
/// A range that never runs out.
const ENDLESS: i32 = i32::MAX;

/// The abilities that take him further.
pub const MOVING_ABILITIES: [Ability; 2] = [Ability::Speed, Ability::Jump];

pub fn is_orb_of(item: &Item, ability: Ability) -> bool {
    matches!(item.kind(), ItemKind::Orb(power) if power.ability() == ability)
}

/// A bound on every jump. He is taken to have his top speed throughout, to turn in no time, and
/// to hit no ceiling.
#[derive(Clone, Copy)]
pub struct Jump {
    /// How many rows his feet can rise.
    pub rows: u16,
    /// How far he gets across before his feet are below the row that he left.
    pub range: i32,
    /// What that gains with each row down, and loses with each row up.
    pub range_per_row: i32,
    /// He can fall so far off a ledge, and still jump, that he may get under something first.
    is_late: bool,
}

/// Whether enemies lengthen his jumps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blows {
    Ignored,
    CarryHim,
}

impl Jump {
    /// With all these powers at once, for as long as he likes.
    pub fn new(level: &Level, powers: &[Ability], blows: Blows) -> Self {
        let tuning = level.tuning();
        let raised = |usual: u16, ability: Ability, percent: u16| {
            let percent = powers.contains(&ability).then_some(percent);
            (i64::from(usual) * i64::from(percent.unwrap_or(100)) / 100).min(u16::MAX.into())
        };
        let (jump, run) = (tuning.jump_speed(), tuning.run_speed());
        let jump = raised(jump, Ability::Jump, tuning.jump_power_percent());
        let run = raised(run, Ability::Speed, tuning.speed_power_percent());
        let (shoves, shove_speed) = match blows {
            Blows::CarryHim if !level.enemies().is_empty() => shoves(tuning),
            _ => (0, 0),
        };
        let (speed, gravity) = (run + shove_speed, i64::from(tuning.gravity()));

        let ticks_up = div_ceil(jump, gravity);
        // One more, as the sword reaches that far into the second row above a head at its highest.
        let height = ticks_up * jump - gravity * ticks_up * (ticks_up - 1) / 2 + 1;

        // A fall takes no longer than at any steady speed that he can reach, plus the time that he
        // loses in reaching it. With the speed of his jump, that is exact on level ground.
        let fall = jump
            .max(8 * gravity)
            .min(tuning.fall_speed().into())
            .min(FASTEST_FALL);
        let range_per_row = div_ceil(speed * TILE, fall);
        let range = shoves
            + speed * (i64::from(tuning.grace_ticks()) + ticks_up + 2)
            + div_ceil(speed * fall, 2 * gravity)
            + div_ceil(range_per_row * height, TILE);

        let ticks_late = i64::from(tuning.grace_ticks()) + 1;
        let drop_in_grace = gravity * ticks_late * (ticks_late + 1) / 2;
        let rows = u16::try_from(height / TILE).unwrap_or(u16::MAX);
        Self {
            rows: rows.min(level.map().height() + 1),
            range: range.try_into().unwrap_or(ENDLESS),
            range_per_row: range_per_row.try_into().unwrap_or(ENDLESS),
            is_late: drop_in_grace >= BodySize::PLAYER.height.into(),
        }
    }

    /// What is left of a range once so much is added to it.
    fn plus(self, range: i32, change: i32) -> i32 {
        let of_a_long_fall = self.range_per_row.saturating_mul(LONG_FALL);
        let sum = range.saturating_add(change);
        if range == ENDLESS || sum > self.range.saturating_add(of_a_long_fall) {
            ENDLESS
        } else {
            sum
        }
    }
}

/// How far blows carry him in any jump, and how much further in each tick of it. One may be under
/// way as he jumps, the next may come at once, and the others only as often as he is vulnerable.
fn shoves(tuning: &Tuning) -> (i64, i64) {
    let knock_back = i64::from(tuning.knock_back());
    let throw = TILE + i64::from(BodySize::PLAYER.width);
    let speed = div_ceil(knock_back, tuning.invulnerability_ticks().max(1).into());
    (
        knock_back.max(throw) + knock_back,
        speed.min(tuning.knock_back_speed().into()),
    )
}

fn div_ceil(dividend: i64, divisor: i64) -> i64 {
    (dividend + divisor - 1) / divisor
}

/// For each spot that he may get to, the directions in which he may leave it.
pub type Reach = SpotMap<Option<Directions>>;

impl Reach {
    pub fn has(&self, spot: Spot) -> bool {
        matches!(self.get(spot), Some(Some(_)))
    }

    /// The spots that he may get to in one step from this one.
    pub fn after(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let open = Direction::ALL.into_iter();
        let open = open.filter(move |&direction| self.leads(spot, direction));
        open.map(move |direction| spot.next(direction))
    }

    /// The spots from which he may get to this one in one step.
    pub fn before(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let before = spot.next(direction.opposite());
            self.leads(before, direction).then_some(before)
        })
    }

    fn leads(&self, from: Spot, direction: Direction) -> bool {
        matches!(self.get(from), Some(Some(open)) if open.has(direction))
    }
}

/// What is left of a jump as he comes into a spot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flight {
    /// How many more rows he can rise.
    rows: u16,
    /// How much further he can go across in this row.
    range: i32,
}

/// Follows every jump from every foothold that a jump leads to.
pub struct Flood<'a> {
    map: &'a Map,
    terrain: &'a Terrain,
    jump: Jump,
    /// Where his feet may be level with an enemy.
    heads: &'a SpotMap<bool>,
    /// For one who last went left and one who went right, the last falling and the last rising
    /// flight that were followed from a spot. A flight that has no more left need not be.
    followed: SpotMap<[[Flight; 2]; 2]>,
    /// By the row that it peaks in, and then by what is left, as the best outdo the others.
    pending: BinaryHeap<(Reverse<i32>, Flight, Spot, Direction)>,
    reach: Reach,
}

impl<'a> Flood<'a> {
    pub fn new(map: &'a Map, terrain: &'a Terrain, jump: Jump, heads: &'a SpotMap<bool>) -> Self {
        let none = Flight { rows: 0, range: -1 };
        Self {
            map,
            terrain,
            jump,
            heads,
            followed: SpotMap::new(map, [[none; 2]; 2]),
            pending: BinaryHeap::new(),
            reach: SpotMap::new(map, None),
        }
    }

    /// Where he may get if he appears in one of these spots.
    pub fn run(mut self, starts: impl IntoIterator<Item = Spot>) -> Reach {
        for start in starts {
            self.appear_in(start);
        }
        while let Some((_, flight, spot, heading)) = self.pending.pop() {
            if self.is_news(flight, spot, heading) {
                self.follow(flight, spot, heading);
            }
        }
        self.reach
    }

    fn follow(&mut self, flight: Flight, spot: Spot, heading: Direction) {
        self.followed[spot][heading as usize][usize::from(flight.rows > 0)] = flight;
        let mut open = self.reach[spot].unwrap_or_else(|| {
            self.discover(spot);
            Directions::default()
        });
        for direction in Direction::ALL {
            if let Some((flight, heading)) = self.step(flight, spot, heading, direction) {
                open.add(direction);
                self.send(flight, spot.next(direction), heading);
            }
        }
        self.reach[spot] = Some(open);
    }

    /// Begins whatever can begin from a spot that he gets to for the first time.
    fn discover(&mut self, spot: Spot) {
        let (rows, range) = (self.jump.rows, self.jump.range);
        let is_over_a_head = self.heads.get(spot.next(Direction::Down)) == Some(true);
        if self.heads[spot] {
            // A head beside his feet is up to a row above them.
            let range = self.jump.plus(range, self.jump.range_per_row);
            self.launch(spot, rows + 1, range);
        } else if self.terrain[spot].is_foothold || is_over_a_head {
            self.launch(spot, rows, range);
        }
        // He comes back in a checkpoint's tile, even if he touched it only with his head.
        for tile in spot.tiles_touched() {
            if matches!(self.map.tile(tile), Some(Tile::Checkpoint)) {
                self.appear_in(Spot::within(tile));
            }
        }
    }

    /// It may be in the air.
    fn appear_in(&mut self, spot: Spot) {
        self.launch(spot, 0, self.jump.range);
    }

    /// He leaves from whichever side of the spot suits him.
    fn launch(&mut self, spot: Spot, rows: u16, range: i32) {
        for heading in [Direction::Left, Direction::Right] {
            self.send(Flight { rows, range }, spot, heading);
        }
    }

    fn send(&mut self, flight: Flight, spot: Spot, heading: Direction) {
        if self.is_news(flight, spot, heading) {
            let peak = i32::from(spot.row) - i32::from(flight.rows);
            self.pending.push((Reverse(peak), flight, spot, heading));
        }
    }

    fn is_news(&self, flight: Flight, spot: Spot, heading: Direction) -> bool {
        let [falling, rising] = self.followed[spot][heading as usize];
        let is_outdone_by =
            |other: Flight| other.rows >= flight.rows && other.range >= flight.range;
        !is_outdone_by(falling) && !is_outdone_by(rising)
    }

    /// What is left in the next spot, and his heading there, if he gets there.
    fn step(
        &self,
        Flight { rows, range }: Flight,
        spot: Spot,
        heading: Direction,
        direction: Direction,
    ) -> Option<(Flight, Direction)> {
        let (jump, ground) = (self.jump, self.terrain[spot]);
        let (rows, change, heading) = match direction {
            _ if !ground.open.has(direction) => return None,
            Direction::Up => (rows.checked_sub(1)?, -jump.range_per_row, heading),
            Direction::Down if jump.is_late => (rows + 1, jump.range_per_row, heading),
            Direction::Down => (0, jump.range_per_row, heading),
            _ if jump.range == 0 => return None,
            // To go on he crosses the spot. To turn back costs nothing.
            _ if direction == heading => (rows, -ground.width, direction),
            _ => (rows, 0, direction),
        };
        let range = jump.plus(range, change);
        (range >= 0).then_some((Flight { rows, range }, heading))
    }
}
