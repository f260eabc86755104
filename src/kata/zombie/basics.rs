//! The checks of iteration 1.

use super::adapter::Iteration1;
use super::trial::Side::{self, Survivors, Zombies};
use super::trial::{ANA, BEA, Trial, Z1, Z2, ZOMBIE_FATAL_WOUNDS, acceptance};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::text;

/// The checks that iteration 1 brings, in the order of its rules.
pub fn iteration_1<A: Iteration1>() -> Vec<Check> {
    vec![
        Check {
            rule: "z1_1",
            english: "A game holds one or more survivors and zombies.",
            spanish: "Una partida tiene uno o más supervivientes y uno o más zombis.",
            play: holds_both_sides::<A>,
        },
        Check {
            rule: "z1_2",
            english: "A new game has no survivors and no zombies.",
            spanish: "Una partida nueva no tiene supervivientes ni zombis.",
            play: begins_empty::<A>,
        },
        Check {
            rule: "z1_3",
            english: "Survivors can join until the game starts, and not afterwards.",
            spanish: "Los supervivientes pueden unirse hasta que empieza la partida, pero no después.",
            play: |log| closes_at_the_start::<A>(log, Survivors, ANA, BEA),
        },
        Check {
            rule: "z1_4",
            english: "Zombies can join until the game starts, and not afterwards.",
            spanish: "Los zombis pueden unirse hasta que empieza la partida, pero no después.",
            play: |log| closes_at_the_start::<A>(log, Zombies, Z1, Z2),
        },
        Check {
            rule: "z1_5",
            english: "The game ends the moment either side has nobody left.",
            spanish: "La partida termina en cuanto un bando se queda sin nadie.",
            play: ends_with_either_side::<A>,
        },
        Check {
            rule: "z1_6",
            english: "Every survivor and zombie has a name that is unique in its game.",
            spanish: "Cada superviviente y cada zombi tiene un nombre único en su partida.",
            play: |log| {
                keeps_names_unique::<A>(log, Survivors, [ANA, BEA])?;
                keeps_names_unique::<A>(log, Zombies, [Z1, Z2])
            },
        },
        Check {
            rule: "z1_7",
            english: "Everyone begins unwounded.",
            spanish: "Todos empiezan sin heridas.",
            play: begins_unwounded::<A>,
        },
        Check {
            rule: "z1_8",
            english: "A zombie's attack gives a survivor one wound.",
            spanish: "El ataque de un zombi causa una herida a un superviviente.",
            play: a_bite_wounds::<A>,
        },
        Check {
            rule: "z1_9",
            english: "At two wounds a survivor dies at once and becomes a zombie.",
            spanish: "Con dos heridas, un superviviente muere en el acto y se convierte en zombi.",
            play: two_wounds_turn::<A>,
        },
        Check {
            rule: "z1_10",
            english: "At five wounds a zombie dies at once.",
            spanish: "Con cinco heridas, un zombi muere en el acto.",
            play: five_wounds_kill::<A>,
        },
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

/// The game may refuse the newcomer or give it another name. Whether the two sides share their
/// names is left open.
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
        "cuántos zombis hay en juego"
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
        self.log
            .note(text!("{zombie} is wounded.", "{zombie} resulta herido."));
        let dealt = self.game.wound_zombie(ANA, zombie);
        if dealt > 0 {
            return Ok(dealt);
        }
        let checked = text!(
            "the wounds that `wound_zombie` says it dealt",
            "las heridas que `wound_zombie` dice haber causado"
        );
        let expected = text!("at least 1", "al menos 1");
        Err(Mismatch::new(checked, &expected, &dealt))
    }

    fn expect_over(&self, over: bool) -> Verdict {
        let checked = text!("whether the game is over", "si la partida ha terminado");
        expect(checked, &over, &self.game.is_over())
    }
}
