//! Random games, judged at every move by what the rules so far force.
//!
//! A [`plan`] draws a board and orders that lead deep into a game. A [`bout`] turns each order into
//! moves on the adapter, and the [`referee`] judges what it then shows. Wherever the rules leave a
//! choice, the referee knows only what *must* hold and what *may*: of the bombs, and of his
//! powers.

mod bout;
mod plan;
mod referee;
mod terms;

use std::ops::Range;

use super::adapter::{Step1, Step2, Step3, Step4, Step5, Step6};
use super::direction::Direction;
use super::habits::{jumps_by_walking, keeps_the_power_through_a_kill, still_drops, throws_a_fan};
use super::symbol::Symbol::{self, Bagulaa, ProtoMaxUnits};
use super::{cover, declared};
use crate::kata::dice::Dice;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::random;
use crate::kata::rule::Rule;
use crate::position::Position;
use bout::{Bout, Setup};
use plan::Plan;
pub(super) use terms::Habit;
use terms::{Step, Terms};

/// The random games of one step. What a later step would add to the adapter does nothing here.
pub(super) struct Games<A> {
    terms: Terms,
    drop_bomb: fn(&mut A),
    tick: fn(&mut A),
    has_wall: fn(&A, Position) -> bool,
    has_enemy: fn(&A, Position) -> bool,
    throw_bomb: fn(&mut A, Direction),
    jump: fn(&mut A, Direction),
    throw_two_bombs: fn(&mut A, Direction, Direction),
}

impl<A: Step1> Games<A> {
    pub(super) fn of_step_1() -> Self {
        Self {
            terms: Terms::default(),
            drop_bomb: |_| {},
            tick: |_| {},
            has_wall: |_, _| true,
            has_enemy: |_, _| true,
            throw_bomb: |_, _| {},
            jump: |_, _| {},
            throw_two_bombs: |_, _, _| {},
        }
    }

    pub(super) fn with(mut self, habit: Habit) -> Self {
        self.terms.habits.push(habit);
        self
    }

    /// Plays on behalf of the check of one rule.
    pub(super) fn play(&self, log: &Log, rule: Rule, seeds: Range<u64>) -> Verdict {
        self.play_plans(log, rule, seeds, plan::draw)
    }

    fn play_plans(
        &self,
        log: &Log,
        rule: Rule,
        seeds: Range<u64>,
        draw: fn(&Terms, &mut Dice) -> Plan,
    ) -> Verdict {
        random::play::<Bout<'_, A>>(log, seeds, |dice| Setup {
            games: self,
            rule,
            plan: draw(&self.terms, dice),
        })
    }

    fn on_to(mut self, step: Step) -> Self {
        self.terms.step = step;
        self
    }
}

impl<A: Step2> Games<A> {
    pub(super) fn of_step_2() -> Verdict<Self> {
        let mut games = Self::of_step_1().on_to(Step::Bombs);
        (games.drop_bomb, games.tick) = (A::drop_bomb, A::tick);
        (games.has_wall, games.has_enemy) = (A::has_wall, A::has_enemy);
        games.terms.fuse = declared::fuse::<A>()?;
        if cover::from_a_drop::<A>(Direction::Up)?.len() > 1 {
            games = games.with(Habit::TurnsACorner);
        }
        Ok(games)
    }
}

impl<A: Step3> Games<A> {
    pub(super) fn of_step_3(log: &Log) -> Verdict<Self> {
        let mut games = Self::of_step_2()?.on_to(Step::Throwing);
        games.throw_bomb = A::throw_bomb;
        games.terms.throw_distance = declared::throw_distance::<A>()?;
        games.terms.throw_fuse = declared::throw_fuse::<A>()?;
        if keeps_the_power_through_a_kill::<A>(log)? {
            games = games.with(Habit::KeepsPowersThroughKills);
        }
        games.after_trying_a_drop(log, &[Bagulaa])
    }

    fn after_trying_a_drop(self, log: &Log, enemies: &[Symbol]) -> Verdict<Self> {
        if still_drops::<A>(log, enemies)? {
            return Ok(self);
        }
        Ok(self.with(Habit::ThrowsInPlaceOfDropping))
    }
}

impl<A: Step4> Games<A> {
    pub(super) fn of_step_4(log: &Log) -> Verdict<Self> {
        let mut games = Self::of_step_3(log)?.on_to(Step::Jumping);
        games.jump = A::jump;
        if jumps_by_walking::<A>(log)? {
            games = games.with(Habit::JumpsByWalking);
        }
        Ok(games)
    }
}

impl<A: Step5> Games<A> {
    pub(super) fn of_step_5(log: &Log) -> Verdict<Self> {
        let mut games = Self::of_step_4(log)?.on_to(Step::Units);
        games.throw_two_bombs = A::throw_two_bombs;
        if throws_a_fan::<A>(log)? {
            // Such a throw, made in place of a drop, could pass for a drop.
            return Ok(games
                .with(Habit::ThrowsAFan)
                .with(Habit::ThrowsInPlaceOfDropping));
        }
        games
            .after_trying_a_drop(log, &[ProtoMaxUnits])?
            .after_trying_a_drop(log, &[Bagulaa, ProtoMaxUnits])
    }
}

impl<A: Step6> Games<A> {
    pub(super) fn of_step_6(log: &Log) -> Verdict<Self> {
        Ok(Self::of_step_5(log)?.on_to(Step::Several))
    }

    pub(super) fn play_mixed_bombs(&self, log: &Log, rule: Rule, seeds: Range<u64>) -> Verdict {
        self.play_plans(log, rule, seeds, plan::draw_mixed_bombs)
    }
}
