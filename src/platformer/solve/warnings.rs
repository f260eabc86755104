//! What is likely a mistake, even in a level that can be finished.
//!
//! For entering a place, the bound is as generous as ever. For leaving it, he has only what he
//! finds there.

use std::collections::{BTreeMap, VecDeque};
use std::{fmt, mem};

use super::bound::{Bound, EnemyRange, doors, end_of_fall, keys};
use super::grid::{Area, Direction, Spot, SpotMap, covered_by};
use super::jump::{Blows, Flood, Jump, MOVING_ABILITIES, Reach, is_orb_of};
use super::unsolved::Whereabouts;
use crate::platformer::level::Goal;
use crate::platformer::{
    Ability, EnemyKind, Item, ItemKind, Map, Position, Rect, TILE, Tile, Zone,
};

/// One of the [`Level::warnings`](crate::platformer::Level::warnings).
///
/// A `zone` holds all the tiles of a place in which he can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// He can get into a place that he can neither leave nor die in, unless he brings a power.
    Trap {
        /// The place.
        zone: Zone,
    },
    /// The same, but with a door, for which he may have left a key behind.
    ShutOut {
        /// The place.
        zone: Zone,
    },
    /// A trap in which he can die, but only to come back at its own checkpoint.
    CheckpointTrap {
        /// The place.
        zone: Zone,
        /// Its first checkpoint.
        checkpoint: Position,
    },
    /// The same, but with a door, for which he may have left a key behind.
    CheckpointShutOut {
        /// The place.
        zone: Zone,
        /// Its first checkpoint.
        checkpoint: Position,
    },
    /// A key, an orb or a checkpoint is certainly out of his reach.
    OutOfReach {
        /// The item.
        item: Item,
    },
    /// An enemy starts over spikes or a pit.
    EnemyFalls {
        /// What it is.
        kind: EnemyKind,
        /// Where it starts.
        post: Position,
    },
}

impl Warning {
    /// The tiles that it is about.
    pub fn zone(&self) -> Zone {
        match *self {
            Self::Trap { zone }
            | Self::ShutOut { zone }
            | Self::CheckpointTrap { zone, .. }
            | Self::CheckpointShutOut { zone, .. } => zone,
            Self::OutOfReach { item } => item.position().into(),
            Self::EnemyFalls { post, .. } => post.into(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ENTERS: &str = "he can get into the place";
        const RETURNS: &str = "a death only returns him to its checkpoint at";
        let there = Whereabouts(self.zone());
        match self {
            Self::Trap { .. } => write!(f, "{ENTERS} {there}, and neither leave it nor die there"),
            Self::ShutOut { .. } => write!(
                f,
                "{ENTERS} {there} with too few keys, and neither go back nor die there"
            ),
            Self::CheckpointTrap { checkpoint, .. } => write!(
                f,
                "{ENTERS} {there} and not leave it, and {RETURNS} {checkpoint}"
            ),
            Self::CheckpointShutOut { checkpoint, .. } => write!(
                f,
                "{ENTERS} {there} with too few keys and not go back, and {RETURNS} {checkpoint}"
            ),
            Self::OutOfReach { item } => {
                let item = match item.kind() {
                    ItemKind::Key => "key",
                    ItemKind::Orb(_) => "orb",
                    ItemKind::Checkpoint => "checkpoint",
                };
                write!(f, "he cannot reach the {item} {there}")
            }
            Self::EnemyFalls { kind, .. } => {
                write!(f, "the {kind} {there} falls to its death unaided")
            }
        }
    }
}

pub(super) fn out_of_reach(bound: &Bound) -> impl Iterator<Item = Warning> {
    let items = bound.level.items().iter();
    items
        .filter(|item| !bound.touches(item.position()))
        .map(|&item| Warning::OutOfReach { item })
}

pub(super) fn falling_enemies(bound: &Bound) -> impl Iterator<Item = Warning> {
    let enemies = bound.level.enemies().iter().zip(&bound.ranges);
    enemies
        .filter(|(_, range)| range.floor.is_none())
        .map(|(enemy, _)| Warning::EnemyFalls {
            kind: enemy.kind(),
            post: enemy.position(),
        })
}

/// The places from which he can no longer finish.
///
/// Where he can die, he is as well off as at his last checkpoint. So such a place is named only if
/// it has one of its own.
pub(super) fn traps(bound: &Bound) -> Vec<Warning> {
    let (level, map) = (bound.level, bound.level.map());
    let start = Spot::within(end_of_fall(map.start(), map));
    let keys = keys(level).filter(|key| bound.touches(key.position()));
    let mut tasks: Vec<Task> = keys.map(|key| Task::touching(key.position())).collect();
    let spare_keys = tasks.len().saturating_sub(level.keys_needed().into());
    tasks.sort_by_key(|task| task.zone.top_left());
    if spare_keys == 0 {
        let room = Goals::TASK_BITS.saturating_sub(tasks.len());
        tasks.extend(challenges(bound).take(room));
    }
    let (ahead, done) = (goals_ahead(bound, start, &tasks), least_done(bound, &tasks));
    let plight = |spot: Spot| {
        let here = ahead.get(spot).filter(|_| bound.reach.has(spot))?;
        let lost = ahead[start].without(here).without(done[spot]);
        let has_door = here.has(Goals::DOOR);
        let is_stuck = !here.has(Goals::START) && (!has_door || lost.tasks() > spare_keys);
        is_stuck.then_some((has_door, here.has(Goals::DEATH)))
    };

    let mut seen = SpotMap::new(map, false);
    let warning = |first: Spot| {
        let (has_door, can_die) = plight(first)?;
        let is_alike = |spot| plight(spot) == Some((has_door, can_die));
        let (zone, checkpoint) = place_around(first, is_alike, &mut seen, bound)?;
        Some(match (has_door, can_die) {
            (false, false) => Warning::Trap { zone },
            (true, false) => Warning::ShutOut { zone },
            (false, true) => {
                checkpoint.map(|checkpoint| Warning::CheckpointTrap { zone, checkpoint })?
            }
            (true, true) => {
                checkpoint.map(|checkpoint| Warning::CheckpointShutOut { zone, checkpoint })?
            }
        })
    };
    bound.terrain.footholds().filter_map(warning).collect()
}

/// The tiles that he can stand in, and the first checkpoint, of the unseen spots that hang
/// together with this one.
fn place_around(
    first: Spot,
    is_alike: impl Fn(Spot) -> bool,
    seen: &mut SpotMap<bool>,
    bound: &Bound,
) -> Option<(Zone, Option<Position>)> {
    let (mut pending, mut floors, mut checkpoints) = (vec![first], Vec::new(), Vec::new());
    while let Some(spot) = pending.pop() {
        if is_alike(spot) && !mem::replace(&mut seen[spot], true) {
            pending.extend(Direction::ALL.map(|direction| spot.next(direction)));
            floors.extend(spot.tile().filter(|_| bound.terrain[spot].is_foothold));
            checkpoints.extend(checkpoint_in(spot, bound.level.map()));
        }
    }
    let (xs, ys) = (floors.iter().map(|at| at.x), floors.iter().map(|at| at.y));
    let top_left = Position::new(xs.clone().min()?, ys.clone().min()?);
    let zone = Zone::new(top_left, Position::new(xs.max()?, ys.max()?));
    Some((zone, checkpoints.into_iter().min()))
}

fn checkpoint_in(spot: Spot, map: &Map) -> Option<Position> {
    spot.tile()
        .filter(|&at| matches!(map.tile(at), Some(Tile::Checkpoint)))
}

/// A step toward opening the door, which he may leave behind him undone.
struct Task {
    zone: Zone,
    /// Whether he does it just by passing through.
    is_done_in_passing: bool,
}

impl Task {
    fn touching(zone: impl Into<Zone>) -> Self {
        Self {
            zone: zone.into(),
            is_done_in_passing: true,
        }
    }
}

/// The zones to reach and the enemies to defeat.
fn challenges(bound: &Bound) -> impl Iterator<Item = Task> {
    let (level, map) = (bound.level, bound.level.map());
    let defeating = move |range: &EnemyRange| {
        let floor = range.floor?;
        // He can jump over an enemy, unless it has a roof over its head.
        let Position { x, y } = range.fall.bottom_right();
        let above = map.tile(Position::new(x, y.wrapping_sub(1)));
        Some(Task {
            zone: floor,
            is_done_in_passing: above.is_none_or(|tile| tile == Tile::Solid),
        })
    };
    level.hidden_keys().iter().flat_map(move |hidden| {
        let (zone, enemies) = match hidden.goal {
            Goal::Reach(zone) => (Some(zone), &[][..]),
            Goal::Defeat(id) => (None, &bound.ranges[id.index()..=id.index()]),
            Goal::DefeatAll => (None, &bound.ranges[..]),
        };
        let zone = zone.map(Task::touching);
        enemies.iter().filter_map(defeating).chain(zone)
    })
}

/// A set of things to get to, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Goals(u64);

impl Goals {
    const START: Self = Self(1 << 61);
    const DOOR: Self = Self(1 << 62);
    const DEATH: Self = Self(1 << 63);
    const ALL: Self = Self(u64::MAX);
    /// The other bits are for tasks.
    const TASK_BITS: usize = 61;

    /// Each task with its bit. If there are too many, neighbours share one.
    fn of_each(tasks: &[Task]) -> impl Iterator<Item = (&Task, Self)> {
        let share = tasks.len().div_ceil(Self::TASK_BITS);
        let bits = (0..).map(move |index| Self(1 << (index / share)));
        tasks.iter().zip(bits)
    }

    fn has(self, goals: Self) -> bool {
        self.0 & goals.0 == goals.0
    }

    fn with(self, goals: Self) -> Self {
        Self(self.0 | goals.0)
    }

    fn without(self, goals: Self) -> Self {
        Self(self.0 & !goals.0)
    }

    fn tasks(self) -> usize {
        (self.0 % (1 << Self::TASK_BITS)).count_ones() as usize
    }
}

/// For each spot, the tasks that he does on the way to it that passes through the fewest.
fn least_done(bound: &Bound, tasks: &[Task]) -> SpotMap<Goals> {
    let map = bound.level.map();
    let mut passed = SpotMap::new(map, Goals::default());
    for (task, bit) in Goals::of_each(tasks).filter(|(task, _)| task.is_done_in_passing) {
        for spot in Area::level_with(task.zone).spots() {
            if let Some(others) = passed.get(spot) {
                passed[spot] = others.with(bit);
            }
        }
    }
    let (mut done, start) = (
        SpotMap::new(map, Goals::default()),
        Spot::within(map.start()),
    );
    let mut pending = VecDeque::from([(start, passed[start].with(Goals::START))]);
    while let Some((spot, so_far)) = pending.pop_front() {
        if done[spot].has(Goals::START) {
            continue;
        }
        done[spot] = so_far;
        for next in bound.reach.after(spot) {
            if so_far.has(passed[next]) {
                pending.push_front((next, so_far));
            } else {
                pending.push_back((next, so_far.with(passed[next])));
            }
        }
    }
    done
}

/// For each spot, what he can get to from there. A marker may lead anywhere.
fn goals_ahead(bound: &Bound, start: Spot, tasks: &[Task]) -> SpotMap<Goals> {
    let (level, map) = (bound.level, bound.level.map());
    let markers = level.markers().iter().map(|it| Area::touching(it.zone()));
    let (markers, in_danger) = (covered_by(markers, map), within_enemy_reach(bound));
    let mut ways = WaysOut::of(bound);
    for spot in in_danger.spots() {
        if in_danger[spot] || bound.terrain[spot].is_deadly {
            ways.place(Goals::DEATH, spot);
        }
    }
    ways.spread(); // First, as only one who can die has any use for a checkpoint.

    ways.place(Goals::START, start);
    for spot in markers.spots().filter(|&spot| markers[spot]) {
        ways.place(Goals::ALL, spot);
    }
    let doors = doors(map).map(|door| (door.into(), Goals::DOOR));
    let tasks = Goals::of_each(tasks).map(|(task, bit)| (task.zone, bit));
    for (zone, goal) in doors.chain(tasks) {
        for spot in Area::touching(zone).spots() {
            ways.place(goal, spot);
        }
    }
    ways.spread();
    ways.layers.swap_remove(0).ahead
}

/// Spreads goals backwards along his jumps, with a layer for each set of powers that he may have.
struct WaysOut<'a> {
    map: &'a Map,
    /// The first has no power. Each bit of an index stands for one of `orbs`.
    layers: Vec<Layer>,
    /// For each power that lies somewhere, where he can pick it up.
    orbs: Vec<SpotMap<bool>>,
    /// A stack, so that one wave gathers the keys as it goes, where a queue would send one for each.
    pending: Vec<(usize, Spot)>,
}

struct Layer {
    jumps: Reach,
    ahead: SpotMap<Goals>,
}

impl<'a> WaysOut<'a> {
    fn of(bound: &Bound<'a>) -> Self {
        let (level, map) = (bound.level, bound.level.map());
        let (mut sets, mut orbs): (Vec<Vec<Ability>>, _) = (vec![Vec::new()], Vec::new());
        for ability in MOVING_ABILITIES {
            let lying = || level.items().iter().filter(|it| is_orb_of(it, ability));
            if lying().any(|orb| bound.touches(orb.position())) {
                orbs.push(covered_by(
                    lying().map(|it| Area::touching(it.position())),
                    map,
                ));
                let with_it = |set: Vec<Ability>| [set, vec![ability]].concat();
                sets.extend(sets.clone().into_iter().map(with_it));
            }
        }
        let floors = bound.ranges.iter().filter_map(|range| range.floor);
        let heads = covered_by(floors.map(Area::level_with), map);
        let layer = |powers: &Vec<Ability>| {
            let jump = Jump::new(level, powers, Blows::Ignored);
            let floors = bound.terrain.footholds().filter(|&at| bound.reach.has(at));
            Layer {
                jumps: Flood::new(map, &bound.terrain, jump, &heads).run(floors),
                ahead: SpotMap::new(map, Goals::default()),
            }
        };
        Self {
            map,
            layers: sets.iter().map(layer).collect(),
            orbs,
            pending: Vec::new(),
        }
    }

    fn place(&mut self, goals: Goals, spot: Spot) {
        for layer in 0..self.layers.len() {
            self.add(goals, layer, spot);
        }
    }

    fn add(&mut self, goals: Goals, layer: usize, spot: Spot) {
        let Layer { jumps, ahead } = &mut self.layers[layer];
        if jumps.has(spot) && !ahead[spot].has(goals) {
            ahead[spot] = ahead[spot].with(goals);
            self.pending.push((layer, spot));
        }
    }

    fn spread(&mut self) {
        let mut sources = Vec::new();
        while let Some((layer, spot)) = self.pending.pop() {
            let Layer { jumps, ahead } = &self.layers[layer];
            sources.extend(jumps.before(spot).map(|before| (layer, before)));
            // He may have come here without the power that lies here.
            for (bit, orbs) in self.orbs.iter().enumerate() {
                sources.extend(orbs[spot].then_some((layer & !(1 << bit), spot)));
            }
            // Or he may have touched this checkpoint, and died.
            if let Some(checkpoint) = checkpoint_in(spot, self.map) {
                let can_die = |&at: &Spot| ahead.get(at).is_some_and(|it| it.has(Goals::DEATH));
                let touching = Area::touching(checkpoint).spots().filter(can_die);
                sources.extend(touching.map(|at| (layer, at)));
            }
            let goals = ahead[spot];
            for (layer, spot) in sources.drain(..) {
                self.add(goals, layer, spot);
            }
        }
    }
}

/// The spots in which an enemy can hurt him: on its floor, or in its line of fire.
fn within_enemy_reach(bound: &Bound) -> SpotMap<bool> {
    let (level, map) = (bound.level, bound.level.map());
    let sight = level.tuning().waking_distance();
    // For each tile that a shot may come from, the longest.
    let (mut floors, mut shots) = (Vec::new(), BTreeMap::new());
    for (enemy, range) in level.enemies().iter().zip(&bound.ranges) {
        let tuning = enemy.tuning();
        let Some(floor) = range.floor.filter(|_| tuning.damage() > 0) else {
            continue;
        };
        floors.push(Area::touching(floor));
        if enemy.kind() != EnemyKind::Giant {
            // It comes to the edge of a pit only if it has seen him go in.
            let ([first, last], post): ([Position; 2], _) = (floor.into(), enemy.position().x);
            let tiles = sight >> TILE.ilog2();
            let length = sight.min(tuning.reach()).min(tuning.projectile_range());
            for x in first.x.max(post.saturating_sub(tiles))..=last.x.min(post + tiles) {
                let longest = shots.entry(Position::new(x, first.y)).or_default();
                *longest = length.max(*longest);
            }
        }
    }
    let mut in_reach = covered_by(floors.into_iter(), map);
    for (from, length) in shots {
        for tile in lines_of_fire(from, length, map) {
            in_reach[Spot::within(tile)] = true;
        }
    }
    in_reach
}

/// The tiles that a fan of shots passes through, each until it meets a wall.
fn lines_of_fire(shooter: Position, length: u16, map: &Map) -> impl Iterator<Item = Position> {
    /// The shots are aimed at each tile on the rim of a square, so many tiles away.
    const RIM: i32 = 6;
    const STEP: i32 = TILE / 3;
    let Rect { left, top, .. } = shooter.into();
    let aims = (-RIM..=RIM).flat_map(|n| [(n, -RIM), (n, RIM), (-RIM, n), (RIM, n)]);
    aims.flat_map(move |(dx, dy)| {
        // From the eyes of one who stands at the very edge of its tile.
        let (x, y) = (left + TILE / 2 + dx.signum() * TILE / 5, top + TILE / 8);
        (1..=i32::from(length) / STEP + 1).map_while(move |steps| {
            let tile = |from: i32, aim: i32| {
                u16::try_from((from + aim * steps * STEP / RIM).div_euclid(TILE)).ok()
            };
            let at = Position::new(tile(x, dx)?, tile(y, dy)?);
            (!matches!(map.tile(at)?, Tile::Solid)).then_some(at)
        })
    })
}
