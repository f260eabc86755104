//! Draws a board together with what he is to do on it.
//!
//! Moves chosen blindly would seldom kill a boss, and a blast that meets nothing shows nothing. So
//! a plan is a few scenes, each of which puts its own things where they will be witnesses. It is
//! only a hope: the referee never relies on it.

use std::ops::RangeInclusive;

use super::terms::{Habit, Step, Terms};
use crate::kata::bomberman::board::{
    BAGULAA, EMPTY, ENEMY, MELAMINE, PROTO_MAX_JR, PROTO_MAX_UNITS, STEEL, Thing,
};
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::{Delivery, Move};
use crate::kata::bomberman::trial::{RADIUS, SAFE_DISTANCE, TICKS_OF_FLAME};
use crate::kata::dice::Dice;

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub(super) things: Vec<Thing>,
    pub(super) orders: Vec<Order>,
}

/// Orders still make sense when shrinking takes others away, as single steps would not.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Make(Move),
    GoTo(Offset),
    Wait(u32),
}

pub(super) fn draw(terms: &Terms, dice: &mut Dice) -> Plan {
    let mut planner = Planner {
        terms,
        dice,
        plan: Plan::default(),
        at: Offset::START,
        lanes: vec![Offset::START],
        sights: Vec::new(),
        ruins: Vec::new(),
        aim: None,
        last_boss: None,
        is_reckless: false,
    };
    for scenes_left in (0..3).rev() {
        planner.is_reckless = planner.dice.one_in(if scenes_left == 0 { 2 } else { 8 });
        planner.scene();
    }
    planner.die();
    planner.plan
}

struct Planner<'a> {
    terms: &'a Terms,
    dice: &'a mut Dice,
    plan: Plan,
    /// Where he should be by now.
    at: Offset,
    /// The cells that he or a bomb will cross, on which nothing more is put.
    lanes: Vec<Offset>,
    /// The cells to visit once the bombs of this scene have gone off.
    sights: Vec<Offset>,
    /// The cells that a blast should have cleared.
    ruins: Vec<Offset>,
    /// The way that his next move should take, if it matters.
    aim: Option<Direction>,
    last_boss: Option<char>,
    /// Whether this scene may cost him his life, and so the scenes after it.
    is_reckless: bool,
}

impl Planner<'_> {
    fn scene(&mut self) {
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
            (Some(PROTO_MAX_JR), 1..6) | (Some(PROTO_MAX_UNITS), 1) | (_, 0) => {
                self.face_a_ruin(2..=2);
                self.hurdle();
            }
            (Some(BAGULAA | PROTO_MAX_UNITS), 1..6) => self.bomb(Delivery::Thrown),
            (None, 1) => self.wander(),
            (None, 2) | (_, 6) if step >= Step::Throwing => self.bomb(Delivery::Thrown),
            _ => self.bomb(Delivery::Dropped),
        }
        if !self.dice.one_in(4) {
            self.move_on();
        }
    }

    /// He kills a boss and fetches its power, in such a way that he is sure to have it.
    fn hunt(&mut self) {
        let throws =
            self.last_boss.is_some_and(|boss| boss != PROTO_MAX_JR) && !self.dice.one_in(3);
        let centre = self.launch(if throws {
            Delivery::Thrown
        } else {
            Delivery::Dropped
        })[0];
        if centre.distance(self.at) <= RADIUS {
            self.run();
        }
        self.add_a_boss(centre);
        let wall = if self.dice.one_in(4) { STEEL } else { MELAMINE };
        let cell = centre + self.any_offset(1..=RADIUS);
        if self.put(wall, cell) && wall == MELAMINE {
            self.ruins.push(cell);
        }
        if self.terms.has(Habit::KeepsPowersThroughKills) && self.dice.one_in(2) {
            let cell = centre + self.any_offset(1..=RADIUS);
            self.put(ENEMY, cell);
        }
        // Now and then he fetches it with another bomb live.
        let errand = if self.dice.one_in(4) {
            self.sights.pop()
        } else {
            None
        };
        self.look_round(TICKS_OF_FLAME + 1);
        if let Some(grave) = errand {
            let beside = grave + self.way_with_room().by(1);
            self.go_to(beside);
            self.launch(Delivery::Dropped);
            self.visit(grave);
            self.run();
            self.surround(beside);
            self.look_round(TICKS_OF_FLAME + 1);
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
        if jumps && self.last_boss.is_some_and(|boss| boss != BAGULAA) {
            self.at = behind;
        }
    }

    /// One bomb or several, what he does while they burn, and a visit to what they cleared.
    fn bomb(&mut self, delivery: Delivery) {
        self.face_a_ruin(match delivery {
            Delivery::Dropped => 0..=2,
            Delivery::Thrown => 1..=self.terms.throw_distance,
        });
        let mut centres = self.launch(delivery);
        let company = if self.terms.step == Step::Several {
            self.dice.below(4)
        } else {
            0
        };
        for _ in 0..company {
            let throws = self.last_boss.is_some() && self.dice.one_in(2);
            let (way, cells) = (
                self.way_with_room(),
                [0, 1, 2, 0, SAFE_DISTANCE, SAFE_DISTANCE],
            );
            let cells = cells[self.dice.below(if throws { 3 } else { 6 })];
            self.go_to(self.at + way.by(cells));
            self.dawdle();
            centres.extend(self.launch(if throws {
                Delivery::Thrown
            } else {
                Delivery::Dropped
            }));
        }
        // Standing still, he lets no move blur the count.
        if centres.last() != Some(&self.at) && self.dice.one_in(2) {
            self.plan.orders.push(Order::Wait(self.terms.throw_fuse));
        }
        if centres
            .iter()
            .any(|centre| centre.distance(self.at) <= RADIUS)
            && !self.is_reckless
        {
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
        self.look_round(if is_impatient { 0 } else { TICKS_OF_FLAME + 1 });
    }

    /// He waits for the bombs and for so many ticks of flames, and visits the sights.
    fn look_round(&mut self, flames: u32) {
        self.plan
            .orders
            .push(Order::Wait(self.terms.longest_fuse() + flames));
        for cell in std::mem::take(&mut self.sights) {
            self.visit(cell);
        }
    }

    fn visit(&mut self, cell: Offset) {
        self.go_to(cell);
        let things = &self.plan.things;
        let boss = self
            .bosses()
            .iter()
            .find(|&&boss| things.contains(&(boss, cell)));
        self.last_boss = boss.copied().or(self.last_boss);
    }

    /// Now and then he aims his next move at a cleared cell, from so far away.
    fn face_a_ruin(&mut self, cells: RangeInclusive<u32>) {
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

    /// Tells where the bombs should explode.
    fn launch(&mut self, delivery: Delivery) -> Vec<Offset> {
        let (from, way) = (self.at, self.way_with_room());
        self.put(EMPTY, from);
        let (next, ways) = match delivery {
            Delivery::Dropped => {
                self.make(Move::Drop);
                return vec![from];
            }
            _ if self.terms.step >= Step::Units && self.dice.one_in(4) => {
                (Move::ThrowTwo(way), vec![way, way.opposite()])
            }
            Delivery::Thrown => (Move::Throw(way), vec![way]),
        };
        self.make(next);
        let land = |way: Direction| {
            let landing = from + way.by(self.terms.throw_distance);
            self.put(EMPTY, landing);
            self.lanes.extend(from.line(way, self.terms.throw_distance));
            landing
        };
        ways.into_iter().map(land).collect()
    }

    fn run(&mut self) {
        let way = self.way_with_room();
        self.go_to(if self.terms.has(Habit::TurnsACorner) {
            self.at + way.by(1) + way.clockwise().by(1)
        } else {
            self.at + way.by(SAFE_DISTANCE)
        });
    }

    /// Lets a part of a fuse burn: often none, or what brings two bombs due together.
    fn dawdle(&mut self) {
        let Terms {
            fuse, throw_fuse, ..
        } = *self.terms;
        let ticks = match self.dice.below(4) {
            0 => 0,
            1 => self.any(0..=2),
            2 if throw_fuse > 0 => fuse.abs_diff(throw_fuse).saturating_sub(self.any(0..=1)),
            _ => self.any(0..=fuse - 1),
        };
        self.plan.orders.push(Order::Wait(ticks));
    }

    /// Puts things in and around the reach of a bomb.
    fn surround(&mut self, centre: Offset) {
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
                self.ruins.extend((symbol != STEEL).then_some(cell));
            }
        }
        if self.dice.one_in(3) {
            self.add_a_boss(centre);
        }
    }

    /// With nothing to shield it.
    fn add_a_boss(&mut self, centre: Offset) {
        let Some(&boss) = self.dice.pick(self.bosses()) else {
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

    /// He walks into an enemy, and then tries to go on as if he had not.
    fn die(&mut self) {
        let way = self.way_with_room();
        let enemy = self
            .dice
            .pick(self.bosses())
            .filter(|_| !self.dice.one_in(3));
        self.put(enemy.copied().unwrap_or(ENEMY), self.at + way.by(1));
        self.make(Move::Walk(way));
        if self.terms.step > Step::Walking {
            let throws = self.terms.step > Step::Bombs && self.dice.one_in(2);
            for centre in self.launch(if throws {
                Delivery::Thrown
            } else {
                Delivery::Dropped
            }) {
                self.surround(centre);
            }
        }
        // He lies on his own cell, or on the enemy's.
        for cell in [self.at, self.at + way.by(1)] {
            self.at = cell;
            self.hurdle();
        }
        if self.terms.step > Step::Walking {
            self.plan
                .orders
                .push(Order::Wait(self.terms.longest_fuse()));
        }
    }

    fn move_on(&mut self) {
        let way = self.way_with_room();
        let cell = self.at + way.by(self.any(1..=SAFE_DISTANCE + 1));
        if !self.is_taken(cell) {
            self.go_to(cell);
        }
    }

    fn make(&mut self, next: Move) {
        self.plan.orders.push(Order::Make(next));
    }

    fn go_to(&mut self, cell: Offset) {
        while let Some(way) = self.at.ways_to(cell).next() {
            self.at = self.at + way.by(1);
            self.lanes.push(self.at);
        }
        self.plan.orders.push(Order::GoTo(cell));
    }

    /// Whether the cell was to be had.
    fn put(&mut self, symbol: char, cell: Offset) -> bool {
        let fits = symbol == EMPTY || !self.is_taken(cell) && !self.lanes.contains(&cell);
        if fits {
            self.plan.things.push((symbol, cell));
        }
        fits
    }

    fn is_taken(&self, cell: Offset) -> bool {
        let mut things = self.plan.things.iter();
        things.any(|&(symbol, at)| at == cell && symbol != EMPTY)
    }

    /// A way in which nothing has been put or has passed, if there is one.
    fn way_with_room(&mut self) -> Direction {
        if let Some(way) = self.aim.take() {
            return way;
        }
        let ways = self.every_way();
        let hindrances = |&way: &Direction| {
            let taken = self
                .at
                .line(way, SAFE_DISTANCE)
                .any(|cell| self.is_taken(cell));
            (taken, self.lanes.contains(&(self.at + way.by(1))))
        };
        ways.into_iter().min_by_key(hindrances).unwrap_or(ways[0])
    }

    fn every_way(&mut self) -> [Direction; 4] {
        let first = self.any_way();
        [
            first,
            first.clockwise(),
            first.opposite(),
            first.opposite().clockwise(),
        ]
    }

    fn bosses(&self) -> &'static [char] {
        match self.terms.step {
            Step::Walking | Step::Bombs => &[],
            Step::Throwing => &[BAGULAA],
            Step::Jumping => &[BAGULAA, PROTO_MAX_JR],
            Step::Units | Step::Several => &[BAGULAA, PROTO_MAX_JR, PROTO_MAX_UNITS],
        }
    }

    fn any_wall(&mut self) -> char {
        if self.terms.step == Step::Walking || self.dice.one_in(2) {
            STEEL
        } else {
            MELAMINE
        }
    }

    fn any_obstacle(&mut self) -> char {
        if self.is_reckless {
            self.any_thing()
        } else {
            self.any_wall()
        }
    }

    fn any_thing(&mut self) -> char {
        match self.dice.below(12) {
            0 => self.dice.pick(self.bosses()).copied().unwrap_or(ENEMY),
            1..5 => ENEMY,
            5..8 if self.terms.step > Step::Walking => MELAMINE,
            _ => self.any_wall(),
        }
    }

    fn any_way(&mut self) -> Direction {
        Direction::ALL[self.dice.below(Direction::ALL.len())]
    }

    fn any_offset(&mut self, cells: RangeInclusive<u32>) -> Offset {
        self.any_way().by(self.any(cells))
    }

    fn any(&mut self, mut numbers: RangeInclusive<u32>) -> u32 {
        let index = self.dice.below(numbers.clone().count());
        numbers.nth(index).unwrap_or_default()
    }
}
