//! The checks of iteration 5.

use super::adapter::{Entry, Iteration5, Level, Skill};
use super::pieces::Pieces;
use super::talents::Talents;
use super::trial::{ANA, BEA, EVA, Trial};
use super::{random, rules};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::log::Log;
use crate::kata::text::text;

/// The experience on each side of the first unlocks.
const FIRST_ROUND: &[u32] = &[0, 6, 7, 8, 18, 19, 20, 42, 43];
/// The same for the later ones, and for where a count that went on round the tree would give more.
const LATER_ROUNDS: &[u32] = &[44, 50, 60, 61, 62, 85, 86, 87, 93, 105, 128, 129, 130, 173];

/// The checks that the optional iteration 5 adds, in the order of its rules.
pub fn iteration_5<A: Iteration5>() -> Vec<Check> {
    let random_games = random::iteration_5::<A>;
    vec![
        Check::of(rules::Z5_1, |log| {
            career::<A>(log, &[0, 1, 6], Talents::expect_actions)
        })
        .then(random_games),
        Check::of(rules::Z5_2, |log| {
            career::<A>(log, &[0], Talents::expect_a_whole_tree)
        })
        .then(random_games),
        Check::of(rules::Z5_3, |log| {
            career::<A>(log, FIRST_ROUND, Talents::expect_the_skills_earned)
        })
        .then(random_games),
        Check::of(rules::Z5_4, |log| {
            career::<A>(log, &[0], Talents::expect_an_action_at_yellow)?;
            career::<A>(log, &[7, 19, 43, 50, 93, 136], Talents::expect_actions)
        })
        .then(random_games),
        Check::of(rules::Z5_5, |log| {
            hoard_makes_room::<A>(log, 7)?;
            hoard_makes_room::<A>(log, 5)
        })
        .then(random_games),
        Check::of(rules::Z5_6, |log| {
            career::<A>(log, LATER_ROUNDS, Talents::expect_the_skills_earned)?;
            stays_red::<A>(log)
        })
        .then(random_games),
        Check::of(rules::Z5_7, records_skills::<A>).then(random_games),
    ]
}

/// Looks at Bea after each number of kills, and at Ana, who kills nothing.
fn career<A: Iteration5>(log: &Log, stops: &[u32], expect: fn(&Talents) -> Verdict) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], stops[stops.len() - 1] + 1)?;
    for stop in stops {
        trial.kill(BEA, stop - trial.kills)?;
        expect(&Talents::of(&trial.game, BEA))?;
        expect(&Talents::of(&trial.game, ANA))?;
    }
    Ok(())
}

/// A hoarder is offered so many pieces and carries up to six. A wound leaves five, and no more room.
fn hoard_makes_room<A: Iteration5>(log: &Log, offered: usize) -> Verdict {
    let pieces = Pieces::declared_by::<A>()?;
    let mut trial = Trial::<A>::started(log, &[ANA, BEA, EVA], 130)?;
    let may_hoard = |name: &&str| trial.game.skill_tree(name).concat().contains(&Skill::Hoard);
    let hoarder = [ANA, BEA, EVA].into_iter().find(may_hoard).ok_or_else(|| {
        Mismatch::new(
            text!(
                "the skill trees of {ANA}, {BEA} and {EVA}",
                "los árboles de habilidades de {ANA}, {BEA} y {EVA}"
            ),
            &text!(
                "Hoard in one of them, so that it can be checked",
                "Hoard en alguno, para poder comprobarla"
            ),
            &text!("Hoard in none", "Hoard en ninguno"),
        )
    })?;
    for stop in [19, 43, 62, 86, 129] {
        trial.kill(hoarder, stop - trial.kills)?;
        if trial.game.skills(hoarder).contains(&Skill::Hoard) {
            log.note(text!(
                "({hoarder} has unlocked Hoard.)",
                "({hoarder} ha desbloqueado Hoard)."
            ));
            trial.load_up(hoarder, &pieces, offered);
            trial.expect_load(hoarder, offered.min(6))?;
            trial.bite(hoarder);
            trial.expect_load(hoarder, 5)?;
            trial.load_up(hoarder, &pieces, 6);
            return trial.expect_load(hoarder, 5);
        }
    }
    // A skill that never unlocks is a matter for `z5_3` and `z5_6`.
    Ok(())
}

fn stays_red<A: Iteration5>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA], 174)?;
    trial.kill(ANA, 43)?;
    let (survivor, changed) = (ANA.to_owned(), Entry::GameLevelChanged);
    let records = [Entry::LevelledUp { survivor }, changed].map(|it| (trial.entries(&it), it));
    for &stop in LATER_ROUNDS {
        trial.kill(ANA, stop - trial.kills)?;
        trial.expect_experience(ANA, stop)?;
        trial.expect_level(ANA, Level::Red)?;
    }
    records
        .iter()
        .try_for_each(|(times, entry)| trial.expect_entries(entry, *times))
}

fn records_skills<A: Iteration5>(log: &Log) -> Verdict {
    let mut trial = Trial::<A>::started(log, &[ANA, BEA], 174)?;
    for stop in [FIRST_ROUND, LATER_ROUNDS].concat() {
        trial.kill(BEA, stop - trial.kills)?;
        let Talents { tree, unlocked, .. } = Talents::of(&trial.game, BEA);
        for skill in tree.concat() {
            let times = unlocked.iter().filter(|&it| *it == skill).count();
            let survivor = BEA.to_owned();
            trial.expect_entries(&Entry::SkillUnlocked { survivor, skill }, times)?;
        }
    }
    Ok(())
}

impl<A: Iteration5> Trial<'_, A> {
    /// Offers pieces until the survivor carries so many, or has been offered enough.
    fn load_up(&mut self, survivor: &str, pieces: &Pieces, load: usize) {
        for piece in pieces.first(load) {
            if self.carried(survivor).len() < load {
                self.try_to_pick_up(survivor, piece);
            }
        }
    }
}
