//! The checks of iteration 3.

use super::adapter::Iteration3;
use super::adapter::Level::{self, Blue, Orange, Red, Yellow};
use super::pieces::Pieces;
use super::topics::{experience_of, game_level, level_of};
use super::trial::{ANA, BEA, EVA, LEO, Trial, Z1, Z2, ZOMBIE_FATAL_WOUNDS};
use super::{random, rules};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::text;

/// Enough kills to show a level that wraps round after Red.
const LONG_CAREER: u32 = 100;

/// Orders of death in [`Trial::at_every_level`], and the game's level after each.
pub(super) const FALLS: [[(&str, Level); 3]; 3] = [
    [(BEA, Orange), (EVA, Yellow), (ANA, Blue)],
    [(EVA, Red), (BEA, Yellow), (LEO, Yellow)],
    [(ANA, Red), (EVA, Red), (BEA, Blue)],
];

/// The checks that iteration 3 adds, in the order of its rules.
pub fn iteration_3<A: Iteration3>() -> Vec<Check> {
    let random_games = random::iteration_3::<A>;
    vec![
        Check::of(rules::Z3_1, accumulates::<A>).then(random_games),
        Check::of(rules::Z3_2, |log| {
            Trial::<A>::started(log, &[ANA], 1)?.expect_experience(ANA, 0)
        }),
        Check::of(rules::Z3_3, levels_are_personal::<A>).then(random_games),
        Check::of(rules::Z3_4, |log| reaches::<A>(log, &[(0, Blue)])),
        Check::of(rules::Z3_5, only_kills_count::<A>).then(random_games),
        Check::of(rules::Z3_6, levels_come_in_order::<A>),
        Check::of(rules::Z3_7, |log| {
            reaches::<A>(log, &[(6, Blue), (7, Yellow), (8, Yellow)])
        }),
        Check::of(rules::Z3_8, |log| {
            reaches::<A>(log, &[(18, Yellow), (19, Orange), (20, Orange)])
        }),
        Check::of(rules::Z3_9, |log| {
            reaches::<A>(log, &[(42, Orange), (43, Red), (LONG_CAREER, Red)])
        }),
        Check::of(rules::Z3_10, the_game_has_the_same_levels::<A>),
        Check::of(rules::Z3_11, |log| {
            Trial::<A>::started(log, &[ANA], 1)?.expect_game_level(Blue)
        }),
        Check::of(rules::Z3_12, |log| {
            the_game_follows_the_best::<A>(log)?;
            the_game_falls_to_the_next_best::<A>(log)
        })
        .then(random_games),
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
    trial.try_to_attack(ANA, Z2, pieces.weapon);
    trial.expect_experience(ANA, 2)?;

    for piece in pieces.all {
        let mut trial = Trial::<A>::started(log, &[ANA], 2)?;
        trial.attack(ANA, Z1, piece)?;
        trial.expect_experience(ANA, (piece.wounds >= ZOMBIE_FATAL_WOUNDS).into())?;
    }

    let mut trial = Trial::<A>::started(log, &[ANA], LONG_CAREER + 1)?;
    trial.kill(ANA, LONG_CAREER)?;
    trial.expect_experience(ANA, LONG_CAREER)
}

fn levels_come_in_order<A: Iteration3>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], LONG_CAREER + 1)?;
    let mut levels = vec![trial.game.level(ANA)];
    let summary = text!(
        "{ANA} kills {LONG_CAREER} zombies.",
        "{ANA} mata {LONG_CAREER} zombies."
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

fn the_game_falls_to_the_next_best<A: Iteration3>(log: &Log) -> Verdict {
    for fall in FALLS {
        let mut trial = Trial::<A>::at_every_level(log)?;
        for (survivor, level) in fall {
            trial.bite_to_death(survivor);
            trial.expect_game_level(level)?;
        }
    }
    Ok(())
}

impl<'a, A: Iteration3> Trial<'a, A> {
    /// A game with a survivor at each level, who joined in no order of merit.
    pub(super) fn at_every_level(log: &'a Log) -> Verdict<Self> {
        let mut trial = Self::started(log, &[ANA, BEA, EVA, LEO], 70)?;
        for (survivor, kills) in [(EVA, 19), (BEA, 43), (ANA, 7)] {
            trial.kill(survivor, kills)?;
        }
        Ok(trial)
    }

    pub(super) fn expect_experience(&self, survivor: &str, points: u32) -> Verdict {
        let got = self.game.experience(survivor);
        expect(experience_of(survivor), &points, &got)
    }

    pub(super) fn expect_level(&self, survivor: &str, level: Level) -> Verdict {
        expect(level_of(survivor), &level, &self.game.level(survivor))
    }

    fn expect_game_level(&self, level: Level) -> Verdict {
        expect(game_level(), &level, &self.game.game_level())
    }
}
