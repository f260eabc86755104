//! All that the player could possibly do, and more. What is beyond this bound is impossible.
//!
//! It plays no tick. It takes him to keep every power that he can reach, which also allows for orbs
//! that come back (`pr_11`), and to have a head to stand on wherever an enemy can ever be.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::grid::{Area, Spot, SpotMap, Terrain, Totals, covered_by};
use super::jump::{Blows, Flood, Jump, MOVING_ABILITIES, Reach, is_orb_of};
use super::unsolved::Obstacle;
use crate::platformer::level::Goal;
use crate::platformer::{
    Ability, EnemyPost, Item, ItemKind, Level, Map, Position, TILE, Tile, Tuning, Zone,
};

/// A pushed enemy may be a step to another that he can push. After so many floods he is taken to
/// push them all, so that a long chain of them does not cost a flood each.
const CAREFUL_FLOODS: u32 = 3;
/// A push of more tiles than this is taken to go on for ever.
const LONGEST_PUSH: u16 = 32;

pub struct Bound<'a> {
    pub level: &'a Level,
    pub terrain: Rc<Terrain>,
    pub reach: Reach,
    reached: Totals,
    /// One for each enemy.
    pub ranges: Vec<EnemyRange>,
    /// Whether some enemy can be pushed onto spikes or out of the level.
    can_push_to_death: bool,
}

/// What he can get to that may take him further.
#[derive(Default, PartialEq, Eq)]
struct Help {
    powers: Vec<Ability>,
    /// The tiles into which he may push an enemy.
    pushed_into: Vec<Position>,
}

impl<'a> Bound<'a> {
    /// Floods the map, and again with the help that this finds, until there is no more.
    pub fn of(level: &'a Level) -> Self {
        let map = level.map();
        let terrain = Rc::new(Terrain::of(level, |at| map.tile(at)));
        let ranges = EnemyRange::all(level);
        let (mut help, mut floods) = (Help::default(), 0);
        loop {
            let pushed = help.pushed_into.iter().map(|&tile| tile.into());
            let zones = ranges.iter().flat_map(EnemyRange::zones).chain(pushed);
            let heads = covered_by(zones.map(Area::level_with), map);
            let jump = Jump::new(level, &help.powers, Blows::CarryHim);
            let reach = Flood::new(map, &terrain, jump, &heads).run([Spot::within(map.start())]);
            let bound = Self {
                level,
                terrain: terrain.clone(),
                reached: Totals::of(reach.map(|open| open.is_some().into())),
                reach,
                ranges: ranges.clone(),
                can_push_to_death: help.pushed_into.iter().any(|&tile| is_fatal(tile, map)),
            };
            floods += 1;
            let found = bound.help(|range| floods >= CAREFUL_FLOODS || bound.may_strike(range));
            if found == help {
                return bound;
            }
            help = found;
        }
    }

    fn help(&self, is_struck: impl Fn(&EnemyRange) -> bool) -> Help {
        let level = self.level;
        let is_at_hand = |&ability: &Ability| {
            let mut items = level.items().iter();
            items.any(|item| is_orb_of(item, ability) && self.touches(item.position()))
        };
        let (mut furthest, mut falls) = (0, Vec::new());
        for (post, range) in level.enemies().iter().zip(&self.ranges) {
            let push = longest_push(post, level.tuning());
            if push > 0 && is_struck(range) {
                furthest = push.max(furthest);
                falls.push(range.fall);
            }
        }
        Help {
            powers: MOVING_ABILITIES.into_iter().filter(is_at_hand).collect(),
            pushed_into: pushed_from(&falls, furthest, level.map()),
        }
    }

    /// Whether he may get any part of himself into a zone.
    pub fn touches(&self, zone: impl Into<Zone>) -> bool {
        self.reached.within(Area::touching(zone)) > 0
    }

    /// Whether he gets within a sword's length of it, with no regard for walls, or onto its head.
    fn may_strike(&self, range: &EnemyRange) -> bool {
        let length = self
            .level
            .tuning()
            .sword_reach()
            .div_ceil(1 << TILE.ilog2());
        range.zones().any(|zone| {
            let [first, last]: [Position; 2] = zone.into();
            let first = Position::new(first.x.saturating_sub(length), first.y.saturating_sub(1));
            self.touches([first, Position::new(last.x + length, last.y)])
        })
    }

    /// The keys that he may be able to bring to a door, unless it is certain that he cannot finish.
    pub fn usable_keys(&self) -> Result<Vec<Item>, Obstacle> {
        let (level, map) = (self.level, self.level.map());
        if !doors(map).any(|door| self.touches(door))
            && let Some(door) = doors(map).next()
        {
            let stopped_at = self.nearest_to(door.into());
            return Err(Obstacle::Door { door, stopped_at });
        }
        let (way_back, unmet) = (self.ways_back(), self.unmet_challenges());
        let has_way_back = |key| {
            Area::touching(key)
                .spots()
                .any(|at| way_back.get(at) == Some(true))
        };
        let (usable, lost): (Vec<Item>, Vec<Item>) = keys(level).partition(|key| {
            self.touches(key.position())
                && has_way_back(key.position())
                && unmet[key.id().index()].is_none()
        });
        let Some(lost) = lost
            .first()
            .filter(|_| usable.len() < level.keys_needed().into())
        else {
            return Ok(usable);
        };
        let key = lost.position();
        Err(match unmet[lost.id().index()] {
            _ if !self.touches(key) => Obstacle::Key {
                key,
                stopped_at: self.nearest_to(key.into()),
            },
            None => Obstacle::NoWayBack { key },
            Some(Unmet::Zone(zone)) => Obstacle::Zone {
                zone,
                key,
                stopped_at: self.nearest_to(zone),
            },
            Some(Unmet::Enemy(enemy)) => self.why_undefeated(enemy, key),
        })
    }

    /// The spots from which he may get to a door, or die.
    fn ways_back(&self) -> SpotMap<bool> {
        let (level, map) = (self.level, self.level.map());
        let can_be_killed = level.enemies().iter().any(|it| it.tuning().damage() > 0);
        let mut leads_back = SpotMap::new(map, can_be_killed);
        let doors = doors(map).flat_map(|door| Area::touching(door).spots());
        let mut pending: Vec<Spot> = doors.chain(self.terrain.deadly_spots()).collect();
        while let Some(spot) = pending.pop() {
            if self.reach.has(spot) && !leads_back[spot] {
                leads_back[spot] = true;
                pending.extend(self.reach.before(spot));
            }
        }
        leads_back
    }

    /// For each item, what keeps it hidden for good.
    fn unmet_challenges(&self) -> Vec<Option<Unmet<'a>>> {
        let enemies = self.level.enemies();
        let stays_alive = |post: &&EnemyPost| !self.may_defeat(post);
        let first_to_stay_alive = enemies.iter().find(stays_alive);
        let mut unmet = vec![None; self.level.items().len()];
        for hidden in self.level.hidden_keys() {
            unmet[hidden.key.index()] = match hidden.goal {
                Goal::Reach(zone) => (!self.touches(zone)).then_some(Unmet::Zone(zone)),
                Goal::Defeat(id) => enemies
                    .get(id.index())
                    .filter(stays_alive)
                    .map(Unmet::Enemy),
                Goal::DefeatAll => first_to_stay_alive.map(Unmet::Enemy),
            };
        }
        unmet
    }

    fn may_defeat(&self, post: &EnemyPost) -> bool {
        let (tuning, range) = (self.level.tuning(), &self.ranges[post.id().index()]);
        let can_be_wounded = tuning.sword_damage() > 0 || tuning.combo_damage() > 0;
        let can_be_pushed = self.can_push_to_death && post.tuning().knock_back() > 0;
        range.floor.is_none() || (can_be_wounded || can_be_pushed) && self.may_strike(range)
    }

    fn why_undefeated(&self, enemy: &EnemyPost, key: Position) -> Obstacle {
        let (kind, post) = (enemy.kind(), enemy.position());
        if self.may_strike(&self.ranges[enemy.id().index()]) {
            return Obstacle::Invincible { kind, post, key };
        }
        Obstacle::Enemy {
            kind,
            post,
            key,
            stopped_at: self.nearest_to(post.into()),
        }
    }

    /// Of the tiles in which he may get to stand, the nearest to a zone.
    fn nearest_to(&self, zone: Zone) -> Position {
        let [first, last]: [Position; 2] = zone.into();
        let gap = |at: u16, first, last| u32::from(at.abs_diff(at.clamp(first, last)));
        let footholds = self.terrain.footholds();
        footholds
            .filter(|&spot| self.reach.has(spot))
            .filter_map(Spot::tile)
            .min_by_key(|at| gap(at.x, first.x, last.x).pow(2) + gap(at.y, first.y, last.y).pow(2))
            .unwrap_or(self.level.map().start())
    }
}

/// The part of a challenge that is beyond him.
#[derive(Clone, Copy)]
enum Unmet<'a> {
    Zone(Zone),
    Enemy(&'a EnemyPost),
}

pub fn doors(map: &Map) -> impl Iterator<Item = Position> {
    map.tiles()
        .filter_map(|(at, tile)| matches!(tile, Tile::Door).then_some(at))
}

pub fn keys(level: &Level) -> impl Iterator<Item = Item> {
    let items = level.items().iter().copied();
    items.filter(|item| item.kind() == ItemKind::Key)
}

/// Where an enemy goes by itself. It never rises, and only the sword takes it off its floor.
#[derive(Clone)]
pub struct EnemyRange {
    /// From its post down to where it lands or dies.
    pub fall: Zone,
    /// The tiles in which it then walks, if it is alive.
    pub floor: Option<Zone>,
}

impl EnemyRange {
    fn all(level: &Level) -> Vec<Self> {
        let map = level.map();
        // By the row and column of their right ends, so that each is walked only once.
        let mut floors: BTreeMap<(u16, u16), Zone> = BTreeMap::new();
        let mut floor_at = |tile: Position| {
            if let Some((&(y, _), &floor)) = floors.range((tile.y, tile.x)..).next()
                && y == tile.y
                && floor.top_left().x <= tile.x
            {
                return floor;
            }
            let (left, right) = (end_of_floor(tile, -1, map), end_of_floor(tile, 1, map));
            *floors
                .entry((right.y, right.x))
                .or_insert(Zone::new(left, right))
        };
        let range = |post: &EnemyPost| {
            let landing = end_of_fall(post.position(), map);
            let floor = can_stand(landing, map).then(|| match post.tuning().speed() {
                0 => landing.into(),
                _ => floor_at(landing),
            });
            let fall = Zone::new(post.position(), landing);
            Self { fall, floor }
        };
        level.enemies().iter().map(range).collect()
    }

    fn zones(&self) -> impl Iterator<Item = Zone> + use<> {
        self.floor.into_iter().chain([self.fall])
    }
}

/// How many tiles past the end of its floor the sword can push an enemy before it is dead.
fn longest_push(post: &EnemyPost, tuning: &Tuning) -> u16 {
    let weakest = tuning.sword_damage().min(tuning.combo_damage());
    let hits = (post.tuning().health() - 1).checked_div(weakest);
    let push = u32::from(hits.unwrap_or(u16::MAX)) * u32::from(post.tuning().knock_back());
    let tiles = u16::try_from(push.div_ceil(TILE.cast_unsigned())).ok();
    tiles
        .filter(|&tiles| tiles <= LONGEST_PUSH)
        .unwrap_or(u16::MAX)
}

/// The tiles that enemies may overlap if, from these zones and from any floor that they come to,
/// they can be pushed so many tiles. A push of `u16::MAX` never ends.
fn pushed_from(zones: &[Zone], push: u16, map: &Map) -> Vec<Position> {
    let starts = covered_by(zones.iter().copied().map(Area::level_with), map);
    let starts = starts.spots().filter(|&spot| starts[spot]);
    let mut pending: VecDeque<_> = starts.filter_map(|at| Some((at.tile()?, push))).collect();
    let mut push_left = SpotMap::new(map, None);
    while let Some((tile, left)) = pending.pop_front() {
        let left = if has_floor(tile, map) { push } else { left };
        let is_free = map.tile(tile).is_some_and(|tile| tile != Tile::Solid);
        if !is_free || push_left[Spot::within(tile)] >= Some(left) {
            continue;
        }
        push_left[Spot::within(tile)] = Some(left);
        if !has_floor(tile, map) {
            pending.push_front((below(tile), left));
        }
        if left > 0 {
            let left = if left == u16::MAX { left } else { left - 1 };
            pending.extend([(beside(tile, -1), left), (beside(tile, 1), left)]);
        }
    }
    let pushed = push_left.spots().filter(|&spot| push_left[spot].is_some());
    pushed.filter_map(Spot::tile).collect()
}

/// Where a body that is let go in a tile lands, meets spikes, or leaves the map.
pub fn end_of_fall(mut tile: Position, map: &Map) -> Position {
    while !is_fatal(tile, map) && !can_stand(tile, map) {
        tile = below(tile);
    }
    tile
}

fn end_of_floor(mut tile: Position, step: i16, map: &Map) -> Position {
    while can_stand(beside(tile, step), map) {
        tile = beside(tile, step);
    }
    tile
}

/// Whether an enemy in this tile is on spikes, or falling out of the level.
fn is_fatal(tile: Position, map: &Map) -> bool {
    map.tile(tile) == Some(Tile::Spikes) || map.tile(below(tile)).is_none()
}

fn can_stand(tile: Position, map: &Map) -> bool {
    has_floor(tile, map) && !matches!(map.tile(tile), Some(Tile::Solid | Tile::Spikes))
}

fn has_floor(tile: Position, map: &Map) -> bool {
    map.tile(below(tile)).is_some_and(Tile::is_floor)
}

fn below(tile: Position) -> Position {
    Position::new(tile.x, tile.y + 1)
}

fn beside(tile: Position, step: i16) -> Position {
    Position::new(tile.x.wrapping_add_signed(step), tile.y)
}
