//! The board closes in, a ring at a time.

use super::Game;
use crate::bomberman::field::Marks;
use crate::bomberman::tile::Tile;
use crate::bomberman::{Event, Hazard, Position};

impl Game {
    /// `bp_6`. It comes after the tick's end has been judged, as in Pommerman, so a game of several
    /// goes on for another tick whoever dies here.
    #[inline]
    pub(super) fn collapse_if_due(&mut self) {
        if let Some(ring) = self.ring_due()
            && !self.is_over()
        {
            self.collapse(ring);
            if self.bombers.len() == 1 {
                self.end_if_decided();
            }
        }
    }

    /// Whether a ring that fell in the last tick may have decided the game without ending it.
    pub(in crate::bomberman) fn may_await_verdict(&self) -> bool {
        self.ring_due().is_some() && self.bombers.len() > 1 && !self.is_out_of_time()
    }

    /// How many rings are to have fallen at the end of that tick.
    pub(in crate::bomberman) fn rings_fallen_by(&self, tick: u64) -> u16 {
        match self.rules.collapse {
            Some((first, interval)) if tick >= first.into() => {
                let times = 1 + (tick - u64::from(first)) / u64::from(interval);
                let rings = self.width().min(self.height()).div_ceil(2);
                rings.min(times.try_into().unwrap_or(u16::MAX))
            }
            _ => 0,
        }
    }

    /// Whether the ring that a cell is on is to have fallen at the end of that tick.
    pub(in crate::bomberman) fn has_fallen_by(&self, position: Position, tick: u64) -> bool {
        self.ring_of(position) <= self.rings_fallen_by(tick)
    }

    /// The ring that a cell is on, counted from 1 at the edge.
    fn ring_of(&self, Position { x, y }: Position) -> u16 {
        (x + 1)
            .min(y + 1)
            .min(self.width() - x)
            .min(self.height() - y)
    }

    #[inline]
    fn ring_due(&self) -> Option<u16> {
        self.rules.collapse?;
        let ring = self.rings_fallen_by(self.ticks);
        (ring > self.rings_fallen_by(self.ticks.saturating_sub(1))).then_some(ring)
    }

    fn collapse(&mut self, ring: u16) {
        for position in self.field.size().positions() {
            if self.ring_of(position) == ring {
                self.field.set(self.field.place(position), Tile::Steel);
            }
        }
        self.log.push(Event::RingFell { ring });
        self.return_lifted_bombs(|_| None);
        for bomber in self.bombers_on(Marks::STEEL) {
            self.kill(bomber, Hazard::Collapse);
        }
        self.kill_enemies_in(Marks::STEEL);
    }
}
