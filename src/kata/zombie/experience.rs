//! The checks of iteration 3.

use super::adapter::Iteration3;
use super::adapter::Level::{self, Blue, Orange, Red, Yellow};
use super::pieces::Pieces;
use super::trial::{ANA, BEA, EVA, Trial, Z1, Z2, ZOMBIE_FATAL_WOUNDS};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::{Text, text};

/// Enough kills to show a level that wraps round after Red.
const LONG_CAREER: u32 = 100;

/// The checks that iteration 3 adds, in the order of its rules.
pub fn iteration_3<A: Iteration3>() -> Vec<Check> {
    vec![
        Check {
            rule: "z3_1",
            english: "Experience accumulates as a survivor defeats zombies.",
            spanish: "Un superviviente acumula experiencia a medida que derrota zombis.",
            play: accumulates::<A>,
        },
        Check {
            rule: "z3_2",
            english: "Experience starts at 0.",
            spanish: "La experiencia empieza en 0.",
            play: |log| Trial::<A>::started(log, &[ANA], 1)?.expect_experience(ANA, 0),
        },
        Check {
            rule: "z3_3",
            english: "Every survivor has a current level.",
            spanish: "Cada superviviente tiene su propio nivel.",
            play: levels_are_personal::<A>,
        },
        Check {
            rule: "z3_4",
            english: "A survivor's level starts at Blue.",
            spanish: "Un superviviente empieza en el nivel Azul.",
            play: |log| reaches::<A>(log, &[(0, Blue)]),
        },
        Check {
            rule: "z3_5",
            english: "Each kill is worth 1 experience.",
            spanish: "Cada zombi eliminado da 1 punto de experiencia.",
            play: only_kills_count::<A>,
        },
        Check {
            rule: "z3_6",
            english: "The levels, in order, are Blue, Yellow, Orange and Red.",
            spanish: "Los niveles son, por orden, Azul, Amarillo, Naranja y Rojo.",
            play: levels_come_in_order::<A>,
        },
        Check {
            rule: "z3_7",
            english: "Above 6 experience (so at 7) a survivor is Yellow.",
            spanish: "Con más de 6 puntos de experiencia (es decir, con 7) se pasa a Amarillo.",
            play: |log| reaches::<A>(log, &[(6, Blue), (7, Yellow), (8, Yellow)]),
        },
        Check {
            rule: "z3_8",
            english: "Above 18 experience (so at 19) a survivor is Orange.",
            spanish: "Con más de 18 puntos de experiencia (es decir, con 19) se pasa a Naranja.",
            play: |log| reaches::<A>(log, &[(18, Yellow), (19, Orange), (20, Orange)]),
        },
        Check {
            rule: "z3_9",
            english: "Above 42 experience (so at 43) a survivor is Red.",
            spanish: "Con más de 42 puntos de experiencia (es decir, con 43) se pasa a Rojo.",
            play: |log| reaches::<A>(log, &[(42, Orange), (43, Red), (LONG_CAREER, Red)]),
        },
        Check {
            rule: "z3_10",
            english: "The game has a level too, of the same type as a survivor's.",
            spanish: "La partida también tiene un nivel, del mismo tipo que el de un superviviente.",
            play: the_game_has_the_same_levels::<A>,
        },
        Check {
            rule: "z3_11",
            english: "The game's level starts at Blue.",
            spanish: "La partida empieza en el nivel Azul.",
            play: |log| Trial::<A>::started(log, &[ANA], 1)?.expect_game_level(Blue),
        },
        Check {
            rule: "z3_12",
            english: "The game's level always equals the level of the best living survivor.",
            spanish: "El nivel de la partida es siempre el del mejor superviviente vivo.",
            play: the_game_follows_the_best::<A>,
        },
    ]
}

fn accumulates<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 5)?;
    for (killer, onlooker) in [(ANA, BEA), (ANA, BEA), (BEA, ANA), (ANA, BEA)] {
        let [before, unchanged] = [killer, onlooker].map(|name| trial.game.experience(name));
        trial.kill(killer, 1)?;
        let after = trial.game.experience(killer);
        if after <= before {
            let expected = text!("more than {before}", "más de {before}");
            return Err(Mismatch::new(experience_of(killer), &expected, &after));
        }
        trial.expect_experience(onlooker, unchanged)?;
    }
    Ok(())
}

fn levels_are_personal<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 11)?;
    let at_first = trial.game.level(ANA);
    trial.kill(BEA, 10)?;
    trial.expect_level(BEA, Yellow)?;
    trial.expect_level(ANA, at_first)
}

fn only_kills_count<A: Iteration3>(log: &Log) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    let mut trial = Trial::<A>::started(log, &[ANA], 3)?;
    for kills in 1..=2 {
        trial.kill(ANA, 1)?;
        trial.expect_experience(ANA, kills)?;
    }
    trial.arm(ANA, pieces.weapon.name)?;
    log.note(text!("({Z2} is already dead.)", "({Z2} ya está muerto)."));
    trial.try_to_attack(ANA, Z2, pieces.weapon.name);
    trial.expect_experience(ANA, 2)?;

    for piece in pieces.all {
        let mut trial = Trial::<A>::started(log, &[ANA], 2)?;
        trial.attack(ANA, Z1, piece)?;
        trial.expect_experience(ANA, (piece.wounds >= ZOMBIE_FATAL_WOUNDS).into())?;
    }
    Ok(())
}

fn levels_come_in_order<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], LONG_CAREER + 1)?;
    let mut levels = vec![trial.game.level(ANA)];
    let summary = text!(
        "{ANA} kills {LONG_CAREER} zombies.",
        "{ANA} mata {LONG_CAREER} zombis."
    );
    log.summarise(summary, || {
        for _ in 0..LONG_CAREER {
            trial.kill(ANA, 1)?;
            levels.push(trial.game.level(ANA));
        }
        Ok(())
    })?;
    levels.dedup();
    let checked = text!(
        "the levels that {ANA} went through",
        "los niveles por los que pasó {ANA}"
    );
    expect(checked, &vec![Blue, Yellow, Orange, Red], &levels)
}

/// Expects each level after its number of kills.
fn reaches<A: Iteration3>(log: &Log, milestones: &[(u32, Level)]) -> Verdict {
    milestones.iter().try_for_each(|&(kills, level)| {
        let mut trial = Trial::<A>::started(log, &[ANA], kills + 1)?;
        trial.kill(ANA, kills)?;
        trial.expect_level(ANA, level)
    })
}

fn the_game_has_the_same_levels<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 46)?;
    for _ in 0..3 {
        trial.kill(ANA, 15)?;
        trial.expect_game_level(trial.game.level(ANA))?;
    }
    Ok(())
}

/// The best is neither the first to join, nor the last, nor the last to kill.
fn the_game_follows_the_best<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA, EVA], 32)?;
    trial.kill(BEA, 4)?;
    trial.kill(EVA, 4)?;
    trial.expect_game_level(Blue)?;
    trial.kill(BEA, 15)?;
    trial.expect_game_level(Orange)?;
    trial.kill(ANA, 8)?;
    trial.expect_game_level(Orange)?;
    trial.bite_to_death(BEA);
    trial.expect_game_level(Yellow)?;
    trial.bite_to_death(ANA);
    trial.expect_game_level(Blue)
}

fn experience_of(survivor: &str) -> Text {
    text!("{survivor}'s experience", "la experiencia de {survivor}")
}

impl<A: Iteration3> Trial<'_, A> {
    fn expect_experience(&self, survivor: &str, points: u32) -> Verdict {
        let got = self.game.experience(survivor);
        expect(experience_of(survivor), &points, &got)
    }

    fn expect_level(&self, survivor: &str, level: Level) -> Verdict {
        let checked = text!("{survivor}'s level", "el nivel de {survivor}");
        expect(checked, &level, &self.game.level(survivor))
    }

    fn expect_game_level(&self, level: Level) -> Verdict {
        let checked = text!("the game's level", "el nivel de la partida");
        expect(checked, &level, &self.game.game_level())
    }
}
