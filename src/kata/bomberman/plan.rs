//! Draws up a board together with what he is to do on it.
//!
//! A plan is only a hope, and the referee never relies on it: he may die on the way.

use std::sync::Arc;

use super::adapter::Move;
use super::board::{Area, Cell, Direction, Symbol, Thing};
use super::design::Design;
use super::driver::{Order, Outcome, Setup};
use super::messages::wrong_thing;
use super::rules::{RADIUS, SAFE_DISTANCE, TICKS_OF_FLAME};
use crate::kata::text::Text;
use crate::kata::{Breach, Rule, Search, Searched};

/// So many cells one way, and then so many another.
pub(super) type Route = [(Direction, u32); 2];

/// What examples are written in. Each is turned to the way that the plan faces.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Walk(Direction, u32),
    /// So many walks that should get him nowhere.
    Bump(Direction, u32),
    Drop,
    Throw(Direction),
    ThrowTwo(Direction),
    Jump(Direction),
    Ticks(u32),
    /// Waits until every bomb has gone off and its flames are out.
    Wait,
    /// Gets away from the bomb that he has dropped, and waits.
    Run(Direction),
    /// Drops a bomb, runs, waits and comes back.
    Bomb(Direction),
    /// Gets away from the bomb that he has thrown this way, waits and comes back.
    Cover(Direction),
    /// Bombs these enemies, who stand in a row beside him, walks over their cells and comes back.
    Hunt(&'static [Symbol], Direction),
    /// Kills this enemy with a bomb thrown up, and walks onto its cell.
    HuntByThrowing(Symbol),
    /// Puts something so many cells from him.
    Put(Symbol, Direction, u32),
    /// Puts a wall on the farthest cell that a bomb thrown this way reaches.
    Target(Direction),
    /// Puts things around the last bomb, which is drawn as `*`. A word is a row.
    Draw(&'static str),
    /// Puts an enemy on every cell within the last bomb's reach and just beyond.
    Crowd,
    /// Makes room for a bomb that may be thrown any way from here.
    Room,
}

#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub(super) design: &'a Design,
    /// Where he should be by now.
    pub(super) at: Cell,
    /// The way that an action calls up.
    pub(super) facing: Direction,
    /// Where his last bomb should explode.
    pub(super) bomb: Cell,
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
            facing: Direction::Up,
            bomb: Cell::START,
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

    /// The cell of the last thing that was put.
    pub(super) fn last_put(&self) -> Cell {
        self.things.last().map_or(Cell::START, |it| it.1)
    }

    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.things.iter().any(|&(_, at)| at == cell)
    }

    pub(super) fn keep_clear(&mut self, cell: Cell) {
        self.lanes.push(cell);
        self.area = self.area.with(Area::around(cell, SAFE_DISTANCE));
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

    pub(super) fn go_to(&mut self, cell: Cell) {
        while let [Some(way), _] | [_, Some(way)] = self.at.ways_to(cell) {
            self.at = self.at.toward(way, 1);
            self.keep_clear(self.at);
        }
        self.orders.push(Order::GoTo(cell));
    }

    pub(super) fn follow(&mut self, route: Route) {
        for (way, cells) in route.into_iter().filter(|it| it.1 > 0) {
            self.go_to(self.at.toward(way, cells));
        }
    }

    pub(super) fn then(mut self, actions: &[Action]) -> Self {
        self.add(actions);
        self
    }

    pub(super) fn add(&mut self, actions: &[Action]) {
        for &action in actions {
            self.add_one(action);
        }
    }

    fn add_one(&mut self, action: Action) {
        let (design, at, facing) = (self.design, self.at, self.facing);
        let turned = |way: Direction| way.seen_facing(facing);
        match action {
            Action::Walk(way, cells) => self.follow([(turned(way), cells), (way, 0)]),
            Action::Bump(way, times) => (0..times).for_each(|_| self.make(Move::Walk(turned(way)))),
            Action::Drop => {
                self.make(Move::Drop);
                self.bomb = at;
            }
            Action::Throw(way) => self.throw(Move::Throw(turned(way)), &[turned(way)]),
            Action::ThrowTwo(way) => {
                let way = turned(way);
                self.throw(Move::ThrowTwo(way), &[way.opposite(), way]);
            }
            Action::Jump(way) => {
                self.make(Move::Jump(turned(way)));
                self.at = at.toward(turned(way), 2);
                self.keep_clear(self.at);
            }
            Action::Ticks(ticks) => self.orders.push(Order::Wait(ticks)),
            Action::Wait => self.add(&[Action::Ticks(design.longest_fuse() + TICKS_OF_FLAME)]),
            Action::Run(way) => {
                self.follow(design.escape(turned(way)));
                self.add(&[Action::Wait]);
            }
            Action::Bomb(way) => {
                self.add(&[Action::Drop]);
                self.there_and_back(design.escape(turned(way)));
            }
            Action::Cover(way) => self.there_and_back(design.cover(turned(way))),
            Action::Hunt([], _) => {}
            Action::Hunt(enemies, side) => {
                for (cells, &enemy) in (1..).zip(enemies) {
                    self.add(&[Action::Put(enemy, side, cells)]);
                }
                self.add(&[Action::Bomb(side.opposite())]);
                self.go_to(self.last_put());
                self.go_to(at);
            }
            Action::HuntByThrowing(enemy) => {
                let (way, cells) = (Direction::Up, design.throw_distance + 1);
                self.add(&[Action::Put(enemy, way, cells), Action::Throw(way)]);
                self.add(&[Action::Cover(way), Action::Walk(way, cells)]);
            }
            Action::Put(symbol, way, cells) => _ = self.put(symbol, at.toward(turned(way), cells)),
            Action::Target(way) => {
                let edge = design.throw_distance + RADIUS;
                self.add(&[Action::Put(Symbol::Melamine, way, edge)]);
            }
            Action::Draw(drawing) => self.draw(drawing),
            Action::Crowd => {
                let cells = Area::around(self.bomb, SAFE_DISTANCE).cells();
                cells.for_each(|cell| _ = self.put(Symbol::Enemy, cell));
            }
            Action::Room => {
                let room = Area::around(at, design.throw_distance + SAFE_DISTANCE);
                self.area = self.area.with(room);
            }
        }
    }

    fn throw(&mut self, next: Move, ways: &[Direction]) {
        self.make(next);
        for &way in ways {
            for cell in self.at.line(way, self.design.throw_distance) {
                self.keep_clear(cell);
                self.bomb = cell;
            }
        }
    }

    fn there_and_back(&mut self, route @ [first, second]: Route) {
        self.follow(route);
        self.add(&[Action::Wait]);
        self.follow([second, first].map(|(way, cells)| (way.opposite(), cells)));
    }

    fn draw(&mut self, drawing: &str) {
        let (up, left) = (self.facing, self.facing.anticlockwise());
        let rows = || (0..).zip(drawing.split(' '));
        let cells = || rows().flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |it| (y, it)));
        let (rows_above, (columns_before, _)) =
            cells().find(|it| it.1.1 == b'*').unwrap_or_default();
        let corner = self
            .bomb
            .toward(up, rows_above)
            .toward(left, columns_before);
        for (y, (x, byte)) in cells() {
            let symbols = [Symbol::Steel, Symbol::Melamine, Symbol::Enemy];
            if let Some(symbol) = symbols.into_iter().find(|&it| it as u8 == byte) {
                self.put(
                    symbol,
                    corner.toward(up.opposite(), y).toward(left.opposite(), x),
                );
            }
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let around_things = self.things.iter().map(|it| Area::around(it.1, 1));
        let mut area = around_things.fold(self.area, Area::with);
        for &(side, gap) in &self.edges {
            let room = self.lanes.iter().map(|&cell| area.room(cell, side)).min();
            area = area.trimmed(side, room.unwrap_or_default().saturating_sub(gap));
        }
        let is_cut = |side| usize::from(self.edges.iter().any(|edge| edge.0 == side));
        let bystander = Cell {
            x: [area.left, area.right][is_cut(Direction::Left)],
            y: [area.top, area.bottom][is_cut(Direction::Up)],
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
        }
    }

    /// Has the referee judge it, and tells how it ended.
    pub(super) fn play(&self, search: &Search) -> Searched<Outcome> {
        search.example(self.setup(), self.orders.clone())
    }

    /// Whether he lives, and ends where the plan would have him.
    pub(super) fn gets_there(&self, search: &Search) -> Searched<bool> {
        Ok(self.play(search)?.him == Some(self.at))
    }

    /// Fails for a thing that stands, or does not, though the referee could not tell that it is wrong.
    pub(super) fn fail_for(
        &self,
        search: &Search,
        (rule, cell): (Rule, Cell),
        stands: bool,
        why: &Text,
    ) -> Searched {
        let thing = self.things.iter().find(|it| it.1 == cell);
        let thing = thing.map_or((Symbol::Melamine, cell), |it| *it);
        let breach = wrong_thing(rule, self.setup().area, thing, stands, why);
        self.fail(search, breach)
    }

    /// Fails for what the referee cannot see in one game, and tells this one whole.
    pub(super) fn fail<T>(&self, search: &Search, breach: Box<Breach>) -> Searched<T> {
        self.play(search)?;
        search.fail(self.design.after_earlier_rules(breach))
    }
}
