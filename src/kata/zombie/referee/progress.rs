//! Experience, and the levels and skills that follow from it.

use std::ops::RangeInclusive;

use super::Case;
use crate::kata::text::Words;
use crate::kata::zombie::adapter::Level::{self, Blue, Orange, Red, Yellow};
use crate::kata::zombie::adapter::Skill;
use crate::kata::zombie::messages as say;
use crate::kata::zombie::moves::Action;
use crate::kata::zombie::rules::{
    Z3_1, Z3_2, Z3_3, Z3_4, Z3_5, Z3_6, Z3_7, Z3_8, Z3_9, Z3_11, Z3_12, Z5_1, Z5_2, Z5_3, Z5_4,
    Z5_6,
};
use crate::kata::zombie::view::{Skills, Survivor};
use crate::kata::{Breach, Rule, Verdict, expect, expect_within};

const FIRST_RED: u32 = 43;
/// The experience at which each skill of Yellow, of Orange and of Red unlocks.
const UNLOCKS: [&[u32]; 3] = [&[7], &[19, 61], &[FIRST_RED, 86, 129]];
/// The original kata's own pattern gives 62, so this skill may come a kill late.
const MAY_COME_LATE: u32 = 61;
const ACTIONS: usize = 3;

fn level_at(experience: u32) -> Level {
    match experience {
        0..=6 => Blue,
        7..=18 => Yellow,
        19..=42 => Orange,
        FIRST_RED.. => Red,
    }
}

impl Case<'_> {
    pub(super) fn judge_progress(&self) -> Verdict {
        let Some(level) = self.after.level else {
            return Ok(());
        };
        let mut best = 0;
        for (was, is) in self.survivors() {
            self.judge_experience(was, is)?;
            judge_level(was, is)?;
            judge_skills(was, is)?;
            best = best.max(is.experience);
        }
        let rule = if matches!(self.action, Action::Start) {
            Z3_11
        } else {
            Z3_12
        };
        expect(rule, say::game_level, &level_at(best), &level)
    }

    fn judge_experience(&self, was: &Survivor, is: &Survivor) -> Verdict {
        let attacks =
            matches!(self.action, Action::Attack(..) | Action::Kills(_)) && self.involves(was);
        let deaths = self
            .before
            .zombies
            .len()
            .saturating_sub(self.after.zombies.len());
        let points = was.experience as usize + if attacks { deaths } else { 0 };
        let forgets = deaths > 1 && is.experience == 1 || was.experience > 0 && is.experience <= 1;
        let rule = match self.action {
            Action::Start => Z3_2,
            _ if attacks && !forgets => Z3_5,
            _ => Z3_1,
        };
        let checked = || say::experience_of(is);
        expect(rule, checked, &points, &(is.experience as usize))
    }
}

fn judge_level(was: &Survivor, is: &Survivor) -> Verdict {
    let expected = level_at(is.experience);
    let Some(got) = is.level.filter(|&it| it != expected) else {
        return Ok(());
    };
    let rule = match was.level {
        None => Z3_4,
        Some(_) if was.experience == is.experience => Z3_3,
        Some(earlier) if earlier == got => rule_of(expected),
        Some(earlier) if earlier == expected && got as u8 == earlier as u8 + 1 => rule_of(got),
        Some(Red) => Z3_9,
        Some(_) => Z3_6,
    };
    let checked = say::level_of(is, &is.experience);
    Err(Breach::of(rule, checked, &expected, &got))
}

/// The rule that says when a level comes.
fn rule_of(level: Level) -> Rule {
    [Z3_4, Z3_7, Z3_8, Z3_9][level as usize]
}

fn judge_skills(was: &Survivor, is: &Survivor) -> Verdict {
    let has_changed = was.experience != is.experience || was.skills != is.skills;
    let Some(skills) = is.skills.as_ref().filter(|_| has_changed) else {
        return Ok(());
    };
    let earlier = was.skills.as_ref().unwrap_or(skills);
    let sizes = skills.tree.iter().map(Vec::len).collect();
    expect(Z5_2, || say::size_of_the_tree(is), &vec![1, 2, 3], &sizes)?;
    let yellow = vec![Skill::ExtraAction];
    expect(Z5_4, || say::yellow_skill_of(is), &yellow, &skills.tree[0])?;
    let [tree_before, tree] = [earlier, skills].map(|it| it.tree.to_vec());
    expect(Z5_2, || say::tree_of(is), &tree_before, &tree)?;

    judge_unlocked(is, skills, &earlier.unlocked)?;

    let rule = if is.level == Some(Blue) { Z5_1 } else { Z5_4 };
    let (least, most) = skills.bonus(&Skill::ExtraAction).into_inner();
    let (bounds, actions) = (ACTIONS + least..=ACTIONS + most, skills.actions as usize);
    expect_within(rule, || say::actions_of(is), bounds, actions).map(drop)
}

/// Which of a level's skills comes first is left open, but one that is unlocked stays so.
fn judge_unlocked(survivor: &Survivor, skills: &Skills, earlier: &[Skill]) -> Verdict {
    let (Skills { tree, unlocked, .. }, points) = (skills, survivor.experience);
    let earned = |points| UNLOCKS.map(|at| at.iter().filter(|&&it| it <= points).count());
    let is_earned = can_be_drawn(unlocked, tree, earned(points))
        || points == MAY_COME_LATE && can_be_drawn(unlocked, tree, earned(points - 1));
    let expected = if !is_earned {
        let (levels, counts) = ([Yellow, Orange, Red], earned(points));
        let each = [0, 1, 2].map(|it| say::so_many_of(&counts[it], &levels[it], &tree[it]));
        each.to_vec().words()
    } else if earlier.iter().any(|skill| !unlocked.contains(skill)) {
        say::as_before(&earlier.to_vec())
    } else {
        return Ok(());
    };
    let checked = say::skills_of(survivor, &points);
    let rule = if points <= FIRST_RED { Z5_3 } else { Z5_6 };
    Err(Breach::of(rule, checked, &expected, unlocked))
}

/// Whether the skills are just so many from each level. A tree may have a skill at two levels.
fn can_be_drawn(skills: &[Skill], tree: &[Vec<Skill>; 3], counts: [usize; 3]) -> bool {
    let Some((skill, rest)) = skills.split_first() else {
        return counts == [0; 3];
    };
    (0..3).filter(|&level| counts[level] > 0).any(|level| {
        let place = tree[level].iter().position(|it| it == skill);
        place.is_some_and(|place| {
            let (mut tree, mut counts) = (tree.clone(), counts);
            tree[level].remove(place);
            counts[level] -= 1;
            can_be_drawn(rest, &tree, counts)
        })
    })
}

impl Skills {
    /// What a skill adds. Whether a second one of the same adds more is left open.
    pub(super) fn bonus(&self, skill: &Skill) -> RangeInclusive<usize> {
        let times = self.unlocked.iter().filter(|&it| it == skill).count();
        times.min(1)..=times
    }
}
