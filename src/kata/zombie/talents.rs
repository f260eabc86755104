//! A survivor's actions and skills, and what the rules of iteration 5 demand of them.

use std::ops::RangeInclusive;

use super::adapter::Level::{Orange, Red, Yellow};
use super::adapter::{Iteration5, Skill};
use crate::kata::failure::{Mismatch, Verdict, expect, expect_within};
use crate::kata::text::{Text, Words, text};

/// The experience at which each skill of Yellow, of Orange and of Red unlocks.
const UNLOCKS: [&[u32]; 3] = [&[7], &[19, 61], &[43, 86, 129]];
/// The original kata's own pattern gives 62, so this skill may come a kill late.
const MAY_COME_LATE: u32 = 61;
const ACTIONS: usize = 3;

#[derive(PartialEq, Eq)]
pub(super) struct Talents {
    name: String,
    experience: u32,
    actions: usize,
    /// Yellow, Orange and Red, each sorted.
    pub(super) tree: [Vec<Skill>; 3],
    /// Sorted.
    pub(super) unlocked: Vec<Skill>,
}

impl Talents {
    pub(super) fn of<A: Iteration5>(game: &A, survivor: &str) -> Self {
        let sorted = |mut skills: Vec<Skill>| {
            skills.sort_unstable();
            skills
        };
        Self {
            name: survivor.escape_debug().to_string(),
            experience: game.experience(survivor),
            actions: game.actions_per_turn(survivor) as usize,
            tree: game.skill_tree(survivor).map(sorted),
            unlocked: sorted(game.skills(survivor)),
        }
    }

    /// What a skill adds. Whether a second one of the same adds more is left open.
    pub(super) fn bonus(&self, skill: &Skill) -> RangeInclusive<usize> {
        let times = self.unlocked.iter().filter(|&it| it == skill).count();
        times.min(1)..=times
    }

    /// `z5_1` and `z5_4`.
    pub(super) fn expect_actions(&self) -> Verdict {
        let (least, most) = self.bonus(&Skill::ExtraAction).into_inner();
        let name = &self.name;
        let checked = text!(
            "how many actions {name} has a turn",
            "cuántas acciones tiene {name} por turno"
        );
        expect_within(checked, ACTIONS + least..=ACTIONS + most, self.actions).map(drop)
    }

    /// `z5_2`.
    pub(super) fn expect_a_whole_tree(&self) -> Verdict {
        let name = &self.name;
        let checked = text!(
            "how many skills {name}'s tree has at Yellow, Orange and Red",
            "cuántas habilidades tiene el árbol de {name} en Amarillo, Naranja y Rojo"
        );
        expect(
            checked,
            &vec![1, 2, 3],
            &self.tree.iter().map(Vec::len).collect(),
        )
    }

    /// `z5_2`: a tree is the survivor's for good.
    pub(super) fn expect_the_tree_of(&self, earlier: &Self) -> Verdict {
        let name = &self.name;
        let checked = text!("{name}'s skill tree", "el árbol de habilidades de {name}");
        expect(checked, &earlier.tree.to_vec(), &self.tree.to_vec())
    }

    /// `z5_4`.
    pub(super) fn expect_an_action_at_yellow(&self) -> Verdict {
        let name = &self.name;
        let checked = text!(
            "the Yellow skill of {name}'s tree",
            "la habilidad de Amarillo del árbol de {name}"
        );
        expect(checked, &vec![Skill::ExtraAction], &self.tree[0])
    }

    /// `z5_3` and `z5_6`. Which of a level's skills comes first is left open.
    pub(super) fn expect_the_skills_earned(&self) -> Verdict {
        let earned =
            |experience| UNLOCKS.map(|at| at.iter().filter(|&&it| it <= experience).count());
        let on_time = earned(self.experience);
        let late = earned(self.experience - u32::from(self.experience == MAY_COME_LATE));
        if [on_time, late]
            .iter()
            .any(|&counts| can_be_drawn(&self.unlocked, &self.tree, counts))
        {
            return Ok(());
        }
        let levels = [Yellow, Orange, Red]
            .into_iter()
            .zip(on_time)
            .zip(&self.tree);
        let expected = levels.map(|((level, count), skills)| {
            text!(
                "{count} of {level}'s {skills}",
                "{count} de {skills}, de {level}",
                level,
                skills
            )
        });
        Err(Mismatch::new(
            self.skills(),
            &expected.collect::<Vec<_>>(),
            &self.unlocked,
        ))
    }

    /// `z5_3`: a skill is unlocked for good.
    pub(super) fn expect_the_skills_of(&self, earlier: &Self) -> Verdict {
        let kept = &earlier.unlocked;
        if kept.iter().all(|skill| self.unlocked.contains(skill)) {
            return Ok(());
        }
        let expected = text!(
            "at least {kept}, as before",
            "al menos {kept}, como antes",
            kept
        );
        Err(Mismatch::new(self.skills(), &expected, &self.unlocked))
    }

    fn skills(&self) -> Text {
        let (name, points) = (&self.name, self.experience);
        text!(
            "{name}'s skills, at {points} experience",
            "las habilidades de {name}, con {points} de experiencia"
        )
    }
}

/// Whether the skills are just so many from each level. A tree may have a skill at two levels.
fn can_be_drawn(skills: &[Skill], tree: &[Vec<Skill>; 3], counts: [usize; 3]) -> bool {
    let Some((skill, rest)) = skills.split_first() else {
        return counts == [0; 3];
    };
    (0..3).filter(|&level| counts[level] > 0).any(|level| {
        tree[level]
            .iter()
            .position(|it| it == skill)
            .is_some_and(|place| {
                let (mut tree, mut counts) = (tree.clone(), counts);
                tree[level].remove(place);
                counts[level] -= 1;
                can_be_drawn(rest, &tree, counts)
            })
    })
}
