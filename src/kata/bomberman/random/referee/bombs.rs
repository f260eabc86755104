//! Which bombs may be live, when each may explode and what it must then destroy.
//!
//! No adapter shows its bombs. A move may take a tick or none, a bomb may have been refused, and
//! one blast may set off another. So each bomb has a soonest and a latest time, and what falls on
//! the board tells the rest.

use std::ops::RangeInclusive;

use crate::kata::bomberman::direction::Offset;
use crate::kata::bomberman::moves::Delivery;
use crate::kata::bomberman::rules::{RADIUS, TICKS_OF_FLAME};
use crate::kata::bomberman::symbol::Thing;
use crate::kata::rule::Rule;

pub(super) struct Bomb {
    pub(super) delivery: Delivery,
    /// Where he stood. A bomb that flies may still be there.
    pub(super) from: Offset,
    /// Where it was dropped, or should land.
    pub(super) at: Offset,
    /// The cells that it flies over.
    pub(super) flight: Vec<Offset>,
    /// Whether it is known to exist.
    pub(super) is_certain: bool,
    /// In how many ticks it may explode, and in how many it must have.
    pub(super) soonest: u32,
    pub(super) latest: u32,
    /// What any shape of blast destroys.
    pub(super) victims: Vec<Thing>,
    /// The rule that gives it its place and time.
    pub(super) rule: Rule,
    /// Every cell where it may explode.
    pub(super) centres: Vec<Offset>,
}

impl Bomb {
    pub(super) fn reaches(&self, cell: Offset) -> bool {
        self.centres.iter().any(|at| at.distance(cell) <= RADIUS)
    }

    fn may_blast(&self, cell: Offset) -> bool {
        self.soonest == 0 && self.reaches(cell)
    }
}

#[derive(Default)]
pub(super) struct Bombs {
    live: Vec<Bomb>,
    /// Bombs that are gone, each with the ticks that its flames may still last.
    burning: Vec<(Bomb, u32)>,
}

impl Bombs {
    pub(super) fn live(&self) -> &[Bomb] {
        &self.live
    }

    pub(super) fn may_be_burning(&self) -> bool {
        !self.burning.is_empty()
    }

    pub(super) fn may_lie_on(&self, cell: Offset) -> bool {
        let mut live = self.live.iter();
        live.any(|bomb| bomb.from == cell || bomb.at == cell || bomb.flight.contains(&cell))
    }

    /// Whether a blast may reach this cell during the move that is being judged.
    pub(super) fn may_blast(&self, cell: Offset) -> bool {
        self.live.iter().any(|bomb| bomb.may_blast(cell))
    }

    /// Whether a blast or its flames may.
    pub(super) fn may_burn(&self, cell: Offset) -> bool {
        self.may_blast(cell) || self.burning.iter().any(|(bomb, _)| bomb.reaches(cell))
    }

    /// How many ticks can pass before the board is worth another look.
    pub(super) fn ticks_to_next_look(&self) -> Option<u32> {
        let ticks = self.live.iter().map(|bomb| match bomb.soonest {
            0 | 1 => bomb.latest,
            soonest => soonest - 1,
        });
        ticks.min()
    }

    /// A move takes so many ticks.
    pub(super) fn count_down(&mut self, ticks: &RangeInclusive<u32>) {
        for bomb in &mut self.live {
            bomb.soonest = bomb.soonest.saturating_sub(*ticks.end());
            bomb.latest = bomb.latest.saturating_sub(*ticks.start());
        }
    }

    pub(super) fn place(&mut self, bomb: Bomb) {
        for &cell in bomb.flight.iter().chain([&bomb.from, &bomb.at]) {
            self.shield(cell);
        }
        self.live.push(bomb);
    }

    /// Something has appeared on this cell, and may stop a blast.
    pub(super) fn shield(&mut self, cell: Offset) {
        for Bomb { at, victims, .. } in &mut self.live {
            victims.retain(|&(_, victim)| {
                let is_in_line = at.ways_to(cell).eq(at.ways_to(victim));
                !is_in_line || at.distance(victim) <= at.distance(cell)
            });
        }
    }

    /// A bomb that another's fire touches may explode from then on, even in flight.
    pub(super) fn chain(&mut self) {
        for _ in 0..self.live.len() {
            for index in 0..self.live.len() {
                let mut bomb = self.live.remove(index);
                if bomb.flight.iter().any(|&cell| self.may_burn(cell)) {
                    bomb.centres = [&bomb.flight[..], &[bomb.at]].concat();
                    bomb.victims.clear();
                }
                if bomb.centres.iter().any(|&cell| self.may_burn(cell)) {
                    bomb.soonest = 0;
                }
                self.live.insert(index, bomb);
            }
        }
    }

    /// With him dead, the game may set off the bombs, stop them or let them run. His last
    /// move may have been cut short by so many ticks.
    pub(super) fn abandon(&mut self, ticks: u32) {
        for bomb in &mut self.live {
            (bomb.soonest, bomb.latest) = (0, bomb.latest + ticks);
            bomb.victims.clear();
        }
    }

    /// Something has fallen on this cell. If only one bomb can have done it, that one has exploded.
    pub(super) fn learn_from(&mut self, cell: Offset) {
        let mut suspects = self.live.iter_mut().filter(|bomb| bomb.may_blast(cell));
        if let (Some(bomb), None) = (suspects.next(), suspects.next()) {
            (bomb.is_certain, bomb.latest) = (true, 0);
        }
    }

    /// The bombs that must have exploded by the end of this move.
    pub(super) fn due(&self) -> impl Iterator<Item = &Bomb> {
        let live = self.live.iter();
        live.filter(|bomb| bomb.is_certain && bomb.latest == 0)
    }

    /// Ends a move that took at least so many ticks.
    pub(super) fn clear_away(&mut self, ticks: u32) {
        self.burning.retain_mut(|(_, left)| {
            *left = left.saturating_sub(ticks);
            *left > 0
        });
        let gone = self.live.extract_if(.., |bomb| bomb.latest == 0);
        // A game may count its flames from the tick of the blast, or from the next.
        self.burning
            .extend(gone.map(|bomb| (bomb, TICKS_OF_FLAME + 1)));
    }
}
