//! One random game: orders become moves, and each move is made, told and judged.

use super::Games;
use super::plan::{Order, Plan};
use super::referee::Referee;
use super::terms::Step;
use crate::kata::bomberman::adapter::Step1;
use crate::kata::bomberman::board::{Board, MARGIN, WALKING_MARGIN};
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::{B1_3, B2_1, B3_1, B4_1, B5_1, B6_1};
use crate::kata::bomberman::symbol::Thing;
use crate::kata::bomberman::topics::where_he_is;
use crate::kata::bomberman::trial::Trial;
use crate::kata::breach::{Breach, Ruling};
use crate::kata::dice::Dice;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::random::RandomGame;
use crate::kata::rule::Rule;
use crate::position::Position;

/// The first check of a step answers for the earlier rules that its moves break.
const HOSTS: [Rule; 5] = [B2_1, B3_1, B4_1, B5_1, B6_1];

pub(super) struct Setup<'a, A> {
    pub(super) games: &'a Games<A>,
    /// The rule whose check is playing.
    pub(super) rule: Rule,
    pub(super) plan: Plan,
}

impl<A> Clone for Setup<'_, A> {
    fn clone(&self) -> Self {
        let plan = self.plan.clone();
        Self { plan, ..*self }
    }
}

pub(super) struct Bout<'a, A> {
    games: &'a Games<A>,
    rule: Rule,
    orders: std::vec::IntoIter<Order>,
    trial: Trial<'a, A>,
    referee: Referee<'a>,
    /// The move on the last line of the log, and how many times it was made.
    last_told: Option<(Move, u32)>,
    /// There is nothing more to see, or another check has something to report.
    is_over: bool,
}

impl<'a, A: Step1> RandomGame<'a> for Bout<'a, A> {
    type Setup = Setup<'a, A>;
    type Move = Order;

    fn begin(log: &'a Log, setup: &Self::Setup) -> Verdict<Self> {
        let Setup { games, rule, plan } = setup.clone();
        let margin = if games.terms.step == Step::Walking {
            WALKING_MARGIN
        } else {
            MARGIN
        };
        let board = Board::new(&plan.things, margin);
        Ok(Self {
            games,
            rule,
            orders: plan.orders.into_iter(),
            trial: Trial::on(log, board.clone()),
            referee: Referee::new(&games.terms, board, &plan.things),
            last_told: None,
            is_over: false,
        })
    }

    fn choose(&mut self, _: &mut Dice) -> Option<Order> {
        self.orders.next()
    }

    fn make(&mut self, order: &Order) -> Verdict {
        let ruling = match *order {
            Order::Make(next) => self.play(next, 1),
            Order::GoTo(cell) => self.go_to(cell),
            Order::Wait(ticks) => self.wait(ticks),
        };
        ruling.or_else(|breach| {
            self.is_over = true;
            breach.verdict_for(self.rule, &HOSTS)
        })
    }

    fn simpler_setups(setup: &Self::Setup) -> Vec<Self::Setup> {
        let without = |index| {
            let mut simpler = setup.clone();
            simpler.plan.things.remove(index);
            simpler
        };
        (0..setup.plan.things.len()).map(without).collect()
    }

    fn simpler_moves(order: &Order) -> Vec<Order> {
        match *order {
            Order::Wait(ticks @ 2..) => vec![Order::Wait(ticks / 2), Order::Wait(ticks - 1)],
            _ => Vec::new(),
        }
    }
}

impl<A: Step1> Bout<'_, A> {
    /// Walks as far as he gets without going round anything, and into any wall on the cell.
    fn go_to(&mut self, cell: Offset) -> Ruling {
        loop {
            let from = self.referee.at();
            let is_open = |way: &Direction| {
                let next = from + way.by(1);
                self.referee.is_free(next) || next == cell && self.referee.has_wall(next)
            };
            let Some(way) = from.ways_to(cell).find(is_open) else {
                return Ok(());
            };
            self.play(Move::Walk(way), 1)?;
            if self.referee.at() == from || from + way.by(1) == cell {
                return Ok(());
            }
        }
    }

    fn wait(&mut self, mut ticks: u32) -> Ruling {
        while ticks > 0 && !self.is_over {
            let stretch = self
                .referee
                .ticks_to_next_look()
                .unwrap_or(ticks)
                .min(ticks);
            self.play(Move::Tick, stretch)?;
            ticks -= stretch;
        }
        Ok(())
    }

    fn play(&mut self, next: Move, times: u32) -> Ruling {
        if self.is_over || !self.referee.can_judge(next) {
            return Ok(());
        }
        let (was_alive, from) = (self.referee.is_alive(), self.referee.at());
        self.tell(next, times);
        let outlook = self.referee.foresee(next, times);
        let corpse = self.corpse();
        if outlook.is_refusable {
            refusable(|| self.call(next, times));
        } else {
            self.call(next, times);
        }

        let (games, Trial { game, board, .. }) = (self.games, &self.trial);
        let him = game.is_alive().then(|| game.position());
        let stands = |(symbol, at): Thing| {
            let has = if symbol.is_wall() {
                games.has_wall
            } else {
                games.has_enemy
            };
            has(game, board.position(at))
        };
        // With him dead, a game may have no board left to show.
        self.is_over = him.is_none() && refusable(|| stands(board.bystander())) != Some(true);
        let stands = |thing| self.is_over || stands(thing);
        self.referee.judge(next, &outlook, him, stands)?;

        if let (Move::Walk(_) | Move::Jump(_), Some(before), Some(after)) =
            (next, corpse, self.corpse())
        {
            expect(where_he_is(), &before, &after).map_err(|mismatch| Breach(B1_3, mismatch))?;
        }
        if was_alive && him.is_none() {
            self.trial.note_his_death();
            self.last_told = None;
        }
        let at = self.referee.at();
        match next {
            Move::Walk(way) | Move::Jump(way) if at != from && self.referee.has_wall(at) => {
                // He has landed on top of the wall. If he cannot get down, no rule says what next.
                self.play(Move::Walk(way), 1)?;
                self.is_over |= self.referee.has_wall(self.referee.at());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Where he lies, if he is dead and the game will say.
    fn corpse(&self) -> Option<Position> {
        let is_shown = !self.referee.is_alive() && !self.is_over;
        is_shown.then(|| refusable(|| self.trial.game.position()))?
    }

    fn call(&mut self, next: Move, times: u32) {
        let (games, game) = (self.games, &mut self.trial.game);
        match next {
            Move::Walk(way) => game.walk(way),
            Move::Drop => (games.drop_bomb)(game),
            Move::Tick if self.referee.is_alive() => self.trial.while_alive(times, games.tick),
            Move::Tick => (0..times).for_each(|_| (games.tick)(game)),
            Move::Throw(way) => (games.throw_bomb)(game, way),
            Move::Jump(way) => (games.jump)(game, way),
            Move::ThrowTwo(way) => (games.throw_two_bombs)(game, way, way.opposite()),
        }
    }

    /// Walks one way, and ticks, share a line.
    fn tell(&mut self, next: Move, mut times: u32) {
        if let Some((last @ (Move::Walk(_) | Move::Tick), before)) = self.last_told
            && last == next
        {
            self.trial.log.retract();
            times += before;
        }
        self.trial.log.note(next.told(times));
        self.last_told = Some((next, times));
    }
}
