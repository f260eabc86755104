//! Iteration 5, optional: what a survivor can unlock.

use std::fmt;
use std::str::FromStr;

use super::spelling::Spelling;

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
