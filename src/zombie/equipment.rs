//! The pieces that survivors carry and attack with.

use std::fmt;
use std::str::FromStr;

use super::name::Spelling;
use super::{Name, NameError};

/// A piece of equipment. It is never used up, and a survivor may carry several that are equal.
///
/// It prints in English, and the built-in pieces parse from English or Spanish.
///
/// ```
/// use kata_games::Equipment;
///
/// assert_eq!(Equipment::Katana.wounds_dealt(), 4);
/// assert_eq!("Sartén".parse(), Ok(Equipment::FryingPan));
/// assert_eq!(Equipment::FryingPan.to_string(), "frying pan");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Equipment {
    /// Deals 2 wounds.
    BaseballBat,
    /// Deals 1 wound.
    FryingPan,
    /// Deals 4 wounds.
    Katana,
    /// Deals 3 wounds.
    Pistol,
    /// Deals no wound.
    BottledWater,
    /// Deals 5 wounds.
    Molotov,
    /// A piece of your own, made by [`Equipment::custom`].
    Custom(CustomEquipment),
}

/// What is inside [`Equipment::Custom`]. Two are equal if their names and wounds are.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct CustomEquipment {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "load_custom_name"))]
    name: Name,
    wounds_dealt: u8,
}

/// Why a text does not give a piece of [`Equipment`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EquipmentError {
    /// No built-in piece has this name.
    #[error(
        "{0:?} is not a piece of equipment: the known ones are {known}",
        known = Spelling::list(Equipment::BUILT_IN.iter().map(Equipment::spelling))
    )]
    Unknown(String),
    /// A custom piece was given a text that is not a name.
    #[error(transparent)]
    InvalidName(#[from] NameError),
    /// A custom piece was given this name, which a built-in one has.
    #[error("{} is the name of a built-in piece", .0.quoted())]
    BuiltInName(Name),
}

impl Equipment {
    /// The pieces that come with the game (`z2_3`).
    pub const BUILT_IN: &[Self] = &[
        Self::BaseballBat,
        Self::FryingPan,
        Self::Katana,
        Self::Pistol,
        Self::BottledWater,
        Self::Molotov,
    ];

    /// Defines a piece of your own.
    ///
    /// ```
    /// use kata_games::Equipment;
    ///
    /// let crowbar = Equipment::custom("crowbar", 2)?;
    /// assert_eq!((crowbar.name(), crowbar.wounds_dealt()), ("crowbar", 2));
    /// assert!(Equipment::custom("Pistola", 9).is_err());
    /// # Ok::<(), kata_games::zombie::EquipmentError>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not a valid [`Name`], or would parse as a built-in piece.
    pub fn custom(name: &str, wounds_dealt: u8) -> Result<Self, EquipmentError> {
        let name = custom_name(name.parse()?)?;
        Ok(Self::Custom(CustomEquipment { name, wounds_dealt }))
    }

    /// The wounds that one attack with it deals (`z2_5`).
    pub fn wounds_dealt(&self) -> u8 {
        match self {
            Self::BottledWater => 0,
            Self::FryingPan => 1,
            Self::BaseballBat => 2,
            Self::Pistol => 3,
            Self::Katana => 4,
            Self::Molotov => 5,
            Self::Custom(custom) => custom.wounds_dealt,
        }
    }

    /// Its name: the English one, if it is built in.
    pub fn name(&self) -> &str {
        self.spelling().english
    }

    /// The piece as a sentence gives it: `the katana`, or `the "crowbar"` if a user named it.
    pub(super) fn in_prose(&self) -> String {
        match self {
            Self::Custom(custom) => format!("the {}", custom.name.quoted()),
            built_in => format!("the {built_in}"),
        }
    }

    fn spelling(&self) -> Spelling<'_> {
        match self {
            Self::BaseballBat => Spelling::new("baseball bat", "bate de béisbol"),
            Self::FryingPan => Spelling::new("frying pan", "sartén"),
            Self::Katana => Spelling::new("katana", "katana"),
            Self::Pistol => Spelling::new("pistol", "pistola"),
            Self::BottledWater => Spelling::new("bottled water", "agua embotellada"),
            Self::Molotov => Spelling::new("Molotov", "molotov"),
            Self::Custom(custom) => Spelling::new(&custom.name, &custom.name),
        }
    }
}

impl fmt::Display for Equipment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Equipment {
    type Err = EquipmentError;

    fn from_str(text: &str) -> Result<Self, EquipmentError> {
        Self::BUILT_IN
            .iter()
            .find(|piece| piece.spelling().matches(text))
            .cloned()
            .ok_or_else(|| EquipmentError::Unknown(text.to_owned()))
    }
}

/// A custom piece cannot have the name of a built-in one.
fn custom_name(name: Name) -> Result<Name, EquipmentError> {
    if name.parse::<Equipment>().is_ok() {
        return Err(EquipmentError::BuiltInName(name));
    }
    Ok(name)
}

#[cfg(feature = "serde")]
fn load_custom_name<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<Name, D::Error> {
    custom_name(serde::Deserialize::deserialize(stored)?).map_err(serde::de::Error::custom)
}
