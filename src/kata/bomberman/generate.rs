//! Random games, the same on every run.
//!
//! Moves chosen blindly would seldom kill a boss, and a blast that meets nothing shows nothing. So
//! a game is a few scenes, each of which puts its own things where they will be witnesses.

use std::ops::RangeInclusive;

use super::adapter::Move;
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::board::{Area, Cell, Direction};
use super::design::{Choice, Design};
use super::driver;
use super::plan::Plan;
use super::rules::{B2_1, B2_2, B2_3, B3_1, B4_1, B5_1, B6_1, RADIUS, SAFE_DISTANCE};
use super::unseen::Delivery::{self, Dropped, Thrown};
use crate::kata::{Search, Searched};
use crate::rng::Rng;

/// Steps 3 to 5 bring one each.
const BOSSES: [Symbol; 3] = [Bagulaa, ProtoMaxJr, ProtoMaxUnits];

pub(super) fn play(search: &mut Search, design: &Design) -> Searched {
    let count = match design.checked {
        B6_1 => 100,
        B3_1 | B4_1 => 50,
        B2_1 | B5_1 => 40,
        B2_2 | B2_3 => 10,
        _ => 8,
    };
    search.random_games(driver::play, count, |rng| {
        let mut generator = Generator {
            plan: Plan::new(design),
            rng,
            step: design.step(),
            bosses: &BOSSES[..usize::from(design.step().clamp(2, 5)) - 2],
            sights: Vec::new(),
            ruins: Vec::new(),
            aim: None,
            last_boss: None,
            is_reckless: false,
        };
        generator.game();
        generator.bring_edges_near().setup()
    })
}

struct Generator<'a> {
    plan: Plan<'a>,
    rng: &'a mut Rng,
    step: u8,
    /// Those that may be put on the board.
    bosses: &'static [Symbol],
    /// The cells to visit once the bombs of this scene have gone off.
    sights: Vec<Cell>,
    /// The cells that a blast should have cleared.
    ruins: Vec<Cell>,
    /// The way that his next move should take, if it matters.
    aim: Option<Direction>,
    last_boss: Option<Symbol>,
    /// Whether this scene may cost him his life, and so the scenes after it.
    is_reckless: bool,
}

/// The scenes.
impl<'a> Generator<'a> {
    fn game(&mut self) {
        if self.step == 1 {
            return self.cross_a_maze();
        }
        if self.step == 6 && self.rng.one_in(4) {
            return self.mix_bombs();
        }
        for odds in [8, 8, 2] {
            self.is_reckless = self.rng.one_in(odds);
            self.scene();
        }
        self.die();
    }

    fn bring_edges_near(mut self) -> Plan<'a> {
        let ([first, second, ..], gap) = (self.every_way(), self.any(0..=RADIUS));
        let count = self.rng.below(3);
        self.plan.beside(&[first, second][..count], gap, None)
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
            let way = self.any_way();
            (0..self.any(1..=3)).for_each(|_| self.plan.make(Move::Walk(way)));
        }
    }

    fn scene(&mut self) {
        let odds = if self.last_boss.is_none() { 2 } else { 4 };
        if self.step >= 3 && self.rng.one_in(odds) {
            self.hunt();
            if self.rng.one_in(2) {
                self.move_on();
            }
        }
        match (self.last_boss, self.rng.below(8)) {
            (Some(ProtoMaxJr), 1..6) | (Some(ProtoMaxUnits), 1) | (_, 0) => {
                self.face_a_ruin(2..=2);
                self.hurdle();
            }
            (Some(Bagulaa | ProtoMaxUnits), 1..6) => self.bomb(Thrown),
            (None, 1) => self.wander(),
            (None, 2) | (_, 6) if self.step >= 3 => self.bomb(Thrown),
            _ => self.bomb(Dropped),
        }
        if !self.rng.one_in(4) {
            self.move_on();
        }
    }

    /// He kills a boss and fetches its power, in such a way that he is sure to have it.
    fn hunt(&mut self) {
        let throws = self.last_boss.is_some_and(|boss| boss != ProtoMaxJr) && !self.rng.one_in(3);
        let centre = self.launch(if throws { Thrown } else { Dropped })[0];
        if centre.distance(self.plan.at) <= RADIUS {
            self.run();
        }
        self.add_a_boss(centre);
        let wall = if self.rng.one_in(4) { Steel } else { Melamine };
        let cell = self.any_cell(centre, 1..=RADIUS);
        if self.plan.put(wall, cell) && wall == Melamine {
            self.ruins.push(cell);
        }
        if self.plan.design.has(Choice::KeepsPowersThroughKills) && self.rng.one_in(2) {
            let cell = self.any_cell(centre, 1..=RADIUS);
            self.plan.put(Enemy, cell);
        }
        // Now and then he fetches it with another bomb live.
        let left_for_later = self.sights.pop_if(|_| self.rng.one_in(4));
        self.look_round();
        if let Some(grave) = left_for_later {
            let beside = grave.toward(self.way_with_room(), 1);
            self.plan.go_to(beside);
            self.launch(Dropped);
            self.visit(grave);
            self.run();
            self.surround(beside);
            self.look_round();
        }
    }

    /// A few steps among walls, with an enemy near.
    fn wander(&mut self) {
        for symbol in [self.any_wall(), self.any_wall(), self.any_obstacle()] {
            let beside = self.any_cell(self.plan.at, 1..=1);
            let cell = self.any_cell(beside, 0..=1);
            self.plan.put(symbol, cell);
        }
        for _ in 0..6 {
            let way = self.any_way();
            self.plan.make(Move::Walk(way));
        }
        self.plan.go_to(self.plan.at);
    }

    /// He walks at a wall, or tries to jump it, with or without something behind it.
    fn hurdle(&mut self) {
        let (way, wall, thing) = (self.way_with_room(), self.any_wall(), self.any_obstacle());
        let behind = self.plan.at.toward(way, 2);
        self.plan.put_ahead(wall, way, 1);
        if self.is_reckless || self.rng.one_in(8) {
            self.plan.put(thing, behind);
        }
        self.plan.keep_clear(behind);
        if self.step < 4 || self.rng.one_in(4) {
            return self.plan.make(Move::Walk(way));
        }
        self.plan.make(Move::Jump(way));
        if self.last_boss.is_some_and(|boss| boss != Bagulaa) {
            self.plan.at = behind;
        }
    }

    /// One bomb or several, what he does while they burn, and a visit to what they cleared.
    fn bomb(&mut self, delivery: Delivery) {
        let design = self.plan.design;
        self.face_a_ruin(match delivery {
            Dropped => 0..=2,
            Thrown => 1..=design.throw_distance,
        });
        let mut centres = self.launch(delivery);
        if self.step == 6 {
            for _ in 0..self.rng.below(4) {
                centres.extend(self.launch_another());
            }
        }
        // Standing still, he lets no move blur the count.
        let at = self.plan.at;
        if centres.last() != Some(&at) && self.rng.one_in(2) {
            self.plan.wait(design.throw_fuse);
        }
        if !self.is_reckless && centres.iter().any(|it| it.distance(at) <= RADIUS) {
            self.run();
        }
        self.dawdle();
        match self.rng.below(8) {
            0 | 1 => self.hurdle(),
            2 if self.is_reckless => self.wander(),
            3 if self.is_reckless => self.die(),
            4 if self.is_reckless => self.run(),
            _ => {}
        }
        for centre in centres {
            self.surround(centre);
        }
        if self.rng.one_in(8) {
            self.plan.wait(design.longest_fuse());
            self.visit_the_sights();
        } else {
            self.look_round();
        }
    }

    /// A thrown and a dropped bomb, a step apart so that the first is live even if its fuse is short.
    fn mix_bombs(&mut self) {
        self.bosses = &[Bagulaa];
        self.hunt();
        for [first, second] in [[Thrown, Dropped], [Dropped, Thrown]] {
            self.move_on();
            let mut centres = self.launch(first);
            let way = self.way_with_room();
            self.plan.walk(way, 1);
            centres.extend(self.launch(second));
            self.run();
            for centre in centres {
                self.surround(centre);
            }
            self.look_round();
        }
    }

    /// He walks into an enemy, and then tries to go on as if he had not.
    fn die(&mut self) {
        let (at, way) = (self.plan.at, self.way_with_room());
        let boss = self
            .rng
            .choose(self.bosses.iter())
            .filter(|_| !self.rng.one_in(3));
        let lair = self.plan.put_ahead(*boss.unwrap_or(&Enemy), way, 1);
        self.plan.make(Move::Walk(way));
        let throws = self.step >= 3 && self.rng.one_in(2);
        for centre in self.launch(if throws { Thrown } else { Dropped }) {
            self.surround(centre);
        }
        // He lies on his own cell, or on the enemy's.
        for cell in [at, lair] {
            self.plan.at = cell;
            self.hurdle();
        }
        self.plan.wait(self.plan.design.longest_fuse());
        self.plan.make(Move::Walk(way.opposite()));
    }
}

/// The parts that scenes share.
impl Generator<'_> {
    /// Tells where the bombs should explode.
    fn launch(&mut self, delivery: Delivery) -> Vec<Cell> {
        let way = self.way_with_room();
        match delivery {
            Dropped => {
                self.plan.make(Move::Drop);
                vec![self.plan.at]
            }
            Thrown if self.step >= 5 && self.rng.one_in(4) => self.plan.throw_two(way).to_vec(),
            Thrown => vec![self.plan.throw(way)],
        }
    }

    /// He throws from close by, and may walk out of reach before he drops.
    fn launch_another(&mut self) -> Vec<Cell> {
        let throws = self.last_boss.is_some() && self.rng.one_in(2);
        let way = self.way_with_room();
        let goes_far = !throws && self.rng.one_in(3);
        let cells = if goes_far {
            SAFE_DISTANCE
        } else {
            self.any(0..=2)
        };
        self.plan.walk(way, cells);
        self.dawdle();
        self.launch(if throws { Thrown } else { Dropped })
    }

    fn run(&mut self) {
        let way = self.way_with_room();
        self.plan.follow(self.plan.design.escape(way));
    }

    /// Lets a part of a fuse burn: often none, or what brings two bombs due together.
    fn dawdle(&mut self) {
        let (fuse, throw_fuse) = (self.plan.design.fuse, self.plan.design.throw_fuse);
        let ticks = match self.rng.below(4) {
            0 => 0,
            1 => self.any(0..=2),
            2 if throw_fuse > 0 => fuse.abs_diff(throw_fuse).saturating_sub(self.any(0..=1)),
            _ => self.any(0..=fuse - 1),
        };
        self.plan.wait(ticks);
    }

    fn look_round(&mut self) {
        self.plan.wait_until_safe();
        self.visit_the_sights();
    }

    fn visit_the_sights(&mut self) {
        for cell in std::mem::take(&mut self.sights) {
            self.visit(cell);
        }
    }

    fn visit(&mut self, cell: Cell) {
        self.plan.go_to(cell);
        let boss = self
            .plan
            .things
            .iter()
            .find(|it| it.1 == cell && it.0.is_boss());
        self.last_boss = boss.map(|it| it.0).or(self.last_boss);
    }

    /// Now and then he aims his next move at a cleared cell, from so far away.
    fn face_a_ruin(&mut self, cells: RangeInclusive<u32>) {
        let Some(&ruin) = self
            .rng
            .choose(self.ruins.iter())
            .filter(|_| self.rng.one_in(2))
        else {
            return;
        };
        let cells = self.any(cells);
        let is_unused = |cell| !self.plan.is_taken(cell) && !self.plan.lanes.contains(&cell);
        let mut ways = Direction::ALL.into_iter();
        if let Some(way) = ways.find(|&way| ruin.line(way, cells).all(is_unused)) {
            // He comes from the side, to leave room for a wall.
            let stand = ruin.toward(way, cells);
            self.plan.go_to(stand.toward(way.clockwise(), 1));
            self.plan.go_to(stand);
            self.aim = Some(way.opposite());
        }
    }

    /// Puts things in and around the reach of a bomb.
    fn surround(&mut self, centre: Cell) {
        self.sights.extend(self.rng.one_in(2).then_some(centre));
        for _ in 0..5 {
            let symbol = self.any_thing();
            let mut cell = self.any_cell(centre, 1..=SAFE_DISTANCE);
            let is_in_line = !self.rng.one_in(4);
            if !is_in_line {
                cell = self.any_cell(cell, 1..=SAFE_DISTANCE);
            }
            if self.plan.put(symbol, cell) && is_in_line && centre.distance(cell) <= RADIUS {
                self.sights.extend(self.rng.one_in(4).then_some(cell));
                self.ruins.extend((symbol != Steel).then_some(cell));
            }
        }
        if self.rng.one_in(3) {
            self.add_a_boss(centre);
        }
    }

    /// With nothing to shield it, and off the row and column if the blast goes there.
    fn add_a_boss(&mut self, centre: Cell) {
        let Some(&boss) = self.rng.choose(self.bosses.iter()) else {
            return;
        };
        let (distance, aside) = (self.any(1..=RADIUS), u32::from(self.rng.one_in(4)));
        for way in self.every_way() {
            let in_line = centre.toward(way, distance);
            let cell = Some(in_line.toward(way.clockwise(), aside))
                .filter(|&cell| self.plan.design.blast_reaches(centre, cell) == Some(true))
                .unwrap_or(in_line);
            let is_clear = centre.line(way, distance).all(|it| !self.plan.is_taken(it));
            if is_clear && self.plan.put(boss, cell) {
                centre
                    .line(way, distance)
                    .for_each(|it| self.plan.keep_clear(it));
                self.sights.extend((!self.rng.one_in(4)).then_some(centre));
                return self.sights.push(cell);
            }
        }
    }

    fn move_on(&mut self) {
        let way = self.way_with_room();
        let cell = self.plan.at.toward(way, self.any(1..=SAFE_DISTANCE + 1));
        if !self.plan.is_taken(cell) {
            self.plan.go_to(cell);
        }
    }

    /// A way in which nothing has been put or has passed, if there is one.
    fn way_with_room(&mut self) -> Direction {
        let (ways, plan) = (self.every_way(), &self.plan);
        let hindrances = |&way: &Direction| {
            let is_taken = plan.at.line(way, SAFE_DISTANCE).any(|it| plan.is_taken(it));
            (is_taken, plan.lanes.contains(&plan.at.toward(way, 1)))
        };
        let way = self
            .aim
            .take()
            .or_else(|| ways.into_iter().min_by_key(hindrances));
        way.unwrap_or(ways[0])
    }

    fn every_way(&mut self) -> [Direction; 4] {
        let way = self.any_way();
        [way, way.clockwise(), way.opposite(), way.anticlockwise()]
    }

    fn any_wall(&mut self) -> Symbol {
        if self.rng.one_in(2) { Steel } else { Melamine }
    }

    fn any_obstacle(&mut self) -> Symbol {
        if self.is_reckless {
            self.any_thing()
        } else {
            self.any_wall()
        }
    }

    fn any_thing(&mut self) -> Symbol {
        match self.rng.below(12) {
            0 => *self.rng.choose(self.bosses.iter()).unwrap_or(&Enemy),
            1..5 => Enemy,
            5..8 => Melamine,
            _ => self.any_wall(),
        }
    }

    fn any_way(&mut self) -> Direction {
        Direction::ALL[self.rng.below(Direction::ALL.len())]
    }

    /// In line with another.
    fn any_cell(&mut self, from: Cell, distances: RangeInclusive<u32>) -> Cell {
        from.toward(self.any_way(), self.any(distances))
    }

    fn any(&mut self, numbers: RangeInclusive<u32>) -> u32 {
        self.rng.choose(numbers).unwrap_or_default()
    }
}
