//! Blasts on the field, and the flames that they leave.

use std::num::Wrapping;

use super::{Field, Marks, Place};
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{BomberId, Position};

/// A time on a clock that goes round in 65,536 ticks, which is longer than any flame lasts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Moment(Wrapping<u16>);

impl Moment {
    fn after(self, ticks: u16) -> Self {
        Self(self.0 + Wrapping(ticks))
    }

    fn ticks_until(self, later: Self) -> u16 {
        (later.0 - self.0).0
    }
}

/// A flame has an end and not a countdown, so a tick in which none goes out has nothing to do.
#[derive(Clone, Copy)]
pub(super) struct FlameClock {
    now: Moment,
    /// A later moment, before which no flame goes out.
    alarm: Moment,
}

impl FlameClock {
    pub(super) fn new() -> Self {
        let now = Moment::default();
        let alarm = now.after(u16::MAX);
        Self { now, alarm }
    }
}

impl Field {
    /// Marks a cell as reached by a blast, and tells whether it is the first of this tick.
    pub(crate) fn strike(&mut self, place: Place, owner: BomberId) -> bool {
        let is_first = !self[place].has(Marks::BLAST);
        self.marks[place.0].insert(Marks::BLAST);
        let culprits = &mut self.details[place.0].culprits;
        if is_first {
            *culprits = BomberSet::default();
        }
        culprits.insert(owner);
        is_first
    }

    /// The owners of the bombs whose blast is on that cell, or lit its flame.
    pub(crate) fn culprits(&self, place: Place) -> BomberSet {
        self.details[place.0].culprits
    }

    /// Ends the blast on a cell, if there is one, and leaves a flame that lasts so many ticks.
    ///
    /// `bc_8`: all flames last equally long, so this one outlasts any that it replaces.
    #[inline]
    pub(crate) fn leave_flame(&mut self, place: Place, ticks: u16) {
        self.marks[place.0].remove(Marks::BLAST);
        if ticks == 0 {
            return;
        }
        if !self[place].has(Marks::FLAME) {
            self.marks[place.0].insert(Marks::FLAME);
            self.burning.push(place);
        }
        let FlameClock { now, alarm } = self.clock;
        self.details[place.0].flame_end = now.after(ticks);
        self.clock.alarm = now.after(ticks.min(now.ticks_until(alarm)));
    }

    /// Takes a tick off every flame.
    pub(crate) fn let_flames_die_down(&mut self) {
        self.clock.now = self.clock.now.after(1);
        if self.clock.now == self.clock.alarm {
            self.put_out_spent_flames();
        }
    }

    fn put_out_spent_flames(&mut self) {
        let (now, mut soonest) = (self.clock.now, u16::MAX);
        self.burning.retain(|place| {
            let ticks = now.ticks_until(self.details[place.0].flame_end);
            match ticks {
                0 => self.marks[place.0].remove(Marks::FLAME),
                _ => soonest = soonest.min(ticks),
            }
            ticks > 0
        });
        self.clock.alarm = now.after(soonest);
    }

    pub(crate) fn put_out_all_flames(&mut self) {
        for place in self.burning.drain(..) {
            self.marks[place.0].remove(Marks::FLAME);
        }
    }

    /// For how many more ticks the cell's flame is deadly: 0 if it has none.
    #[inline]
    pub(crate) fn flame_ticks(&self, place: Place) -> u16 {
        if self[place].has(Marks::FLAME) {
            self.clock.now.ticks_until(self.details[place.0].flame_end)
        } else {
            0
        }
    }

    /// Each place that has a flame, in no order, and any that had one when it turned to steel.
    pub(crate) fn burning(&self) -> &[Place] {
        &self.burning
    }

    /// Each flame and the ticks that it has left, in reading order.
    pub(crate) fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        let flame = |place| (self.position(place), self.flame_ticks(place));
        self.places_with(Marks::FLAME).map(flame)
    }
}
