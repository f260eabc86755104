//! Where an enemy may be. It never rises, and only the sword takes it off its floor.

use std::collections::{BTreeMap, VecDeque};

use super::Reach;
use crate::platformer::{EnemyPost, Map, Position, TILE, Tile, Tuning, Zone};

/// Where an enemy goes by itself.
pub struct Beat {
    /// From its post down to where it lands or dies.
    pub fall: Zone,
    /// The floor on which it then walks, if it is alive.
    pub walk: Option<Zone>,
}

impl Beat {
    pub fn of(post: &EnemyPost, map: &Map) -> Self {
        let end = end_of_fall(post.position(), map);
        let furthest = |step: i16| {
            let mut tile = end;
            while post.tuning().speed() > 0 && can_stand(beside(tile, step), map) {
                tile = beside(tile, step);
            }
            tile
        };
        Self {
            fall: Zone::new(post.position(), end),
            walk: can_stand(end, map).then(|| Zone::new(furthest(-1), furthest(1))),
        }
    }

    pub fn zones(&self) -> impl Iterator<Item = Zone> + use<> {
        self.walk.into_iter().chain([self.fall])
    }

    /// Whether he gets within a sword's length of it, with no regard for walls, or onto its head.
    pub fn is_in(&self, reach: &Reach, tuning: &Tuning) -> bool {
        let length = tuning.sword_reach().div_ceil(1 << TILE.ilog2());
        self.zones().any(|zone| {
            let [first, last]: [Position; 2] = zone.into();
            let first = Position::new(first.x.saturating_sub(length), first.y.saturating_sub(1));
            reach.touches([first, Position::new(last.x + length, last.y)])
        })
    }
}

/// Where a body that is let go in a tile lands, meets spikes, or leaves the map.
pub fn end_of_fall(mut tile: Position, map: &Map) -> Position {
    while !is_fatal(tile, map) && !can_stand(tile, map) {
        tile = below(tile);
    }
    tile
}

/// Whether an enemy in this tile is on spikes, or falling out of the level.
pub fn is_fatal(tile: Position, map: &Map) -> bool {
    map.tile(tile) == Some(Tile::Spikes) || map.tile(below(tile)).is_none()
}

/// How many tiles past the end of its floor the sword can push an enemy before it is dead.
pub fn drift(post: &EnemyPost, tuning: &Tuning) -> u16 {
    let weakest = tuning.sword_damage().min(tuning.combo_damage());
    let hits = (post.tuning().health() - 1).checked_div(weakest);
    let push = u32::from(hits.unwrap_or(u16::MAX)) * u32::from(post.tuning().knock_back());
    match hits {
        None if push > 0 => u16::MAX,
        _ => push.div_ceil(TILE as u32).try_into().unwrap_or(u16::MAX),
    }
}

/// The tiles that enemies may overlap, if from these they can be pushed so many tiles at a time.
pub fn pushed_from(tiles: impl Iterator<Item = Position>, drift: u16, map: &Map) -> Vec<Position> {
    let mut drift_left = BTreeMap::new();
    let mut pending: VecDeque<(Position, u16)> = tiles.map(|tile| (tile, drift)).collect();
    while let Some((tile, left)) = pending.pop_front() {
        let left = if has_floor(tile, map) { drift } else { left };
        let is_free = map.tile(tile).is_some_and(|tile| tile != Tile::Solid);
        if !is_free || drift_left.get(&tile).is_some_and(|&known| known >= left) {
            continue;
        }
        drift_left.insert(tile, left);
        if !has_floor(tile, map) {
            pending.push_front((below(tile), left));
        }
        if left > 0 {
            // An endless drift is not counted down, so that no tile is gone over twice.
            let left = if left == u16::MAX { left } else { left - 1 };
            pending.extend([(beside(tile, -1), left), (beside(tile, 1), left)]);
        }
    }
    drift_left.into_keys().collect()
}

pub fn tiles_of(zone: Zone) -> impl Iterator<Item = Position> {
    let [first, last]: [Position; 2] = zone.into();
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Position::new(x, y)))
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
