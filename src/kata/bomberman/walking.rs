//! The checks of step 1.

use super::adapter::Step1;
use super::board::{Board, ENEMY, STEEL, Thing};
use super::direction::{Direction, Offset};
use super::random::{Games, Rule};
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::panics::refusable;

/// The checks that step 1 brings, in the order of its rules.
pub fn step_1<A: Step1>() -> Vec<Check> {
    vec![
        Check {
            rule: "b1_1",
            english: "Bomberman moves to a neighbouring cell that is empty.",
            spanish: "Bomberman se mueve a una celda vecina que está vacía.",
            play: walks::<A>,
        },
        Check {
            rule: "b1_2",
            english: "If a wall is in the cell he moves to, he stays where he is.",
            spanish: "Si hay una pared en la celda a la que va, se queda donde está.",
            play: stops_at_a_wall::<A>,
        },
        Check {
            rule: "b1_3",
            english: "If an enemy is in the cell he moves to, he dies.",
            spanish: "Si hay un enemigo en la celda a la que va, muere.",
            play: dies_at_an_enemy::<A>,
        },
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
    Games::<A>::of_step_1().play(log, Rule::Walking)
}

fn stops_at_a_wall<A: Step1>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        let mut trial = beside::<A>(log, &[(STEEL, direction.by(1))]);
        refusable(|| trial.walk(direction, 1));
        trial.expect_at(Offset::START)?;
    }
    Games::<A>::of_step_1().play(log, Rule::Wall)
}

fn dies_at_an_enemy<A: Step1>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        let mut trial = beside::<A>(log, &[(ENEMY, direction.by(2))]);
        trial.walk(direction, 1);
        trial.expect_alive(true)?;
        trial.walk(direction, 1);
        trial.expect_alive(false)?;
    }
    Games::<A>::of_step_1().play(log, Rule::Contact)
}

fn beside<'a, A: Step1>(log: &'a Log, things: &[Thing]) -> Trial<'a, A> {
    Trial::on(log, Board::new(things, 2))
}
