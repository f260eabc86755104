//! Iteration 5, optional: the skills that a survivor can unlock, and when.

use std::fmt;
use std::str::FromStr;

use super::Level;
use super::name::Spelling;

/// A skill. Only two have an effect in these rules: it is for a host to give the others one.
///
/// It prints in English, and parses from English or Spanish.
///
/// ```
/// use kata_games::zombie::Skill;
///
/// assert_eq!("francotirador".parse(), Ok(Skill::Sniper));
/// assert_eq!(Skill::ExtraAction.to_string(), "+1 Action");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Skill {
    /// +1 Action: one more action a turn.
    ExtraAction,
    /// +1 Die Ranged, which has no effect here.
    ExtraRangedDie,
    /// +1 Die Melee, which has no effect here.
    ExtraMeleeDie,
    /// +1 Free Move Action, which has no effect here.
    FreeMove,
    /// Hoard: room for one more piece.
    Hoard,
    /// Sniper, which has no effect here.
    Sniper,
    /// Tough, which has no effect here.
    Tough,
}

/// Why a text is not a [`Skill`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkillError {
    /// No skill has this name.
    #[error(
        "{0:?} is not a skill: the known ones are {known}",
        known = Spelling::list(Skill::ALL.iter().map(|skill| skill.spelling()))
    )]
    Unknown(String),
}

impl Skill {
    /// Every skill.
    pub const ALL: &[Self] = &[
        Self::ExtraAction,
        Self::ExtraRangedDie,
        Self::ExtraMeleeDie,
        Self::FreeMove,
        Self::Hoard,
        Self::Sniper,
        Self::Tough,
    ];

    fn spelling(self) -> Spelling<'static> {
        let (english, spanish) = match self {
            Self::ExtraAction => ("+1 Action", "+1 acción"),
            Self::ExtraRangedDie => ("+1 Die Ranged", "+1 dado a distancia"),
            Self::ExtraMeleeDie => ("+1 Die Melee", "+1 dado cuerpo a cuerpo"),
            Self::FreeMove => ("+1 Free Move Action", "+1 acción de movimiento gratuita"),
            Self::Hoard => ("Hoard", "acaparar"),
            Self::Sniper => ("Sniper", "francotirador"),
            Self::Tough => ("Tough", "resistente"),
        };
        Spelling::new(english, spanish)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling().english)
    }
}

impl FromStr for Skill {
    type Err = SkillError;

    fn from_str(text: &str) -> Result<Self, SkillError> {
        Self::ALL
            .iter()
            .find(|skill| skill.spelling().matches(text))
            .copied()
            .ok_or_else(|| SkillError::Unknown(text.to_owned()))
    }
}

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

/// What a survivor has in a game with skills.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Abilities {
    pub(super) tree: SkillTree,
    pub(super) unlocked: Vec<Skill>,
    pub(super) actions_spent: u8,
}

impl Abilities {
    pub(super) fn new(tree: SkillTree) -> Self {
        Self {
            tree,
            ..Self::default()
        }
    }
}
