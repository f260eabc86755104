//! Follows a game from outside: which moves it can judge, what each must come to, and whether it did.

mod bombs;
mod judgement;
mod outlook;
mod powers;
mod remit;

use super::terms::Terms;
use crate::kata::bomberman::board::Board;
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::rules::B2_1;
use crate::kata::bomberman::symbol::Symbol::{self, Empty, ProtoMaxUnits};
use crate::kata::bomberman::symbol::Thing;
use crate::kata::rule::Rule;
use bombs::Bombs;
use powers::Powers;

/// What is known of a game.
pub(super) struct Referee<'a> {
    terms: &'a Terms,
    board: Board,
    /// Where he is, or where he was last seen alive.
    at: Offset,
    is_alive: bool,
    standing: Vec<Thing>,
    fallen: Vec<Thing>,
    bombs: Bombs,
    powers: Powers,
    /// The rule of the last thing that he tried, other than walking and waiting.
    last_tried: Rule,
    has_bombed_since_death: bool,
}

impl<'a> Referee<'a> {
    pub(super) fn new(terms: &'a Terms, board: Board, things: &[Thing]) -> Self {
        let mut standing = things.to_vec();
        standing.retain(|&(symbol, _)| symbol != Empty);
        Self {
            terms,
            board,
            at: Offset::START,
            is_alive: true,
            standing,
            fallen: Vec::new(),
            bombs: Bombs::default(),
            powers: Powers::default(),
            last_tried: B2_1,
            has_bombed_since_death: false,
        }
    }

    pub(super) fn at(&self) -> Offset {
        self.at
    }

    pub(super) fn is_alive(&self) -> bool {
        self.is_alive
    }

    pub(super) fn ticks_to_next_look(&self) -> Option<u32> {
        self.bombs.ticks_to_next_look()
    }

    pub(super) fn is_free(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_none() && !self.bombs.may_lie_on(cell)
    }

    pub(super) fn has_wall(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_some_and(Symbol::is_wall)
    }

    fn has_enemy(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_some_and(|symbol| !symbol.is_wall())
    }

    fn symbol_on(&self, cell: Offset) -> Option<Symbol> {
        let thing = self.standing.iter().find(|&&(_, at)| at == cell);
        thing.map(|&(symbol, _)| symbol)
    }

    /// The enemies whom a bomb may kill even as he makes his move.
    fn doomed(&self) -> impl Iterator<Item = Symbol> {
        let enemies = self.standing.iter().filter(|&&(symbol, at)| {
            !symbol.is_wall() && self.bombs.live().iter().any(|bomb| bomb.reaches(at))
        });
        enemies.map(|&(symbol, _)| symbol)
    }

    /// Units' power may include either of the others.
    fn may_have(&self, power: Symbol) -> bool {
        let mut enemies = self.powers.dead().chain(self.doomed());
        enemies.any(|enemy| enemy == power || enemy == ProtoMaxUnits)
    }

    fn must_have(&self, power: Symbol) -> bool {
        self.powers.is_certain(power) && self.doomed().next().is_none()
    }

    /// The next cell and, if something stands there, all up to the first that is empty.
    fn cells_ahead(&self, way: Direction) -> Vec<Offset> {
        let cells = self.at.line(way, u32::MAX);
        let taken = cells
            .take_while(|&cell| self.symbol_on(cell).is_some())
            .count();
        self.at.line(way, u32::MAX).take(taken + 1).collect()
    }
}
