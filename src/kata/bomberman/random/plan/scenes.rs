//! The scenes that a plan is made of.

use super::super::terms::{Habit, Step};
use super::Planner;
use crate::kata::bomberman::moves::Delivery::{self, Dropped, Thrown};
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::{RADIUS, TICKS_OF_FLAME};
use crate::kata::bomberman::symbol::Symbol::{
    Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel,
};

/// The ticks after a blast until the referee is sure that its flames are out.
const UNTIL_SAFE: u32 = TICKS_OF_FLAME + 1;

impl Planner<'_> {
    pub(super) fn scene(&mut self) {
        let step = self.terms.step;
        let odds = if self.last_boss.is_none() { 2 } else { 4 };
        if step >= Step::Throwing && self.dice.one_in(odds) {
            self.hunt();
            if self.dice.one_in(2) {
                self.move_on();
            }
        }
        match (self.last_boss, self.dice.below(8)) {
            _ if step == Step::Walking => return self.wander(),
            (Some(ProtoMaxJr), 1..6) | (Some(ProtoMaxUnits), 1) | (_, 0) => {
                self.face_a_ruin(2..=2);
                self.hurdle();
            }
            (Some(Bagulaa | ProtoMaxUnits), 1..6) => self.bomb(Thrown),
            (None, 1) => self.wander(),
            (None, 2) | (_, 6) if step >= Step::Throwing => self.bomb(Thrown),
            _ => self.bomb(Dropped),
        }
        if !self.dice.one_in(4) {
            self.move_on();
        }
    }

    /// He kills a boss and fetches its power, in such a way that he is sure to have it.
    pub(super) fn hunt(&mut self) {
        let throws = self.last_boss.is_some_and(|boss| boss != ProtoMaxJr) && !self.dice.one_in(3);
        let centre = self.launch(if throws { Thrown } else { Dropped })[0];
        if centre.distance(self.at) <= RADIUS {
            self.run();
        }
        self.add_a_boss(centre);
        let wall = if self.dice.one_in(4) { Steel } else { Melamine };
        let cell = centre + self.any_offset(1..=RADIUS);
        if self.put(wall, cell) && wall == Melamine {
            self.ruins.push(cell);
        }
        if self.terms.has(Habit::KeepsPowersThroughKills) && self.dice.one_in(2) {
            let cell = centre + self.any_offset(1..=RADIUS);
            self.put(Enemy, cell);
        }
        // Now and then he fetches it with another bomb live.
        let errand = if self.dice.one_in(4) {
            self.sights.pop()
        } else {
            None
        };
        self.look_round(UNTIL_SAFE);
        if let Some(grave) = errand {
            let beside = grave + self.way_with_room().by(1);
            self.go_to(beside);
            self.launch(Dropped);
            self.visit(grave);
            self.run();
            self.surround(beside);
            self.look_round(UNTIL_SAFE);
        }
    }

    /// A few steps among walls, with an enemy near.
    fn wander(&mut self) {
        for symbol in [self.any_wall(), self.any_wall(), self.any_obstacle()] {
            let cell = self.at + self.any_way().by(1) + self.any_offset(0..=1);
            self.put(symbol, cell);
        }
        for _ in 0..6 {
            let way = self.any_way();
            self.make(Move::Walk(way));
        }
        self.go_to(self.at);
    }

    /// He walks at a wall, or tries to jump it, with or without something behind it.
    fn hurdle(&mut self) {
        let (way, wall, thing) = (self.way_with_room(), self.any_wall(), self.any_obstacle());
        let behind = self.at + way.by(2);
        self.put(wall, self.at + way.by(1));
        if self.is_reckless || self.dice.one_in(8) {
            self.put(thing, behind);
        }
        self.lanes.push(behind);
        let jumps = self.terms.step >= Step::Jumping && !self.dice.one_in(4);
        self.make(if jumps {
            Move::Jump(way)
        } else {
            Move::Walk(way)
        });
        if jumps && self.last_boss.is_some_and(|boss| boss != Bagulaa) {
            self.at = behind;
        }
    }

    /// One bomb or several, what he does while they burn, and a visit to what they cleared.
    fn bomb(&mut self, delivery: Delivery) {
        self.face_a_ruin(match delivery {
            Dropped => 0..=2,
            Thrown => 1..=self.terms.throw_distance,
        });
        let mut centres = self.launch(delivery);
        if self.terms.step == Step::Several {
            for _ in 0..self.dice.below(4) {
                centres.extend(self.launch_another());
            }
        }
        // Standing still, he lets no move blur the count.
        if centres.last() != Some(&self.at) && self.dice.one_in(2) {
            self.wait(self.terms.throw_fuse);
        }
        let is_in_danger = centres.iter().any(|it| it.distance(self.at) <= RADIUS);
        if is_in_danger && !self.is_reckless {
            self.run();
        }
        self.dawdle();
        match self.dice.below(8) {
            0 | 1 => self.hurdle(),
            2 if self.is_reckless => self.wander(),
            3 if self.is_reckless => self.die(),
            4 if self.is_reckless => self.run(),
            _ => {}
        }
        for centre in centres {
            self.surround(centre);
        }
        let is_impatient = self.dice.one_in(8);
        self.look_round(if is_impatient { 0 } else { UNTIL_SAFE });
    }

    /// Two bombs a step apart, so that the first is still live even if its fuse is short.
    pub(super) fn one_after_the_other(&mut self, [first, second]: [Delivery; 2]) {
        let mut centres = self.launch(first);
        let way = self.way_with_room();
        self.go_to(self.at + way.by(1));
        centres.extend(self.launch(second));
        self.run();
        for centre in centres {
            self.surround(centre);
        }
        self.look_round(UNTIL_SAFE);
    }

    /// He walks into an enemy, and then tries to go on as if he had not.
    pub(super) fn die(&mut self) {
        let way = self.way_with_room();
        let enemy = self.dice.pick(self.bosses).filter(|_| !self.dice.one_in(3));
        self.put(enemy.copied().unwrap_or(Enemy), self.at + way.by(1));
        self.make(Move::Walk(way));
        if self.terms.step > Step::Walking {
            let throws = self.terms.step > Step::Bombs && self.dice.one_in(2);
            for centre in self.launch(if throws { Thrown } else { Dropped }) {
                self.surround(centre);
            }
        }
        // He lies on his own cell, or on the enemy's.
        for cell in [self.at, self.at + way.by(1)] {
            self.at = cell;
            self.hurdle();
        }
        if self.terms.step > Step::Walking {
            self.wait(self.terms.longest_fuse());
        }
    }
}
