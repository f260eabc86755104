//! What an orb holds.

use std::fmt;

/// What a [`Power`] raises. The [`Tuning`](super::Tuning) says by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ability {
    /// He runs faster.
    Speed,
    /// He jumps higher.
    Jump,
    /// His sword does more damage.
    Attack,
    /// He takes less damage.
    Defence,
}

impl Ability {
    /// Every ability.
    pub const ALL: &[Self] = &[Self::Speed, Self::Jump, Self::Attack, Self::Defence];
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Speed => "speed",
            Self::Jump => "jump",
            Self::Attack => "attack",
            Self::Defence => "defence",
        })
    }
}

/// One ability, raised for a time.
///
/// ```
/// use kata_games::platformer::{Ability, Power};
///
/// let power = Power::new(Ability::Jump).with_ticks(300);
/// assert_eq!((power.ability(), power.ticks()), (Ability::Jump, 300));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Power {
    pub(crate) ability: Ability,
    pub(crate) ticks: u16,
}

impl Power {
    /// What an orb holds when the level says nothing about it.
    pub(crate) const OF_BARE_ORB: Self = Self::new(Ability::Speed);

    /// A power that lasts 600 ticks: ten seconds.
    pub const fn new(ability: Ability) -> Self {
        Self {
            ability,
            ticks: 600,
        }
    }

    /// Changes how long it lasts. At least 1.
    #[must_use]
    pub const fn with_ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    /// What it raises.
    pub const fn ability(self) -> Ability {
        self.ability
    }

    /// How long it lasts.
    pub const fn ticks(self) -> u16 {
        self.ticks
    }

    /// The colour of its orb and its particles, as red, green and blue: yellow for speed, green
    /// for jump, red for attack and blue for defence.
    pub const fn colour(self) -> [u8; 3] {
        match self.ability {
            Ability::Speed => [255, 210, 40],
            Ability::Jump => [60, 200, 90],
            Ability::Attack => [230, 50, 40],
            Ability::Defence => [60, 130, 255],
        }
    }
}
