//! The checks of step 1.

use super::adapter::Step1;
use super::board::{Board, WALKING_MARGIN};
use super::direction::{Direction, Offset};
use super::random::Games;
use super::rules::{B1_1, B1_2, B1_3};
use super::symbol::Symbol::{Enemy, Steel};
use super::symbol::Thing;
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::panics::refusable;

/// The checks that step 1 brings, in the order of its rules.
pub fn step_1<A: Step1>() -> Vec<Check> {
    vec![
        Check::of(B1_1, walks::<A>)
            .then(|log, rule| Games::<A>::of_step_1().play(log, rule, 0..15)),
        Check::of(B1_2, stops_at_a_wall::<A>)
            .then(|log, rule| Games::<A>::of_step_1().play(log, rule, 1000..1015)),
        Check::of(B1_3, dies_at_an_enemy::<A>)
            .then(|log, rule| Games::<A>::of_step_1().play(log, rule, 2000..2015)),
    ]
}

fn walks<A: Step1>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        let mut trial = beside::<A>(log, &[]);
        trial.walk(direction, 1);
        trial.expect_at(direction.by(1))?;
        trial.walk(direction.clockwise(), 1);
        trial.expect_at(direction.by(1) + direction.clockwise().by(1))?;
    }
    Ok(())
}

fn stops_at_a_wall<A: Step1>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        let mut trial = beside::<A>(log, &[(Steel, direction.by(1))]);
        refusable(|| trial.walk(direction, 1));
        trial.expect_at(Offset::START)?;
    }
    Ok(())
}

fn dies_at_an_enemy<A: Step1>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        let mut trial = beside::<A>(log, &[(Enemy, direction.by(2))]);
        trial.walk(direction, 1);
        trial.expect_alive(true)?;
        trial.walk(direction, 1);
        trial.expect_alive(false)?;
    }
    Ok(())
}

fn beside<'a, A: Step1>(log: &'a Log, things: &[Thing]) -> Trial<'a, A> {
    Trial::on(log, Board::new(things, WALKING_MARGIN))
}
