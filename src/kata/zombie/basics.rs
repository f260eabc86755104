//! The checks of iteration 1.

use super::adapter::Iteration1;
use super::moves::Side::{self, Survivors, Zombies};
use super::moves::{Answer, Move};
use super::topics::{acceptance, whether_over};
use super::trial::{ANA, BEA, Trial, Z1, Z2, ZOMBIE_FATAL_WOUNDS};
use super::{random, rules};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::text;

/// The checks that iteration 1 brings, in the order of its rules.
pub fn iteration_1<A: Iteration1>() -> Vec<Check> {
    let random_games = random::iteration_1::<A>;
    vec![
        Check::of(rules::Z1_1, holds_both_sides::<A>).then(random_games),
        Check::of(rules::Z1_2, begins_empty::<A>),
        Check::of(rules::Z1_3, |log| {
            closes_at_the_start::<A>(log, Survivors, ANA, BEA)
        })
        .then(random_games),
        Check::of(rules::Z1_4, |log| {
            closes_at_the_start::<A>(log, Zombies, Z1, Z2)
        })
        .then(random_games),
        Check::of(rules::Z1_5, ends_with_either_side::<A>).then(random_games),
        Check::of(rules::Z1_6, |log| {
            keeps_names_unique::<A>(log, Survivors, [ANA, BEA])?;
            keeps_names_unique::<A>(log, Zombies, [Z1, Z2])
        })
        .then(random_games),
        Check::of(rules::Z1_7, begins_unwounded::<A>).then(random_games),
        Check::of(rules::Z1_8, a_bite_wounds::<A>).then(random_games),
        Check::of(rules::Z1_9, two_wounds_turn::<A>).then(random_games),
        Check::of(rules::Z1_10, five_wounds_kill::<A>).then(random_games),
    ]
}

fn holds_both_sides<A: Iteration1>(log: &Log) -> Verdict {
    let trial = Trial::<A>::started(log, &[ANA, BEA], 2)?;
    trial.expect_names(Survivors, &[ANA, BEA])?;
    trial.expect_names(Zombies, &[Z1, Z2])
}

fn begins_empty<A: Iteration1>(log: &Log) -> Verdict {
    let trial = Trial::<A>::new(log);
    trial.expect_names(Survivors, &[])?;
    trial.expect_names(Zombies, &[])
}

fn closes_at_the_start<A: Iteration1>(log: &Log, side: Side, early: &str, late: &str) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 1)?;
    expect(acceptance(), &false, &trial.try_to_join(side, late))?;
    trial.expect_names(side, &[early])
}

fn ends_with_either_side<A: Iteration1>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 2)?;
    trial.expect_over(false)?;
    trial.bite_to_death(ANA);
    trial.expect_over(false)?;
    trial.bite_to_death(BEA);
    trial.expect_over(true)?;

    let mut trial = Trial::<A>::started(log, &[ANA], 2)?;
    for (zombie, is_last) in [(Z1, false), (Z2, true)] {
        let mut dealt = 0;
        while dealt < ZOMBIE_FATAL_WOUNDS {
            trial.expect_over(false)?;
            dealt = trial.wound(zombie)?.saturating_add(dealt);
        }
        trial.expect_over(is_last)?;
    }
    Ok(())
}

/// The game may refuse the newcomer or give it another name.
fn keeps_names_unique<A: Iteration1>(log: &Log, side: Side, names: [&str; 2]) -> Verdict {
    let mut trial = Trial::<A>::new(log);
    for name in names {
        trial.join(side, name)?;
    }
    if !trial.try_to_join(side, names[0]) {
        return trial.expect_names(side, &names);
    }
    let got = trial.names(side);
    let has_one = |name: &&str| got.iter().filter(|it| it == name).count() == 1;
    if got.len() == 3 && names.iter().all(has_one) {
        return Ok(());
    }
    let expected = text!(
        "three different names, since the game accepted all three",
        "tres nombres distintos, ya que la partida aceptó a los tres"
    );
    Err(Mismatch::new(side.roster(), &expected, &got))
}

fn begins_unwounded<A: Iteration1>(log: &Log) -> Verdict {
    let trial = Trial::<A>::started(log, &[ANA], 1)?;
    trial.expect_survivor_wounds(ANA, 0)?;
    trial.expect_zombie_wounds(Z1, 0)
}

fn a_bite_wounds<A: Iteration1>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.bite(BEA);
    trial.expect_names(Survivors, &[ANA, BEA])?;
    trial.expect_survivor_wounds(BEA, 1)?;
    trial.expect_survivor_wounds(ANA, 0)?;
    trial.bite(ANA);
    trial.expect_survivor_wounds(ANA, 1)?;
    trial.expect_survivor_wounds(BEA, 1)
}

/// The new zombie is only counted: its name and its wounds are left open.
fn two_wounds_turn<A: Iteration1>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 1)?;
    trial.bite(ANA);
    trial.expect_names(Survivors, &[ANA, BEA])?;
    trial.expect_names(Zombies, &[Z1])?;
    trial.bite(ANA);
    trial.expect_names(Survivors, &[BEA])?;
    let checked = text!(
        "how many zombies are in play",
        "cuántos zombies hay en juego"
    );
    expect(checked, &2, &trial.names(Zombies).len())
}

fn five_wounds_kill<A: Iteration1>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 2)?;
    let mut dealt = 0;
    while dealt < ZOMBIE_FATAL_WOUNDS {
        dealt = trial.wound(Z2)?.saturating_add(dealt);
        trial.expect_zombie_wounds(Z2, dealt)?;
    }
    trial.expect_zombie_wounds(Z1, 0)
}

impl<A: Iteration1> Trial<'_, A> {
    /// Tells how many wounds were dealt. That is never 0, so a loop that adds them up ends.
    fn wound(&mut self, zombie: &str) -> Verdict<u32> {
        let (survivor, zombie) = (ANA.into(), zombie.into());
        if let Answer::Dealt(dealt @ 1..) = self.make(&Move::Wound { survivor, zombie }) {
            return Ok(dealt);
        }
        let checked = text!(
            "the wounds that `wound_zombie` says it dealt",
            "las heridas que `wound_zombie` dice haber causado"
        );
        let expected = text!("at least 1", "al menos 1");
        Err(Mismatch::new(checked, &expected, &0_u32))
    }

    fn expect_over(&self, over: bool) -> Verdict {
        expect(whether_over(), &over, &self.game.is_over())
    }
}
