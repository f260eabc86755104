//! `pr_4`: enemies that follow the player keep apart.

use super::World;
use super::enemy::{EnemyState, Phase};
use super::geometry::Facing;
use crate::platformer::level::EnemyId;

/// An enemy's place in the queue. They sort by floor, and along each from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    floor: i32,
    x: i32,
    enemy: EnemyId,
}

impl Place {
    fn of(enemy: EnemyId, state: &EnemyState) -> Self {
        let bounds = state.body.bounds;
        let (floor, x) = (bounds.bottom, bounds.left.midpoint(bounds.right));
        Self { floor, x, enemy }
    }
}

/// Those that an enemy minds: the next in the queue on each side, unless it fights from further
/// off. So a giant gets past an archer, and waits behind another giant.
#[derive(Clone, Copy)]
pub(super) struct Neighbours {
    ahead: Option<Neighbour>,
    behind: Option<Neighbour>,
}

#[derive(Clone, Copy)]
struct Neighbour {
    /// Negative if they overlap.
    gap: i32,
    fights_closer: bool,
}

impl Neighbours {
    /// The step forwards, or if negative backwards, that would end an overlap.
    pub(super) fn step_apart(self) -> i32 {
        let overlaps = |other: &Neighbour| other.gap < 0;
        match (self.ahead.filter(overlaps), self.behind.filter(overlaps)) {
            (Some(ahead), _) => ahead.gap,
            (_, Some(behind)) if behind.fights_closer => behind.gap,
            (_, Some(behind)) => self.leave_room_for(-behind.gap),
            (None, None) => 0,
        }
    }

    /// As much of a step as runs into neither.
    pub(super) fn leave_room_for(self, step: i32) -> i32 {
        let room = |other: Option<Neighbour>| other.map_or(i32::MAX, |other| other.gap.max(0));
        step.min(room(self.ahead)).max(-room(self.behind))
    }
}

impl World {
    /// Sorts those that are awake and on their feet, so that none has to look at all the others.
    pub(super) fn line_up(&mut self, ids: impl Iterator<Item = EnemyId>) {
        let places = ids
            .map(|id| (id, &self.enemies[id.index()]))
            .filter(|(_, it)| it.is_alive() && it.phase != Phase::Asleep && it.body.grounded)
            .map(|(id, it)| Place::of(id, it));
        self.queue.clear();
        self.queue.extend(places);
        self.queue.sort_unstable();
    }

    pub(super) fn neighbours(&self, id: EnemyId) -> Neighbours {
        let it = &self.enemies[id.index()];
        let (place, bounds) = (Place::of(id, it), it.body.bounds);
        let reach = |id: EnemyId| self.level.enemies()[id.index()].tuning().reach();
        let neighbour = |side| {
            let next = self.next_in_queue(place, side)?;
            let other = self.enemies[next.index()].body.bounds;
            (reach(next) <= reach(id)).then_some(Neighbour {
                gap: side.times(other.edge(side.opposite()) - bounds.edge(side)),
                fights_closer: reach(next) < reach(id),
            })
        };
        Neighbours {
            ahead: neighbour(it.body.facing),
            behind: neighbour(it.body.facing.opposite()),
        }
    }

    fn next_in_queue(&self, place: Place, side: Facing) -> Option<EnemyId> {
        let index = match side {
            Facing::Left => self
                .queue
                .partition_point(|other| *other < place)
                .checked_sub(1)?,
            Facing::Right => self.queue.partition_point(|other| *other <= place),
        };
        let next = self.queue.get(index)?;
        (next.floor == place.floor).then_some(next.enemy)
    }
}
