//! Draws a board together with what he is to do on it.
//!
//! Moves chosen blindly would seldom kill a boss, and a blast that meets nothing shows nothing. So
//! a plan is a few scenes, each of which puts its own things where they will be witnesses. It is
//! only a hope: the referee never relies on it.

mod parts;
mod scenes;

use std::ops::RangeInclusive;

use super::terms::{Step, Terms};
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::Delivery::{Dropped, Thrown};
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::SAFE_DISTANCE;
use crate::kata::bomberman::symbol::Symbol::{
    self, Bagulaa, Empty, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel,
};
use crate::kata::bomberman::symbol::Thing;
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
    let mut planner = Planner::new(terms, dice, bosses_of(terms.step));
    for scenes_left in (0..3).rev() {
        planner.is_reckless = planner.dice.one_in(if scenes_left == 0 { 2 } else { 8 });
        planner.scene();
    }
    planner.die();
    planner.plan
}

/// A plan with a thrown and a dropped bomb live at once, which the others seldom have.
pub(super) fn draw_mixed_bombs(terms: &Terms, dice: &mut Dice) -> Plan {
    let mut planner = Planner::new(terms, dice, &[Bagulaa]);
    planner.hunt();
    for deliveries in [[Thrown, Dropped], [Dropped, Thrown]] {
        planner.move_on();
        planner.one_after_the_other(deliveries);
    }
    planner.plan
}

fn bosses_of(step: Step) -> &'static [Symbol] {
    match step {
        Step::Walking | Step::Bombs => &[],
        Step::Throwing => &[Bagulaa],
        Step::Jumping => &[Bagulaa, ProtoMaxJr],
        Step::Units | Step::Several => &[Bagulaa, ProtoMaxJr, ProtoMaxUnits],
    }
}

struct Planner<'a> {
    terms: &'a Terms,
    dice: &'a mut Dice,
    /// Those that may be put on the board.
    bosses: &'static [Symbol],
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
    last_boss: Option<Symbol>,
    /// Whether this scene may cost him his life, and so the scenes after it.
    is_reckless: bool,
}

impl<'a> Planner<'a> {
    fn new(terms: &'a Terms, dice: &'a mut Dice, bosses: &'static [Symbol]) -> Self {
        Self {
            terms,
            dice,
            bosses,
            plan: Plan::default(),
            at: Offset::START,
            lanes: vec![Offset::START],
            sights: Vec::new(),
            ruins: Vec::new(),
            aim: None,
            last_boss: None,
            is_reckless: false,
        }
    }

    fn wait(&mut self, ticks: u32) {
        self.plan.orders.push(Order::Wait(ticks));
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
    fn put(&mut self, symbol: Symbol, cell: Offset) -> bool {
        let fits = symbol == Empty || !self.is_taken(cell) && !self.lanes.contains(&cell);
        if fits {
            self.plan.things.push((symbol, cell));
        }
        fits
    }

    fn is_taken(&self, cell: Offset) -> bool {
        let mut things = self.plan.things.iter();
        things.any(|&(symbol, at)| at == cell && symbol != Empty)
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

    fn any_wall(&mut self) -> Symbol {
        if self.terms.step == Step::Walking || self.dice.one_in(2) {
            Steel
        } else {
            Melamine
        }
    }

    fn any_obstacle(&mut self) -> Symbol {
        if self.is_reckless {
            self.any_thing()
        } else {
            self.any_wall()
        }
    }

    fn any_thing(&mut self) -> Symbol {
        match self.dice.below(12) {
            0 => self.dice.pick(self.bosses).copied().unwrap_or(Enemy),
            1..5 => Enemy,
            5..8 if self.terms.step > Step::Walking => Melamine,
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
