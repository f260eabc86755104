//! Experience, and the levels and skills that follow from it.

use super::{Case, by, demand};
use crate::kata::breach::Ruling;
use crate::kata::zombie::adapter::Level::{self, Blue, Orange, Red, Yellow};
use crate::kata::zombie::moves::Move;
use crate::kata::zombie::rules;
use crate::kata::zombie::topics::{experience_of, game_level, level_of};
use crate::kata::zombie::view::Survivor;

const FIRST_RED: u32 = 43;

fn level_at(experience: u32) -> Level {
    match experience {
        0..=6 => Blue,
        7..=18 => Yellow,
        19..=42 => Orange,
        FIRST_RED.. => Red,
    }
}

impl Case<'_> {
    pub(super) fn judge_levels(&self) -> Ruling {
        let Some(level) = self.after.level else {
            return Ok(());
        };
        let has_killed = matches!(self.made, Move::Attack { .. })
            && self.after.zombies.len() < self.before.zombies.len();
        let mut best = 0;
        for (was, is) in self.survivors() {
            let points = was
                .experience
                .saturating_add((has_killed && self.involves(was)).into());
            demand(
                rules::Z3_5,
                || experience_of(&is.name),
                &points,
                &is.experience,
            )?;
            if let Some(level) = is.level {
                demand(
                    rules::Z3_3,
                    || level_of(&is.name),
                    &level_at(points),
                    &level,
                )?;
            }
            judge_talents(was, is)?;
            best = best.max(points);
        }
        demand(rules::Z3_12, game_level, &level_at(best), &level)
    }
}

fn judge_talents(was: &Survivor, is: &Survivor) -> Ruling {
    let Some(talents) = &is.talents else {
        return Ok(());
    };
    let actions = if level_at(is.experience) == Blue {
        rules::Z5_1
    } else {
        rules::Z5_4
    };
    let unlocks = if is.experience <= FIRST_RED {
        rules::Z5_3
    } else {
        rules::Z5_6
    };
    by(rules::Z5_2, talents.expect_a_whole_tree())?;
    by(rules::Z5_4, talents.expect_an_action_at_yellow())?;
    if let Some(earlier) = &was.talents {
        by(rules::Z5_2, talents.expect_the_tree_of(earlier))?;
        by(unlocks, talents.expect_the_skills_of(earlier))?;
    }
    by(unlocks, talents.expect_the_skills_earned())?;
    by(actions, talents.expect_actions())
}
