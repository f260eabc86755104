//! Random games, the same on every run.
//!
//! Moves chosen blindly would seldom kill a boss, and a blast that meets nothing shows nothing. So
//! a game is a few scenes, each of which puts its own things where they will be witnesses.

use std::ops::RangeInclusive;

use super::adapter::Move;
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::board::{Area, Cell, Direction};
use super::design::Design;
use super::plan::Action::{Bump, Drop, Jump, Put, Throw, ThrowTwo, Ticks, Wait, Walk};
use super::plan::Plan;
use super::rules::{B2_1, B3_1, B4_1, B5_1, B6_1, RADIUS, SAFE_DISTANCE};
use crate::kata::{Search, Searched};
use crate::rng::Rng;

pub(super) fn play(search: &mut Search, design: &Design) -> Searched {
    let count = match design.checked {
        B6_1 => 80,
        B2_1 | B3_1 | B4_1 | B5_1 => 40,
        _ => 8,
    };
    search.random_games(count, |rng| {
        let mut generator = Generator {
            design,
            plan: Plan::new(design),
            rng,
            last_boss: None,
        };
        generator.game();
        let (edges, gap) = (generator.every_way(), generator.any(0..=RADIUS));
        let edges = &edges[..generator.rng.below(3)];
        let plan = generator.plan.beside(edges, gap, None);
        (plan.setup(), plan.orders)
    })
}

struct Generator<'a> {
    design: &'a Design,
    plan: Plan<'a>,
    rng: &'a mut Rng,
    /// Whose power he should have.
    last_boss: Option<Symbol>,
}

impl Generator<'_> {
    fn game(&mut self) {
        if self.design.step() == 1 {
            return self.cross_a_maze();
        }
        for _ in 0..4 {
            match (self.last_boss, self.rng.below(8)) {
                (Some(ProtoMaxJr), 1..5) | (Some(ProtoMaxUnits), 1) | (_, 0) => self.hurdle(),
                _ => self.bomb(),
            }
            let (way, cells) = (self.way_with_room(), self.any(0..=SAFE_DISTANCE + 1));
            if !self.plan.is_taken(self.plan.at.toward(way, cells)) {
                self.plan.add(&[Walk(way, cells)]);
            }
        }
        self.die();
    }

    fn cross_a_maze(&mut self) {
        for cell in Area::around(Cell::START, self.any(2..=7)).cells() {
            match self.rng.below(24) {
                0 => _ = self.plan.put(Enemy, cell),
                1..6 => _ = self.plan.put(Steel, cell),
                _ => {}
            }
        }
        for _ in 0..20 {
            let steps = Bump(self.any_way(), self.any(1..=3));
            self.plan.add(&[steps]);
        }
    }

    /// He walks at a wall, or tries to jump it, with or without something behind it.
    fn hurdle(&mut self) {
        let (at, way, behind) = (self.plan.at, self.way_with_room(), self.any_thing());
        let wall = if self.rng.one_in(2) { Steel } else { Melamine };
        self.plan.add(&[Put(wall, way, 1)]);
        if self.rng.one_in(5) {
            self.plan.add(&[Put(behind, way, 2)]);
        }
        if self.design.step() < 4 || self.rng.one_in(4) {
            return self.plan.make(Move::Walk(way));
        }
        self.plan.add(&[Jump(way)]);
        if self.last_boss.is_none_or(|boss| boss == Bagulaa) {
            self.plan.at = at;
        }
    }

    /// One bomb or several, what he does while they burn, and a visit to what they cleared.
    fn bomb(&mut self) {
        let mut centres = vec![self.launch()];
        while self.design.step() == 6 && centres.len() < 4 && self.rng.one_in(2) {
            let cells = [0, 1, 1, 2, SAFE_DISTANCE][self.rng.below(5)];
            let actions = [Walk(self.way_with_room(), cells), Ticks(self.any_pause())];
            self.plan.add(&actions);
            centres.push(self.launch());
        }
        // Standing still, he lets no move blur the count.
        if self.plan.bomb != self.plan.at && self.rng.one_in(2) {
            self.plan.add(&[Ticks(self.design.throw_fuse)]);
        }
        let is_in_danger = centres.iter().any(|it| it.distance(self.plan.at) <= RADIUS);
        if is_in_danger && !self.rng.one_in(12) {
            let way = self.way_with_room();
            self.plan.follow(self.design.escape(way));
        }
        let pause = self.any_pause();
        self.plan.add(&[Ticks(pause)]);
        match self.rng.below(24) {
            0 => self.die(),
            1..6 => self.hurdle(),
            _ => {}
        }
        let boss = self.add_a_boss(centres[0]);
        let sights: Vec<_> = centres.iter().map(|&it| self.surround(it)).collect();
        // Now and then he comes back while there may be flames.
        let (fuse, is_early) = (Ticks(self.design.longest_fuse()), self.rng.one_in(12));
        self.plan.add(&[if is_early { fuse } else { Wait }]);
        for cell in sights.into_iter().flatten().chain(boss.map(|it| it.1)) {
            self.plan.go_to(cell);
        }
        self.last_boss = boss.map(|it| it.0).or(self.last_boss);
    }

    /// He walks into an enemy, and then tries to go on as if he had not.
    fn die(&mut self) {
        let (at, way) = (self.plan.at, self.way_with_room());
        let enemy = self.rng.choose(self.design.bosses().iter().chain([&Enemy]));
        let meeting = [Put(*enemy.unwrap_or(&Enemy), way, 1), Bump(way, 1)];
        self.plan.add(&meeting);
        let centre = self.launch();
        self.surround(centre);
        // He lies on his own cell, or on the enemy's.
        for cell in [at, at.toward(way, 1)] {
            self.plan.at = cell;
            self.hurdle();
        }
        self.plan.add(&[Wait, Bump(way.opposite(), 1)]);
    }

    /// He mostly throws if he should be able to, and seldom if not. Tells where the bomb goes.
    fn launch(&mut self) -> Cell {
        let way = self.way_with_room();
        let can_throw = self.last_boss.is_some_and(|it| it != ProtoMaxJr);
        let throws = self.design.step() >= 3 && self.rng.below(8) < if can_throw { 5 } else { 1 };
        self.plan.add(&[match self.rng.below(4) {
            0 if throws && self.design.step() >= 5 => ThrowTwo(way),
            _ if throws => Throw(way),
            _ => Drop,
        }]);
        self.plan.bomb
    }

    /// Puts things in and around the reach of a bomb. Tells which cells are worth a visit.
    fn surround(&mut self, centre: Cell) -> Vec<Cell> {
        let mut sights = Vec::from_iter((!self.rng.one_in(4)).then_some(centre));
        for _ in 0..self.any(2..=5) {
            let (way, aside) = (self.any_way(), self.any(0..=12).saturating_sub(8));
            let cell = centre.toward(way, self.any(1..=SAFE_DISTANCE));
            let (cell, symbol) = (cell.toward(way.clockwise(), aside), self.any_thing());
            if self.plan.put(symbol, cell) && aside == 0 && self.rng.one_in(5) {
                sights.push(cell);
            }
        }
        sights
    }

    /// Most times, with nothing to shield it, and off the row and column if the blast goes there.
    fn add_a_boss(&mut self, centre: Cell) -> Option<(Symbol, Cell)> {
        let boss = *self.rng.choose(self.design.bosses().iter())?;
        let (distance, aside) = (self.any(1..=RADIUS), u32::from(self.rng.one_in(4)));
        for way in self.every_way() {
            let cell = centre.toward(way, distance).toward(way.clockwise(), aside);
            let line = || centre.line(way, distance);
            let is_reached = self.design.blast_reaches(centre, cell) == Some(true)
                && line().all(|it| !self.plan.is_taken(it));
            if is_reached && self.plan.put(boss, cell) {
                line().for_each(|it| self.plan.keep_clear(it));
                return Some((boss, cell));
            }
        }
        None
    }

    /// A way in which nothing has been put or has passed, if there is one.
    fn way_with_room(&mut self) -> Direction {
        let (ways, plan) = (self.every_way(), &self.plan);
        let hindrances = |&way: &Direction| {
            let is_taken = plan.at.line(way, SAFE_DISTANCE).any(|it| plan.is_taken(it));
            (is_taken, plan.lanes.contains(&plan.at.toward(way, 1)))
        };
        ways.into_iter().min_by_key(hindrances).unwrap_or(ways[0])
    }

    /// A part of a fuse: often none, or what brings two bombs due together.
    fn any_pause(&mut self) -> u32 {
        let (fuse, throw_fuse) = (self.design.fuse, self.design.throw_fuse);
        match self.rng.below(4) {
            0 => 0,
            1 => self.any(0..=2),
            2 if throw_fuse > 0 => fuse.abs_diff(throw_fuse).saturating_sub(self.any(0..=1)),
            _ => self.any(0..=fuse - 1),
        }
    }

    fn any_thing(&mut self) -> Symbol {
        match self.rng.below(16) {
            0 => *self
                .rng
                .choose(self.design.bosses().iter())
                .unwrap_or(&Enemy),
            1..5 => Enemy,
            5..8 => Steel,
            _ => Melamine,
        }
    }

    fn every_way(&mut self) -> [Direction; 4] {
        let way = self.any_way();
        [way, way.clockwise(), way.opposite(), way.anticlockwise()]
    }

    fn any_way(&mut self) -> Direction {
        Direction::ALL[self.rng.below(Direction::ALL.len())]
    }

    fn any(&mut self, numbers: RangeInclusive<u32>) -> u32 {
        self.rng.choose(numbers).unwrap_or_default()
    }
}
