//! Plays one game: turns orders into moves, and notes each, makes it, looks, and has it judged.

use std::sync::Arc;

use super::adapter::{Game, Move};
use super::board::{Area, Board, Cell, Direction, Symbol, Thing};
use super::design::Design;
use super::messages::{Note, death_of};
use super::referee::{Expected, Referee, View};
use crate::kata::{self, Log, Script, Verdict, refusable};
use crate::position::Position;

/// No board has fewer rows or columns.
const SMALLEST_SIDE: u16 = 5;

/// Orders still make sense when shrinking takes others away, as single steps would not.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Make(Move),
    GoTo(Cell),
    Wait(u32),
}

#[derive(Clone)]
pub(super) struct Setup {
    pub(super) design: Arc<Design>,
    pub(super) area: Area,
    /// An enemy in a corner who takes no part. He is there for the games that end when none is left.
    pub(super) bystander: Cell,
    pub(super) things: Vec<Thing>,
}

impl kata::Setup for Setup {
    type Move = Order;
    type Outcome = Outcome;

    fn play(&self, log: &Log, script: &mut Script<Order>) -> Verdict<Outcome> {
        let mut things = [&self.things[..], &[(Symbol::Enemy, self.bystander)]].concat();
        things.sort_by_key(|(_, cell)| (cell.y, cell.x));
        let board = Board::new(self.area, &things);
        log.note(Note::NewGame(board.clone()));

        let mut verdict = Ok(Outcome::default());
        (self.design.adapter.lend_a_game)(&board, &mut |game| {
            let place = |&(symbol, cell): &Thing| (symbol, self.area.position(cell));
            let driver = Driver {
                log,
                game,
                questions: things.iter().map(place).collect(),
                referee: Referee::new(&self.design, board.clone(), &things, self.bystander),
                last_noted: None,
                orders_done: 0,
                fallen: Vec::new(),
            };
            verdict = driver.follow(script);
        });
        verdict.map_err(|breach| self.design.after_earlier_rules(breach))
    }

    fn simpler(&self) -> Vec<Self> {
        let without = |indices: std::ops::Range<usize>| {
            let mut simpler = self.clone();
            simpler.things.drain(indices);
            simpler
        };
        let count = self.things.len();
        let halves = [0..count / 2, count / 2..count].into_iter();
        let parts = halves
            .filter(|_| count > 4)
            .chain((0..count).map(|it| it..it + 1));
        let cuts = [4, 1].map(|cells| Direction::ALL.map(|side| self.trimmed(side, cells)));
        let smaller = cuts.into_iter().flatten().flatten();
        parts.map(without).chain(smaller).collect()
    }

    fn simpler_moves(order: &Order) -> Vec<Order> {
        match *order {
            Order::Wait(ticks @ 2..) => vec![Order::Wait(ticks / 2), Order::Wait(ticks - 1)],
            _ => Vec::new(),
        }
    }
}

impl Setup {
    /// It brings the edge up to nothing, so that no failure seems to turn on an edge that does not.
    fn trimmed(&self, side: Direction, cells: u32) -> Option<Self> {
        let area = self.area.trimmed(side, cells);
        let bystander = Cell {
            x: self.bystander.x.max(area.left).min(area.right),
            y: self.bystander.y.max(area.top).min(area.bottom),
        };
        let mut taken = self.things.iter().map(|it| it.1).chain([Cell::START]);
        let fits = area.size().width.min(area.size().height) >= SMALLEST_SIDE
            && taken.all(|cell| self.area.room(cell, side) > cells && cell != bystander);
        fits.then(|| Self {
            area,
            bystander,
            ..self.clone()
        })
    }
}

/// How a game ended that broke no rule.
#[derive(Default)]
pub(super) struct Outcome {
    /// Where he is, if he lives.
    pub(super) him: Option<Cell>,
    /// A game may clear its board when he dies. Its walls then tell nothing of any bomb.
    pub(super) is_cleared: bool,
    /// Each cell whose wall or enemy fell, with how many orders had been carried out before.
    fallen: Vec<(Cell, usize)>,
}

impl Outcome {
    pub(super) fn fell(&self, cell: Cell) -> bool {
        self.time_of(cell).is_some()
    }

    /// During which order it fell, counting from 0.
    pub(super) fn time_of(&self, cell: Cell) -> Option<usize> {
        self.fallen.iter().find(|it| it.0 == cell).map(|it| it.1)
    }

    pub(super) fn fell_within(&self, cell: Cell, orders: usize) -> bool {
        self.time_of(cell).is_some_and(|time| time < orders)
    }

    /// He has lived to see that it still stands.
    pub(super) fn spared(&self, cell: Cell) -> bool {
        self.him.is_some() && !self.fell(cell)
    }
}

struct Driver<'a> {
    log: &'a Log,
    game: &'a mut dyn Game,
    /// Always the same, so that a game in another program can answer them all at once.
    questions: Vec<(Symbol, Position)>,
    referee: Referee<'a>,
    /// The move on the last line of the log, and how many times it was made.
    last_noted: Option<(Move, u32)>,
    orders_done: usize,
    fallen: Vec<(Cell, usize)>,
}

impl Driver<'_> {
    fn follow(mut self, script: &mut Script<Order>) -> Verdict<Outcome> {
        self.referee.judge_the_start(&self.look())?;
        // Even a random game is planned whole.
        while let Some(order) = script.next(|_| None) {
            match order {
                Order::Make(next) => self.make(next, 1)?,
                Order::GoTo(cell) => self.go_to(cell)?,
                Order::Wait(ticks) => self.wait(ticks)?,
            }
            self.orders_done += 1;
        }
        Ok(Outcome {
            him: self.referee.is_alive.then_some(self.referee.at),
            is_cleared: self.referee.is_cleared,
            fallen: self.fallen,
        })
    }

    /// Walks as far as he gets without going round anything, and into any wall on the cell.
    fn go_to(&mut self, cell: Cell) -> Verdict {
        loop {
            let from = self.referee.at;
            let is_open = |way: Direction| {
                let next = from.toward(way, 1);
                self.referee.is_free(next) || next == cell && self.referee.has_wall(next)
            };
            let way = match from.ways_to(cell) {
                [Some(way), _] | [_, Some(way)] if is_open(way) => way,
                _ => return Ok(()),
            };
            self.make(Move::Walk(way), 1)?;
            if self.referee.at == from || from.toward(way, 1) == cell {
                return Ok(());
            }
        }
    }

    fn wait(&mut self, mut ticks: u32) -> Verdict {
        while ticks > 0 {
            let stretch = self.referee.ticks_to_next_look().min(ticks);
            self.make(Move::Tick, stretch)?;
            ticks -= stretch;
        }
        Ok(())
    }

    /// Only ticks come several `times` at once. A move that cannot be judged is passed over.
    fn make(&mut self, next: Move, times: u32) -> Verdict {
        if !self.referee.can_judge(next) {
            return Ok(());
        }
        let (was_alive, from) = (self.referee.is_alive, self.referee.at);
        let expected = self.referee.expect(next, times);
        self.note(next, times, &expected);
        let mut call = || {
            self.game.make(next);
            for _ in 1..times {
                // His death may end the game.
                if was_alive && !self.game.is_alive() {
                    break;
                }
                self.game.make(next);
            }
        };
        if expected.is_refusable {
            refusable(call);
        } else {
            call();
        }
        let fell = self.referee.judge(next, &expected, &self.look())?;
        self.fallen
            .extend(fell.iter().map(|&(_, cell)| (cell, self.orders_done)));

        let bosses = fell.iter().map(|it| it.0).filter(|it| it.is_boss());
        let he_too = (was_alive && !self.referee.is_alive).then_some(Symbol::Bomberman);
        for dead in bosses.chain(he_too) {
            self.log.remark(death_of(dead));
            self.last_noted = None;
        }
        match next {
            // He has landed on top of the wall, and walks down the far side.
            Move::Walk(way) | Move::Jump(way)
                if self.referee.at != from && self.referee.has_wall(self.referee.at) =>
            {
                self.make(Move::Walk(way), 1)
            }
            _ => Ok(()),
        }
    }

    fn look(&self) -> View {
        let game = &*self.game;
        let stands = |&(symbol, at): &(Symbol, Position)| game.has(symbol, at);
        let things = || self.questions.iter().map(stands).collect();
        if game.is_alive() {
            View::Alive(game.position(), things())
        } else {
            View::Dead(refusable(|| game.position()), refusable(things))
        }
    }

    /// Walks one way, and ticks, share a line.
    fn note(&mut self, next: Move, mut times: u32, expected: &Expected) {
        if let Some((last @ (Move::Walk(_) | Move::Tick), before)) = self.last_noted
            && last == next
        {
            self.log.retract(1);
            times += before;
        }
        self.last_noted = Some((next, times));
        self.log.tries(expected.rule);
        self.log.note(match (next, expected.landing) {
            (Move::Throw(way), Some((cell, ticks))) => Note::Throw(way, cell, ticks),
            _ => Note::Move(next, times),
        });
    }
}
