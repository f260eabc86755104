//! Iteration 5, optional: which skills a survivor unlocks, and when.

use super::{Level, Skill};

/// The skills that a survivor can unlock: one at Yellow, two at Orange and three at Red (`z5_2`).
///
/// ```
/// use kata_games::zombie::Skill::{ExtraAction, ExtraMeleeDie, FreeMove, Hoard, Sniper, Tough};
/// use kata_games::zombie::{Level, SkillTree};
///
/// let tree = SkillTree::new(&[ExtraAction], &[Tough, Hoard], &[Sniper, FreeMove, ExtraMeleeDie])?;
/// assert_eq!(tree.at(Level::Orange), [Tough, Hoard]);
/// # Ok::<(), kata_games::zombie::SkillTreeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SkillTree {
    yellow: [Skill; 1],
    orange: [Skill; 2],
    red: [Skill; 3],
}

/// Why some skills do not make a [`SkillTree`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkillTreeError {
    /// A level has too few skills, or too many.
    #[error("the tree has the wrong number of skills: level {level} needs {expected}, not {found}")]
    WrongNumberOfSkills {
        /// The lowest such level.
        level: Level,
        /// How many it must have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// The Yellow skill is this one, and not [`Skill::ExtraAction`].
    #[error("the Yellow skill must be {}, not {}", Skill::ExtraAction, .0)]
    WrongYellowSkill(Skill),
    /// This skill is there twice, and could be unlocked only once.
    #[error("the tree has the skill {0} more than once")]
    Repeated(Skill),
}

impl SkillTree {
    /// A tree with these skills, each level's in the order in which they unlock.
    ///
    /// # Errors
    /// If a level has the wrong number of skills, Yellow's is not +1 Action (`z5_4`), or one is
    /// repeated.
    pub fn new(yellow: &[Skill], orange: &[Skill], red: &[Skill]) -> Result<Self, SkillTreeError> {
        let tree = Self {
            yellow: exactly(Level::Yellow, yellow)?,
            orange: exactly(Level::Orange, orange)?,
            red: exactly(Level::Red, red)?,
        };
        if tree.yellow != [Skill::ExtraAction] {
            return Err(SkillTreeError::WrongYellowSkill(tree.yellow[0]));
        }
        let skills = [yellow, orange, red].concat();
        for (index, skill) in skills.iter().enumerate() {
            if skills[..index].contains(skill) {
                return Err(SkillTreeError::Repeated(*skill));
            }
        }
        Ok(tree)
    }

    /// The skills of a level, in the order in which they unlock. Blue has none.
    pub fn at(&self, level: Level) -> &[Skill] {
        match level {
            Level::Blue => &[],
            Level::Yellow => &self.yellow,
            Level::Orange => &self.orange,
            Level::Red => &self.red,
        }
    }

    /// The skill that is unlocked on reaching this much experience, if one is.
    pub(super) fn unlocked_at(self, experience: u32) -> Option<Skill> {
        match experience {
            // Each level unlocks its first skill (`z5_3`).
            7 => Some(self.yellow[0]),
            19 => Some(self.orange[0]),
            43 => Some(self.red[0]),
            // Past Red they go through the tree again, where Yellow has nothing left (`z5_6`).
            61 => Some(self.orange[1]),
            86 => Some(self.red[1]),
            129 => Some(self.red[2]),
            _ => None,
        }
    }
}

impl Default for SkillTree {
    /// +1 Action; then Hoard and Sniper; then Tough, +1 Die Melee and +1 Die Ranged.
    fn default() -> Self {
        Self {
            yellow: [Skill::ExtraAction],
            orange: [Skill::Hoard, Skill::Sniper],
            red: [Skill::Tough, Skill::ExtraMeleeDie, Skill::ExtraRangedDie],
        }
    }
}

fn exactly<const N: usize>(level: Level, skills: &[Skill]) -> Result<[Skill; N], SkillTreeError> {
    skills
        .try_into()
        .map_err(|_| SkillTreeError::WrongNumberOfSkills {
            level,
            expected: N,
            found: skills.len(),
        })
}
