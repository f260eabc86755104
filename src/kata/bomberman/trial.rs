//! A game under test: each move is noted, and each look at it is named.

use super::adapter::{Step1, Step2, Step3};
use super::board::{Board, MARGIN};
use super::cover::{self, Route, Stretch};
use super::declared;
use super::direction::{Direction, Offset};
use super::moves::{Delivery, Move};
use super::rules::TICKS_OF_FLAME;
use super::symbol::Symbol::{Enemy, Melamine};
use super::symbol::Thing;
use super::topics::{where_he_is, whether_he_lives, whether_it_stands};
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::{Words, text};

pub(super) struct Trial<'a, A> {
    pub(super) game: A,
    pub(super) log: &'a Log,
    pub(super) board: Board,
}

impl<'a, A: Step1> Trial<'a, A> {
    pub(super) fn on(log: &'a Log, board: Board) -> Self {
        let drawing = format!("\n{board}").replace('\n', "\n       ");
        let start = board.bomberman();
        log.clear();
        log.note(text!(
            "A new game, with Bomberman at {start}:{drawing}",
            "Partida nueva, con Bomberman en {start}:{drawing}"
        ));
        let game = A::new_game(&board);
        Self { game, log, board }
    }

    pub(super) fn walk(&mut self, direction: Direction, cells: u32) {
        self.log.note(Move::Walk(direction).told(cells));
        self.while_alive(cells, |game| game.walk(direction));
    }

    pub(super) fn follow(&mut self, route: &[Stretch]) {
        for &(direction, cells) in route {
            self.walk(direction, cells);
        }
    }

    /// Repeats a move, but not once he is dead: the game may then be over.
    pub(super) fn while_alive(&mut self, times: u32, make_move: impl Fn(&mut A)) {
        for _ in 0..times {
            if self.game.is_alive() {
                make_move(&mut self.game);
            }
        }
    }

    pub(super) fn note_his_death(&self) {
        self.log.note(text!("(He is dead.)", "(Está muerto)."));
    }

    pub(super) fn is_at(&self, at: Offset) -> bool {
        self.game.is_alive() && self.game.position() == self.board.position(at)
    }

    pub(super) fn expect_alive(&self, alive: bool) -> Verdict {
        expect(whether_he_lives(), &alive, &self.game.is_alive())
    }

    pub(super) fn expect_at(&self, at: Offset) -> Verdict {
        self.expect_alive(true)?;
        expect(
            where_he_is(),
            &self.board.position(at),
            &self.game.position(),
        )
    }
}

impl<'a, A: Step2> Trial<'a, A> {
    pub(super) fn among(log: &'a Log, things: &[Thing]) -> Self {
        Self::on(log, Board::new(things, MARGIN))
    }

    pub(super) fn drop_bomb(&mut self) {
        self.log.note(Move::Drop.told(1));
        self.game.drop_bomb();
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        if ticks > 0 {
            self.log.note(Move::Tick.told(ticks));
        }
        self.while_alive(ticks, A::tick);
    }

    /// Drops a bomb and sees it off from a safe place, whether or not walking takes time.
    pub(super) fn bomb_and_run(&mut self, escape: Direction) -> Verdict {
        let route = cover::from_a_drop::<A>(escape)?;
        self.drop_bomb();
        self.follow(&route);
        self.wait(declared::fuse::<A>()?);
        self.expect_alive(true)
    }

    /// Walks back from [`bomb_and_run`](Self::bomb_and_run).
    pub(super) fn come_back(&mut self, escape: Direction) -> Verdict {
        cover::from_a_drop::<A>(escape).map(|route| self.retrace(route))
    }

    /// Walks back from cover once any flames are out.
    pub(super) fn retrace(&mut self, route: Route) {
        self.wait(TICKS_OF_FLAME);
        for (direction, cells) in route.into_iter().rev() {
            self.walk(direction.opposite(), cells);
        }
    }

    pub(super) fn has_wall(&self, at: Offset) -> bool {
        self.game.has_wall(self.board.position(at))
    }

    pub(super) fn stands(&self, (symbol, at): Thing) -> bool {
        if symbol.is_wall() {
            self.has_wall(at)
        } else {
            self.game.has_enemy(self.board.position(at))
        }
    }

    /// A game may clear its board when he dies. Its walls then tell nothing of any bomb.
    pub(super) fn is_cleared(&self) -> bool {
        !self.game.is_alive() && refusable(|| self.stands(self.board.bystander())) != Some(true)
    }

    pub(super) fn expect_standing(&self, thing @ (symbol, at): Thing, standing: bool) -> Verdict {
        let checked = whether_it_stands(symbol, self.board.position(at));
        expect(checked, &standing, &self.stands(thing))
    }

    pub(super) fn expect_wall(&self, at: Offset, standing: bool) -> Verdict {
        self.expect_standing((Melamine, at), standing)
    }

    pub(super) fn expect_enemy(&self, at: Offset, alive: bool) -> Verdict {
        self.expect_standing((Enemy, at), alive)
    }
}

impl<A: Step3> Trial<'_, A> {
    /// Throws from the start.
    pub(super) fn throw_bomb(&mut self, direction: Direction) -> Verdict {
        let (cells, ticks) = (
            declared::throw_distance::<A>()?,
            declared::throw_fuse::<A>()?,
        );
        let cell = self.board.position(direction.by(cells));
        self.log.note(text!(
            "He throws a bomb {direction}. It should land on {cell} and explode in {ticks} ticks.",
            "Lanza una bomba {direction}. Debería caer en {cell} y explotar dentro de {ticks} ticks.",
            direction
        ));
        self.game.throw_bomb(direction);
        Ok(())
    }

    pub(super) fn try_to_throw(&mut self, direction: Direction) {
        self.log.note(Move::Throw(direction).told(1));
        refusable(|| self.game.throw_bomb(direction));
    }

    /// Tries to throw a bomb, and waits out its fuse in a safe place.
    pub(super) fn throw_and_see_it_off(&mut self, direction: Direction) -> Verdict {
        self.try_to_throw(direction);
        self.take_cover(direction)?;
        self.wait(declared::throw_fuse::<A>()?);
        Ok(())
    }

    pub(super) fn try_to_place(&mut self, delivery: Delivery, direction: Direction) {
        match delivery {
            Delivery::Dropped => _ = refusable(|| self.drop_bomb()),
            Delivery::Thrown => self.try_to_throw(direction),
        }
    }

    /// Gets out of the way of a bomb that he has just thrown, and tells how many moves that took.
    pub(super) fn take_cover(&mut self, thrown: Direction) -> Verdict<u32> {
        let route = cover::from_a_throw::<A>(thrown)?;
        refusable(|| self.follow(&route));
        Ok(route.iter().map(|&(_, cells)| cells).sum())
    }
}
