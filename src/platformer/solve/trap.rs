//! Places that he can enter, and neither leave nor die in.
//!
//! For entering, the bound is as generous as ever. For leaving he has only what he finds there.

use std::collections::VecDeque;
use std::mem;

use super::Warning;
use super::bound::{Bound, CARRYING, Chart, Reach, Spot, Way, doors, end_of_fall, gives};
use crate::platformer::{ItemKind, Position, Tile, Zone};

pub(super) fn traps(bound: &Bound) -> impl Iterator<Item = Warning> + use<> {
    let (layout, level) = (&bound.layout, bound.layout.level);
    let start = Spot::within(end_of_fall(level.map().start(), level.map()));
    let enemies = bound.beats.iter().filter_map(|beat| beat.walk);
    let mut exits: Vec<Spot> = layout.spots_where(|ground| ground.is_deadly).collect();
    exits.extend(enemies.flat_map(Spot::touching).chain([start]));

    let jumps = Jumps::of(bound);
    let to_start_again = jumps.leading_to(exits.clone());
    exits.extend(doors(level.map()).flat_map(Spot::touching));
    let to_any_exit = jumps.leading_to(exits);

    let is_past_return = |spot: Spot| bound.reach.has(spot) && !to_start_again.has(spot);
    let keys = level
        .items()
        .iter()
        .filter(|item| item.kind() == ItemKind::Key);
    let keys_ahead = keys
        .filter(|key| is_past_return(Spot::within(key.position())))
        .count();
    let keys_brought = fewest_keys(bound, start, |key| !is_past_return(key));
    let is_short =
        |spot: Spot| usize::from(keys_brought[spot]) + keys_ahead < level.keys_needed().into();

    let traps = places(bound, |spot| is_past_return(spot) && !to_any_exit.has(spot));
    let shut_out = places(bound, |spot| {
        is_past_return(spot) && to_any_exit.has(spot) && is_short(spot)
    });
    let traps = traps.into_iter().map(|zone| Warning::Trap { zone });
    traps.chain(shut_out.into_iter().map(|zone| Warning::ShutOut { zone }))
}

/// The ways that he has unaided, and with each power that lies somewhere.
struct Jumps<'a> {
    bound: &'a Bound<'a>,
    unaided: Reach,
    /// With the spots in which he can pick that power up.
    powered: Vec<(Reach, Vec<Spot>)>,
}

impl<'a> Jumps<'a> {
    fn of(bound: &'a Bound) -> Self {
        let layout = &bound.layout;
        let powered = CARRYING.into_iter().filter_map(|ability| {
            let orbs = layout
                .level
                .items()
                .iter()
                .filter(|item| gives(item, ability));
            let spots: Vec<Spot> = orbs
                .flat_map(|orb| Spot::touching(orb.position()))
                .collect();
            (!spots.is_empty()).then(|| (Reach::from_any_floor(layout, &[ability]), spots))
        });
        Self {
            bound,
            unaided: Reach::from_any_floor(layout, &[]),
            powered: powered.collect(),
        }
    }

    /// Where he can get to a goal from, unaided or by way of an orb.
    fn leading_to(&self, mut goals: Vec<Spot>) -> Reach {
        let layout = &self.bound.layout;
        for (reach, orbs) in &self.powered {
            let onward = reach.leading_to(layout, goals.iter().copied());
            goals.extend(orbs.iter().filter(|&&orb| onward.has(orb)));
        }
        self.unaided.leading_to(layout, goals.into_iter())
    }
}

/// For each spot, the fewest keys that he cannot help passing through on the way to it.
fn fewest_keys(bound: &Bound, start: Spot, counts: impl Fn(Spot) -> bool) -> Chart<u16> {
    let map = bound.layout.level.map();
    let mut fewest = Chart::new(map, u16::MAX);
    let mut pending = VecDeque::from([(start, 0)]);
    while let Some((spot, keys)) = pending.pop_front() {
        if keys >= fewest[spot] {
            continue;
        }
        fewest[spot] = keys;
        for way in Way::ALL
            .into_iter()
            .filter(|&way| bound.reach.leads(spot, way))
        {
            let next = spot.next(way);
            if next.tile().and_then(|tile| map.tile(tile)) == Some(Tile::Key) && counts(next) {
                pending.push_back((next, keys + 1));
            } else {
                pending.push_front((next, keys));
            }
        }
    }
    fewest
}

/// For each group of such spots that hang together, the zone of the tiles that he can stand in.
fn places(bound: &Bound, is_such: impl Fn(Spot) -> bool) -> Vec<Zone> {
    let layout = &bound.layout;
    let mut seen = Chart::new(layout.level.map(), false);
    let mut places = Vec::new();
    for first in layout.spots_where(|ground| ground.is_foothold) {
        let (mut pending, mut floors) = (vec![first], Vec::new());
        while let Some(spot) = pending.pop() {
            if is_such(spot) && !mem::replace(&mut seen[spot], true) {
                pending.extend(Way::ALL.map(|way| spot.next(way)));
                floors.extend(spot.tile().filter(|_| layout.ground[spot].is_foothold));
            }
        }
        places.extend(floors.into_iter().map(Zone::from).reduce(spanning));
    }
    places
}

fn spanning(one: Zone, other: Zone) -> Zone {
    let [[a, b], [c, d]]: [[Position; 2]; 2] = [one.into(), other.into()];
    Zone::new(
        Position::new(a.x.min(c.x), a.y.min(c.y)),
        Position::new(b.x.max(d.x), b.y.max(d.y)),
    )
}
