//! An enemy's state, and the queue in which enemies keep apart.

use std::ops::{Index, IndexMut};

use super::body::{Body, BodySize};
use super::geometry::Facing;
use super::terrain::Terrain;
use crate::platformer::level::{EnemyId, EnemyPost, Level};
use crate::platformer::time::Timer;

/// For how long an enemy follows him once it has lost sight of him: three seconds.
pub(crate) const MEMORY_TICKS: u16 = 180;

/// What changes about an enemy. Its numbers stay in the level, which clones share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Enemy", deny_unknown_fields))]
pub(crate) struct EnemyState {
    pub(crate) body: Body,
    pub(crate) health: u16,
    pub(crate) phase: Phase,
    /// Whether the player's latest swing has hit it.
    pub(crate) struck: bool,
    /// For how many more ticks it would follow him without seeing him.
    pub(crate) memory: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Phase {
    Asleep,
    Standing,
    Walking,
    WindingUp(Timer),
    Recovering(Timer),
    Staggered(Timer),
    Dying(Timer),
    Gone,
}

impl Phase {
    pub(super) fn timer_mut(&mut self) -> Option<&mut Timer> {
        match self {
            Self::WindingUp(timer)
            | Self::Recovering(timer)
            | Self::Staggered(timer)
            | Self::Dying(timer) => Some(timer),
            Self::Asleep | Self::Standing | Self::Walking | Self::Gone => None,
        }
    }
}

impl EnemyState {
    pub(super) fn at(post: &EnemyPost, terrain: Terrain) -> Self {
        let bounds = BodySize::of(post.kind()).standing_in(post.position());
        let facing = bounds.side_of(terrain.map.start().into());
        let body = Body::at_rest(bounds, facing, terrain);
        Self {
            body,
            health: post.tuning().health(),
            // Nothing sleeps in the air.
            phase: if body.grounded {
                Phase::Asleep
            } else {
                Phase::Standing
            },
            struck: false,
            memory: 0,
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }
}

/// The ids from the first wanted enemy to the last, with all between: the caller tests each again.
/// They borrow nothing, so a loop over them can change the world, and they leave out most of a long
/// level's enemies at next to no cost.
pub(super) fn ids_spanning<F: Fn(&EnemyState) -> bool + Copy>(
    enemies: &[EnemyState],
    wanted: F,
) -> impl Iterator<Item = EnemyId> + Clone + use<F> {
    let end = enemies.iter().rposition(wanted).map_or(0, |last| last + 1);
    let start = enemies[..end].iter().position(wanted).unwrap_or(0);
    let index = |index| u16::try_from(index).unwrap_or(u16::MAX);
    (index(start)..index(end)).map(EnemyId::from_index)
}

impl Index<EnemyId> for [EnemyState] {
    type Output = EnemyState;

    fn index(&self, id: EnemyId) -> &EnemyState {
        &self[id.index()]
    }
}

impl IndexMut<EnemyId> for [EnemyState] {
    fn index_mut(&mut self, id: EnemyId) -> &mut EnemyState {
        &mut self[id.index()]
    }
}

/// `pr_4`: enemies that follow the player keep apart. Those that are awake and on their feet are
/// sorted once a tick, so that none has to look at all the others.
#[derive(Debug, Default)]
pub(crate) struct Queue(Vec<Slot>);

/// An enemy's place in the queue. They sort by floor, and along each from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    floor: i32,
    x: i32,
    enemy: EnemyId,
}

impl Slot {
    fn of(enemy: EnemyId, state: &EnemyState) -> Self {
        let bounds = state.body.bounds;
        let (floor, x) = (bounds.bottom, bounds.left.midpoint(bounds.right));
        Self { floor, x, enemy }
    }
}

impl Queue {
    pub(super) fn line_up(&mut self, ids: impl Iterator<Item = EnemyId>, enemies: &[EnemyState]) {
        self.0.clear();
        for (id, it) in ids.map(|id| (id, &enemies[id])) {
            if it.phase != Phase::Asleep && it.is_alive() && it.body.grounded {
                self.0.push(Slot::of(id, it));
            }
        }
        self.0.sort_unstable();
    }

    pub(super) fn neighbours(
        &self,
        id: EnemyId,
        enemies: &[EnemyState],
        level: &Level,
    ) -> Neighbours {
        let it = &enemies[id];
        let (slot, bounds) = (Slot::of(id, it), it.body.bounds);
        let reach = |id| level.enemy(id).tuning().reach();
        let neighbour = |side| {
            let next = self.next_to(slot, side)?;
            let other = enemies[next].body.bounds;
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

    fn next_to(&self, slot: Slot, side: Facing) -> Option<EnemyId> {
        let index = match side {
            Facing::Left => self
                .0
                .partition_point(|other| *other < slot)
                .checked_sub(1)?,
            Facing::Right => self.0.partition_point(|other| *other <= slot),
        };
        let next = self.0.get(index)?;
        (next.floor == slot.floor).then_some(next.enemy)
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
