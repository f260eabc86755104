//! Draws up a board together with what he is to do on it.
//!
//! A plan is only a hope, and the referee never relies on it: he may die on the way.

use std::sync::Arc;

use super::adapter::Move;
use super::board::{Area, Cell, Direction, Symbol, Thing};
use super::design::Design;
use super::driver::{self, Order, Outcome, Setup};
use super::rules::{RADIUS, SAFE_DISTANCE, TICKS_OF_FLAME};
use crate::kata::{Breach, Search, Searched};

/// So many cells one way, and then so many another.
pub(super) type Route = [(Direction, u32); 2];

#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub(super) design: &'a Design,
    /// Where he should be by now.
    pub(super) at: Cell,
    pub(super) things: Vec<Thing>,
    pub(super) orders: Vec<Order>,
    /// The cells that he or a bomb will cross, on which nothing more is put.
    pub(super) lanes: Vec<Cell>,
    /// Holds every lane, with room for a blast around it.
    area: Area,
    /// The sides on which the board ends early, each with the cells that are left beyond the lanes.
    edges: Vec<(Direction, u32)>,
    /// What stands along the sides opposite those, where a blast that wraps round would come in.
    lining: Option<Symbol>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(design: &'a Design) -> Self {
        Self {
            design,
            at: Cell::START,
            things: Vec::new(),
            orders: Vec::new(),
            lanes: vec![Cell::START],
            area: Area::around(Cell::START, SAFE_DISTANCE),
            edges: Vec::new(),
            lining: None,
        }
    }

    /// Whether the cell was to be had.
    pub(super) fn put(&mut self, symbol: Symbol, cell: Cell) -> bool {
        let fits = !self.is_taken(cell) && !self.lanes.contains(&cell);
        if fits {
            self.things.push((symbol, cell));
        }
        fits
    }

    /// Puts something so many cells from him, and tells where.
    pub(super) fn put_ahead(&mut self, symbol: Symbol, way: Direction, cells: u32) -> Cell {
        let cell = self.at.toward(way, cells);
        self.put(symbol, cell);
        cell
    }

    /// Puts a wall on the farthest cell that a bomb thrown this way reaches.
    pub(super) fn put_a_target(&mut self, way: Direction) -> Cell {
        self.put_ahead(Symbol::Melamine, way, self.design.throw_distance + RADIUS)
    }

    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.things.iter().any(|&(_, at)| at == cell)
    }

    pub(super) fn keep_clear(&mut self, cell: Cell) {
        self.lanes.push(cell);
        self.area = self.area.with(Area::around(cell, SAFE_DISTANCE));
    }

    /// For a bomb that may be thrown any way from here.
    pub(super) fn make_room(&mut self) {
        let cells = self.design.throw_distance + SAFE_DISTANCE;
        self.area = self.area.with(Area::around(self.at, cells));
    }

    /// Ends the board so near the lanes, on one side or on two that meet. What lies beyond is left out.
    pub(super) fn beside(mut self, edges: &[Direction], gap: u32, lining: Option<Symbol>) -> Self {
        self.edges = edges.iter().map(|&side| (side, gap)).collect();
        self.lining = lining;
        self
    }

    pub(super) fn make(&mut self, next: Move) {
        self.orders.push(Order::Make(next));
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        self.orders.push(Order::Wait(ticks));
    }

    pub(super) fn wait_until_safe(&mut self) {
        self.wait(self.design.longest_fuse() + TICKS_OF_FLAME);
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        while let [Some(way), _] | [_, Some(way)] = self.at.ways_to(cell) {
            self.at = self.at.toward(way, 1);
            self.keep_clear(self.at);
        }
        self.orders.push(Order::GoTo(cell));
    }

    pub(super) fn walk(&mut self, way: Direction, cells: u32) {
        if cells > 0 {
            self.go_to(self.at.toward(way, cells));
        }
    }

    pub(super) fn follow(&mut self, route: Route) {
        for (way, cells) in route {
            self.walk(way, cells);
        }
    }

    /// Follows a route, lets the bombs go off and their flames die down, and comes back.
    pub(super) fn take_cover(&mut self, route @ [first, second]: Route) {
        self.follow(route);
        self.wait_until_safe();
        self.follow([second, first].map(|(way, cells)| (way.opposite(), cells)));
    }

    /// Drops a bomb, and sees it off from a safe place.
    pub(super) fn bomb(&mut self, escape: Direction) {
        self.make(Move::Drop);
        self.take_cover(self.design.escape(escape));
    }

    /// Tells where the bomb should land.
    pub(super) fn throw(&mut self, way: Direction) -> Cell {
        self.make(Move::Throw(way));
        self.keep_the_flight_clear(way)
    }

    pub(super) fn throw_two(&mut self, way: Direction) -> [Cell; 2] {
        self.make(Move::ThrowTwo(way));
        [way, way.opposite()].map(|way| self.keep_the_flight_clear(way))
    }

    fn keep_the_flight_clear(&mut self, way: Direction) -> Cell {
        let distance = self.design.throw_distance;
        self.at
            .line(way, distance)
            .for_each(|it| self.keep_clear(it));
        self.at.toward(way, distance)
    }

    /// Throws at a target from a safe place, and tells where the target is.
    pub(super) fn throw_at_a_target(&mut self, way: Direction) -> Cell {
        let target = self.put_a_target(way);
        self.throw(way);
        self.take_cover(self.design.cover(way));
        target
    }

    /// Walks up to a wall that is out of the reach of a bomb dropped here, and tries to jump it.
    pub(super) fn jump_a_wall(&mut self, wall: Symbol, way: Direction) {
        self.walk(way, RADIUS);
        self.put_ahead(wall, way, 1);
        self.make(Move::Jump(way));
        self.at = self.at.toward(way, 2);
        self.keep_clear(self.at);
    }

    /// Kills with one bomb these enemies, who stand in a row beside him. Then he walks over their
    /// cells, so that he has whatever they leave, and comes back.
    pub(super) fn hunt(&mut self, enemies: &[Symbol], side: Direction) {
        if enemies.is_empty() {
            return;
        }
        let (start, mut last) = (self.at, self.at);
        for (cells, &enemy) in (1..).zip(enemies) {
            last = self.put_ahead(enemy, side, cells);
        }
        self.bomb(side.opposite());
        self.go_to(last);
        self.go_to(start);
    }

    /// The same, with a bomb for each. He ends below the start, with the rows on either side clear.
    pub(super) fn hunt_in_turn(&mut self, [first, second]: [Symbol; 2]) {
        self.hunt(&[first], Direction::Up);
        self.walk(Direction::Down, 2 * SAFE_DISTANCE);
        self.hunt(&[second], Direction::Down);
    }

    pub(super) fn setup(&self) -> Setup {
        let around_things = self.things.iter().map(|it| Area::around(it.1, 1));
        let mut area = around_things.fold(self.area, Area::with);
        for &(side, gap) in &self.edges {
            let room = self.lanes.iter().map(|&cell| area.room(cell, side)).min();
            area = area.trimmed(side, room.unwrap_or_default().saturating_sub(gap));
        }
        let is_cut = |side| self.edges.iter().any(|edge| edge.0 == side);
        let bystander = Cell {
            x: if is_cut(Direction::Left) {
                area.right
            } else {
                area.left
            },
            y: if is_cut(Direction::Up) {
                area.bottom
            } else {
                area.top
            },
        };
        let mut things = self.things.clone();
        things.retain(|&(_, cell)| area.contains(cell));
        if let Some(symbol) = self.lining {
            let is_opposite = |cell| {
                self.edges
                    .iter()
                    .any(|it| area.room(cell, it.0.opposite()) == 0)
            };
            let lined = area
                .cells()
                .filter(|&it| is_opposite(it) && it != bystander);
            things.extend(lined.map(|cell| (symbol, cell)));
        }
        Setup {
            design: Arc::new(self.design.clone()),
            area,
            bystander,
            things,
            orders: self.orders.clone(),
        }
    }

    /// Has the referee judge it.
    pub(super) fn play(&self, search: &mut Search) -> Searched {
        search.example(driver::play, self.setup(), self.orders.clone())
    }

    /// The same, and tells how it ended.
    pub(super) fn try_out(&self, search: &mut Search) -> Searched<Outcome> {
        let setup = self.setup();
        if let Ok(outcome) = search.ask(move |log| Ok(driver::play_as_planned(log, &setup)))? {
            return Ok(outcome);
        }
        // As an example it is shrunk. A game with chance of its own may pass this time.
        self.play(search)?;
        let setup = self.setup();
        search.ask(move |log| driver::play_as_planned(log, &setup))
    }

    /// Fails for what the referee cannot see in one game, and tells this one whole.
    pub(super) fn fail<T>(&self, search: &mut Search, breach: Box<Breach>) -> Searched<T> {
        let (setup, breach) = (self.setup(), self.design.after_earlier_rules(breach));
        search.ask(move |log| driver::play_as_planned(log, &setup).and(Err(breach.clone())))
    }
}
