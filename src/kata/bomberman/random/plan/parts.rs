//! The parts that scenes share.

use std::ops::RangeInclusive;

use super::super::terms::{Habit, Step, Terms};
use super::Planner;
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::Delivery::{self, Dropped, Thrown};
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::{RADIUS, SAFE_DISTANCE};
use crate::kata::bomberman::symbol::Symbol::{Empty, Steel};

impl Planner<'_> {
    /// Tells where the bombs should explode.
    pub(super) fn launch(&mut self, delivery: Delivery) -> Vec<Offset> {
        let (from, way) = (self.at, self.way_with_room());
        self.put(Empty, from);
        let (next, ways) = match delivery {
            Dropped => {
                self.make(Move::Drop);
                return vec![from];
            }
            _ if self.terms.step >= Step::Units && self.dice.one_in(4) => {
                (Move::ThrowTwo(way), vec![way, way.opposite()])
            }
            Thrown => (Move::Throw(way), vec![way]),
        };
        self.make(next);
        let land = |way: Direction| {
            let landing = from + way.by(self.terms.throw_distance);
            self.put(Empty, landing);
            self.lanes.extend(from.line(way, self.terms.throw_distance));
            landing
        };
        ways.into_iter().map(land).collect()
    }

    /// He throws from close by, and may walk out of reach before he drops.
    pub(super) fn launch_another(&mut self) -> Vec<Offset> {
        let throws = self.last_boss.is_some() && self.dice.one_in(2);
        let way = self.way_with_room();
        let walks: &[u32] = if throws {
            &[0, 1, 2]
        } else {
            &[0, 1, 2, 0, SAFE_DISTANCE, SAFE_DISTANCE]
        };
        let cells = walks[self.dice.below(walks.len())];
        self.go_to(self.at + way.by(cells));
        self.dawdle();
        self.launch(if throws { Thrown } else { Dropped })
    }

    pub(super) fn run(&mut self) {
        let way = self.way_with_room();
        self.go_to(if self.terms.has(Habit::TurnsACorner) {
            self.at + way.by(1) + way.clockwise().by(1)
        } else {
            self.at + way.by(SAFE_DISTANCE)
        });
    }

    /// Lets a part of a fuse burn: often none, or what brings two bombs due together.
    pub(super) fn dawdle(&mut self) {
        let Terms {
            fuse, throw_fuse, ..
        } = *self.terms;
        let ticks = match self.dice.below(4) {
            0 => 0,
            1 => self.any(0..=2),
            2 if throw_fuse > 0 => fuse.abs_diff(throw_fuse).saturating_sub(self.any(0..=1)),
            _ => self.any(0..=fuse - 1),
        };
        self.wait(ticks);
    }

    /// He waits for the bombs and for so many ticks of flames, and visits the sights.
    pub(super) fn look_round(&mut self, flames: u32) {
        self.wait(self.terms.longest_fuse() + flames);
        for cell in std::mem::take(&mut self.sights) {
            self.visit(cell);
        }
    }

    pub(super) fn visit(&mut self, cell: Offset) {
        self.go_to(cell);
        let things = &self.plan.things;
        let boss = self
            .bosses
            .iter()
            .find(|&&boss| things.contains(&(boss, cell)));
        self.last_boss = boss.copied().or(self.last_boss);
    }

    /// Now and then he aims his next move at a cleared cell, from so far away.
    pub(super) fn face_a_ruin(&mut self, cells: RangeInclusive<u32>) {
        let Some(&ruin) = self.dice.pick(&self.ruins).filter(|_| self.dice.one_in(2)) else {
            return;
        };
        let cells = self.any(cells);
        let is_unused = |way: &Direction| {
            ruin.line(*way, cells)
                .all(|cell| !self.is_taken(cell) && !self.lanes.contains(&cell))
        };
        if let Some(way) = Direction::ALL.into_iter().find(is_unused) {
            // He comes from the side, to leave room for a wall.
            let stand = ruin + way.by(cells);
            self.go_to(stand + way.clockwise().by(1));
            self.go_to(stand);
            self.aim = Some(way.opposite());
        }
    }

    /// Puts things in and around the reach of a bomb.
    pub(super) fn surround(&mut self, centre: Offset) {
        if self.dice.one_in(2) {
            self.sights.push(centre);
        }
        for _ in 0..5 {
            let symbol = self.any_thing();
            let mut cell = centre + self.any_offset(1..=SAFE_DISTANCE);
            let is_in_line = !self.dice.one_in(4);
            if !is_in_line {
                cell = cell + self.any_offset(1..=SAFE_DISTANCE);
            }
            if self.put(symbol, cell) && is_in_line && centre.distance(cell) <= RADIUS {
                self.sights.extend(self.dice.one_in(4).then_some(cell));
                self.ruins.extend((symbol != Steel).then_some(cell));
            }
        }
        if self.dice.one_in(3) {
            self.add_a_boss(centre);
        }
    }

    /// With nothing to shield it.
    pub(super) fn add_a_boss(&mut self, centre: Offset) {
        let Some(&boss) = self.dice.pick(self.bosses) else {
            return;
        };
        let distance = self.any(1..=RADIUS);
        for way in self.every_way() {
            let cell = centre + way.by(distance);
            let is_clear = centre.line(way, distance).all(|cell| !self.is_taken(cell));
            if is_clear && self.put(boss, cell) {
                self.lanes.extend(centre.line(way, distance));
                return self.sights.extend([centre, cell]);
            }
        }
    }

    pub(super) fn move_on(&mut self) {
        let way = self.way_with_room();
        let cell = self.at + way.by(self.any(1..=SAFE_DISTANCE + 1));
        if !self.is_taken(cell) {
            self.go_to(cell);
        }
    }
}
