//! How good an attempt seems. A bad guess costs time, and never a wrong answer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use super::attempt::{Attempt, Progress};
use super::bound::{Bound, doors, end_of_fall};
use super::budget::Budget;
use super::grid::{Area, Direction, Spot, SpotMap, Terrain};
use super::jump::{Blows, Jump, MOVING_ABILITIES, is_orb_of};
use crate::platformer::level::{Goal, HiddenKey};
use crate::platformer::{Activity, Enemy, Item, Level, Position, Power, TILE, World, Zone};
use crate::rng::scrambled;

// What things cost. The unit is about a tick of running.

/// The way ahead counts for more than the way behind, which makes the search press on.
const HASTE: u64 = 4;
/// For each blow that it would take to fell every enemy, as any may be in the way.
const BLOW: u64 = 100;
/// On top of that, for the enemies that he is after.
const BLOW_AT_TARGET: u64 = 150;
/// For a jump or a swing.
const EXERTION: u64 = 20;
const POWER_IN_USE: u64 = 100;
const ALL_HIS_HEALTH: u64 = 3000;
const DEATH: u64 = 4000;
const HEAD: u64 = 300;
/// For each marker that is left while walls bar his way, as taking it may move them.
const MARKER: u64 = 2000;

// What things add to a distance. The unit is an eighth of a tile.

const STEP: u32 = TILE.cast_unsigned() / 8;
const ROW_UP: u32 = 8;
const ROW_DOWN: u32 = 3;
/// A jump that takes nearly all his range.
const STRAIN: u32 = 100;
/// He goes for an orb only if it saves more than this.
const ORB: u32 = 200;
/// A move that is beyond his jump. A head, a blow, a death or a host may yet get him there.
const STRETCH: u32 = 600;
/// The distance where walls allow no way at all.
const FAR: u32 = 1 << 30;

/// The most goals that he has in mind at once.
const MOST_GOALS: usize = 256;
/// The most tiles, over all the distances that are kept.
const MOST_TILES: usize = 2 << 20;

pub struct Heuristic<'a> {
    level: &'a Level,
    terrain: Rc<Terrain>,
    /// The keys that are worth going for, in the order of their ids.
    keys: Vec<Item>,
    /// The challenges that hide some of those.
    challenges: Vec<HiddenKey>,
    /// For each enemy, whether one of those asks for its defeat.
    is_target: Vec<bool>,
    to_the_start: Distances,
    /// For a stage, with no power or with the one at this index of [`MOVING_ABILITIES`].
    to_the_goals: BTreeMap<(u64, Option<usize>), Distances>,
}

impl<'a> Heuristic<'a> {
    pub fn new(bound: &Bound<'a>, keys: Vec<Item>) -> Self {
        let (level, map) = (bound.level, bound.level.map());
        let mut challenges = level.hidden_keys().to_vec();
        challenges.retain(|hidden| keys.binary_search_by_key(&hidden.key, Item::id).is_ok());
        let wants_all = challenges.iter().any(|it| it.goal == Goal::DefeatAll);
        let mut is_target = vec![wants_all; level.enemies().len()];
        for hidden in &challenges {
            if let Goal::Defeat(enemy) = hidden.goal {
                is_target[enemy.index()] = true;
            }
        }
        let start = Spot::within(end_of_fall(map.start(), map));
        let jump = Jump::new(level, &[], Blows::Ignored);
        Self {
            level,
            terrain: bound.terrain.clone(),
            keys,
            challenges,
            is_target,
            to_the_start: Distances::new(bound.terrain.clone(), jump, &[(0, start)]),
            to_the_goals: BTreeMap::new(),
        }
    }

    pub fn progress(&self, attempt: &Attempt) -> Progress {
        let (world, statistics) = (&attempt.world, attempt.world.statistics());
        let keys = self.keys_lying(world).map(|key| [0, key.id().index(), 0]);
        let targets = self.targets(world).map(|enemy| [1, enemy.id().index(), 0]);
        let revealed = attempt.revealed.iter().map(|key| [2, key.index(), 0]);
        let tiles = world.changed_tiles.list().into_iter();
        let tiles = tiles.map(|(at, tile)| [tile.symbol() as usize, at.x.into(), at.y.into()]);
        let changes = keys.chain(targets).chain(revealed).chain(tiles).flatten();

        let missing = usize::from(self.level.keys_needed().saturating_sub(statistics.keys()));
        let hidden = self
            .level
            .challenges()
            .len()
            .saturating_sub(attempt.revealed.len());
        let steps_left = match missing {
            0 => 0,
            // Opening the door outweighs a death.
            _ => 2 + missing + hidden + self.targets(world).count(),
        };
        Progress {
            stage: changes.fold(1, |hash, change| scrambled(hash) ^ change as u64),
            target_health: self.targets(world).map(|it| u64::from(it.health())).sum(),
            markers_left: world.markers().count() as u64,
            // A first death undoes a step, so that he dies only where he has to.
            tier: steps_left + usize::from(statistics.deaths() > 0),
        }
    }

    /// What an attempt has spent, and what seems still to come.
    pub fn cost(&mut self, attempt: &Attempt, progress: Progress, budget: &mut Budget) -> u64 {
        let (world, tuning) = (&attempt.world, attempt.world.level().tuning());
        let player = world.player();
        let pace = u64::from(tuning.run_speed().clamp(1, 512));
        let wounds = u64::from(player.is_alive()) * u64::from(tuning.health() - player.health());
        let spent = pace * u64::from(attempt.ticks) / u64::from(STEP)
            + EXERTION * u64::from(attempt.exertions)
            + POWER_IN_USE * u64::from(player.active_power().is_some())
            + ALL_HIS_HEALTH * wounds / u64::from(tuning.health())
            + DEATH * u64::from(world.statistics().deaths())
            + HEAD * u64::from(attempt.first_head.is_some());

        let distance = self.distance(attempt, progress.stage, budget);
        let blow = u64::from(tuning.sword_damage().max(tuning.combo_damage()).max(1));
        let enemies_health: u64 = world.enemies().map(|it| u64::from(it.health())).sum();
        let to_come = HASTE * u64::from(distance)
            + (BLOW * enemies_health + BLOW_AT_TARGET * progress.target_health) / blow
            + MARKER * u64::from(distance == FAR) * progress.markers_left;
        spent + to_come
    }

    fn keys_lying(&self, world: &World) -> impl Iterator<Item = Item> {
        let is_wanted = |item: &Item| self.keys.binary_search_by_key(&item.id(), Item::id).is_ok();
        world.items().filter(is_wanted)
    }

    /// The enemies that are still worth defeating.
    fn targets<'b>(&'b self, world: &'b World) -> impl Iterator<Item = Enemy<'b>> {
        let is_shut = !world.is_door_open();
        world.enemies().filter(move |enemy| {
            is_shut && enemy.is_alive() && self.is_target.get(enemy.id().index()) == Some(&true)
        })
    }

    /// How far he is from his next goal, with the best of the powers that he has.
    fn distance(&mut self, attempt: &Attempt, stage: u64, budget: &mut Budget) -> u32 {
        let player = attempt.world.player();
        let active = player.active_power().map(|(power, _)| power);
        let index = |power: Power| {
            MOVING_ABILITIES
                .iter()
                .position(|&it| it == power.ability())
        };
        let powers = player.stored_power().into_iter().chain(active);
        let (spot, is_falling) = (attempt.spot(), attempt.velocity().1 > 0);
        let distance = |power| {
            let distances = self.distances(attempt, stage, power, budget);
            distances.measure(spot, is_falling, budget)
        };
        let powers = powers.filter_map(index).map(Some).chain([None]);
        powers.map(distance).fold(FAR, u32::min)
    }

    fn distances(
        &mut self,
        attempt: &Attempt,
        stage: u64,
        power: Option<usize>,
        budget: &mut Budget,
    ) -> &mut Distances {
        let known = self.to_the_goals.remove(&(stage, power));
        let distances = known.unwrap_or_else(|| self.plan(attempt, stage, power, budget));
        if self.to_the_goals.len() > 3 + MOST_TILES / self.level.map().as_slice().len() {
            self.to_the_goals.clear();
        }
        self.to_the_goals.entry((stage, power)).or_insert(distances)
    }

    /// Sets out the goals of a stage. With no power, the orbs that help are among them.
    fn plan(
        &mut self,
        attempt: &Attempt,
        stage: u64,
        power: Option<usize>,
        budget: &mut Budget,
    ) -> Distances {
        let (world, tiles) = (&attempt.world, self.level.map().as_slice().len());
        let mut goals = self.goals_in_order(attempt, budget);
        // `pr_11`: an orb comes back, so it counts whether he has taken it or not.
        let items = if power.is_none() {
            self.level.items()
        } else {
            &[]
        };
        for (index, ability) in MOVING_ABILITIES.into_iter().enumerate() {
            for orb in items.iter().filter(|item| is_orb_of(item, ability)) {
                let with_it = self.distances(attempt, stage, Some(index), budget);
                let onward = with_it.measure(Spot::within(orb.position()), false, budget);
                goals.push((FAR.min(ORB + onward), orb.position().into()));
            }
        }
        let spots = |(delay, zone)| Area::touching(zone).spots().map(move |spot| (delay, spot));
        let goals: Vec<(u32, Spot)> = goals.into_iter().flat_map(spots).collect();
        budget.spend(goals.len() + tiles / 4);
        let terrain = if world.changed_tiles.list().is_empty() {
            self.terrain.clone()
        } else {
            budget.spend(tiles);
            Rc::new(Terrain::of(self.level, |at| world.tile(at)))
        };
        let ability = power.map(|index| MOVING_ABILITIES[index]);
        let jump = Jump::new(self.level, ability.as_slice(), Blows::Ignored);
        Distances::new(terrain, jump, &goals)
    }

    /// Each is put off by how far it is back to the start, so that he leaves none behind.
    fn goals_in_order(&mut self, attempt: &Attempt, budget: &mut Budget) -> Vec<(u32, Zone)> {
        if attempt.world.is_door_open() {
            let doors = doors(self.level.map()).take(MOST_GOALS);
            return doors.map(|door| (0, door.into())).collect();
        }
        let zones = self.goals(attempt);
        if let [only] = zones[..] {
            return vec![(0, only)];
        }
        let with_way_back = |zone: Zone| {
            let mut spots = Area::touching(zone).spots().inspect(|_| budget.spend(1));
            let spot = spots.find(|&spot| self.terrain.is_free(spot));
            let way_back = spot.map(|spot| self.to_the_start.measure(spot, false, budget));
            (way_back.unwrap_or(FAR), zone)
        };
        let mut goals: Vec<(u32, Zone)> = zones.into_iter().map(with_way_back).collect();
        goals.sort_by_key(|&(way_back, _)| way_back);
        goals.truncate(MOST_GOALS);
        let least = goals.first().map_or(0, |&(way_back, _)| way_back);
        for (way_back, _) in &mut goals {
            *way_back = (*way_back - least).min(FAR / 2);
        }
        goals
    }

    /// Where he can do something toward opening the door.
    fn goals(&self, attempt: &Attempt) -> Vec<Zone> {
        let world = &attempt.world;
        let keys = self.keys_lying(world).map(|key| key.position());
        let enemies = self.targets(world).map(|enemy| match enemy.activity() {
            Activity::Falling => end_of_fall(enemy.tile(), self.level.map()),
            _ => enemy.tile(),
        });
        let zones = self.challenges.iter().filter_map(|it| match it.goal {
            Goal::Reach(zone) if attempt.revealed.binary_search(&it.key).is_err() => Some(zone),
            _ => None,
        });
        let tiles = keys.chain(enemies).map(Zone::from);
        tiles.chain(zones.flat_map(edges)).collect()
    }
}

/// He comes into a zone by one of these, however large it is.
fn edges(zone: Zone) -> [Zone; 4] {
    let [first, last]: [Position; 2] = zone.into();
    let right = Position::new(last.x, first.y);
    let below = Position::new(first.x, last.y);
    [[first, right], [first, below], [right, last], [below, last]].map(Zone::from)
}

/// The distance by jumps from each spot to the nearest goal: Dijkstra's search back from the goals,
/// run only as far as it is asked.
struct Distances {
    terrain: Rc<Terrain>,
    jump: Jump,
    known: SpotMap<Known>,
    pending: BinaryHeap<Reverse<(u32, Need, Spot)>>,
}

/// What must be left of his jump, for a way on from a spot.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Need {
    rows: u16,
    range: i64,
}

#[derive(Clone, Copy)]
struct Known {
    /// The distance if he can jump from the spot.
    jumping: u32,
    /// The distance if he is falling through it with little range left.
    falling: u32,
    /// For each third of his jump's height, the fewest sixteenths of its range that a way needs.
    /// A longer way is of interest only if it needs less.
    least_range: [u8; 4],
}

impl Distances {
    /// Each goal comes with the distance that is added for it.
    fn new(terrain: Rc<Terrain>, jump: Jump, goals: &[(u32, Spot)]) -> Self {
        let unknown = Known {
            jumping: FAR,
            falling: FAR,
            least_range: [u8::MAX; 4],
        };
        let pending = goals
            .iter()
            .filter(|&&(_, spot)| terrain.is_free(spot))
            .map(|&(distance, spot)| Reverse((distance, Need::default(), spot)));
        Self {
            pending: pending.collect(),
            known: terrain.map(|_| unknown),
            terrain,
            jump,
        }
    }

    fn measure(&mut self, spot: Spot, is_falling: bool, budget: &mut Budget) -> u32 {
        if !self.terrain.is_free(spot) {
            return FAR;
        }
        loop {
            let known = self.known[spot];
            let distance = if is_falling {
                known.falling
            } else {
                known.jumping
            };
            if distance < FAR || budget.is_spent() {
                return distance;
            }
            let Some(Reverse((distance, need, spot))) = self.pending.pop() else {
                return FAR;
            };
            self.settle(spot, distance, need);
            budget.spend(1);
        }
    }

    fn settle(&mut self, spot: Spot, distance: u32, need: Need) {
        let Some((height, range)) = self.news(spot, need) else {
            return;
        };
        let known = &mut self.known[spot];
        for least in &mut known.least_range[height..] {
            *least = range.min(*least);
        }
        known.jumping = known.jumping.min(distance);
        if need.rows == 0 && range <= 4 {
            known.falling = known.falling.min(distance);
        }
        for direction in Direction::ALL {
            let before = spot.next(direction.opposite());
            if self
                .terrain
                .get(before)
                .is_some_and(|it| it.open.has(direction))
            {
                let (length, need) = self.step_back(before, direction, need);
                if self.news(before, need).is_some() {
                    let distance = FAR.min(distance + length);
                    self.pending.push(Reverse((distance, need, before)));
                }
            }
        }
    }

    /// The length of a step from a spot, and what he needs there if he needs `after` after it.
    fn step_back(&self, spot: Spot, direction: Direction, after: Need) -> (u32, Need) {
        let (jump, is_foothold) = (self.jump, self.terrain[spot].is_foothold);
        let (gain, most) = (i64::from(jump.range_per_row), i64::from(jump.range));
        let across = spot.width().cast_unsigned() / STEP;
        let (length, rows, range) = match direction {
            Direction::Up => (ROW_UP, after.rows + 1, after.range + gain),
            Direction::Down => (ROW_DOWN, after.rows, (after.range - gain).max(0)),
            _ if is_foothold => (across, after.rows, after.range),
            _ => (across, after.rows, after.range + i64::from(spot.width())),
        };
        let rises_after_a_fall = direction == Direction::Down && rows > 0;
        if rows > jump.rows || range > most || rises_after_a_fall {
            (length + STRETCH, Need::default())
        } else if is_foothold && 5 * range > 4 * most {
            (length + STRAIN, Need::default())
        } else if is_foothold {
            (length, Need::default())
        } else {
            (length, Need { rows, range })
        }
    }

    /// A need as [`Known`] counts it, unless the spot has a way that needs no more.
    fn news(&self, spot: Spot, need: Need) -> Option<(usize, u8)> {
        let height = (3 * usize::from(need.rows)).div_ceil(self.jump.rows.max(1).into());
        let range = u8::try_from(16 * need.range / i64::from(self.jump.range.max(1))).ok()?;
        (range < self.known[spot].least_range[height]).then_some((height, range))
    }
}
