//! How far a survivor, or the game, has come.

use std::fmt;
use std::str::FromStr;

use super::name::Spelling;

/// The level of a survivor or of the game. A higher one compares greater (`z3_6`).
///
/// It prints in English, and parses from English or Spanish.
///
/// ```
/// use kata_games::Level;
///
/// assert_eq!(Level::for_experience(7), Level::Yellow);
/// assert_eq!("naranja".parse(), Ok(Level::Orange));
/// assert!(Level::Orange < Level::Red);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Where everyone starts (`z3_4`).
    #[default]
    Blue,
    /// Above 6 experience (`z3_7`).
    Yellow,
    /// Above 18 experience (`z3_8`).
    Orange,
    /// Above 42 experience (`z3_9`).
    Red,
}

/// Why a text is not a [`Level`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// No level has this name.
    #[error(
        "{0:?} is not a level: the known ones are {known}",
        known = Spelling::list(Level::ALL.map(Level::spelling))
    )]
    Unknown(String),
}

impl Level {
    /// Every level, from the lowest to the highest.
    pub const ALL: [Self; 4] = [Self::Blue, Self::Yellow, Self::Orange, Self::Red];

    /// The level of a survivor who has this much experience.
    pub fn for_experience(experience: u32) -> Self {
        match experience {
            0..=6 => Self::Blue,
            7..=18 => Self::Yellow,
            19..=42 => Self::Orange,
            43.. => Self::Red,
        }
    }

    fn spelling(self) -> Spelling<'static> {
        match self {
            Self::Blue => Spelling::new("Blue", "azul"),
            Self::Yellow => Spelling::new("Yellow", "amarillo"),
            Self::Orange => Spelling::new("Orange", "naranja"),
            Self::Red => Spelling::new("Red", "rojo"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling().english)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::ALL
            .into_iter()
            .find(|level| level.spelling().matches(text))
            .ok_or_else(|| LevelError::Unknown(text.to_owned()))
    }
}
