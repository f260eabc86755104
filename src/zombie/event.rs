//! What can happen in a game.

use std::fmt;

use chrono::{DateTime, Utc};

use super::{Equipment, Level, Name, Outcome, Skill, Survivor, Zombie};

/// One entry of the [`History`](super::History). It prints as one readable line.
///
/// ```
/// use kata_games::zombie::{Event, Level};
///
/// let event = Event::SurvivorLevelledUp { survivor: "Ana".parse()?, level: Level::Red };
/// assert_eq!(event.to_string(), r#""Ana" reached level Red"#);
/// # Ok::<(), kata_games::zombie::NameError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Event {
    /// The game started. This is always the first entry.
    Started {
        /// The time that the host gave.
        #[cfg_attr(feature = "serde", serde(with = "super::format::timestamp"))]
        at: DateTime<Utc>,
    },
    /// A survivor picked up a piece.
    EquipmentAcquired {
        /// Who did.
        survivor: Name,
        /// The piece.
        equipment: Equipment,
    },
    /// A survivor let go of a piece, by choice or because of a wound.
    EquipmentDiscarded {
        /// Who did.
        survivor: Name,
        /// The piece.
        equipment: Equipment,
    },
    /// A piece in a survivor's hand and one in their reserve traded places.
    EquipmentSwapped {
        /// Whose they are.
        survivor: Name,
        /// The piece that is now in reserve.
        stowed: Equipment,
        /// The piece that is now in hand.
        drawn: Equipment,
    },
    /// A survivor was bitten.
    SurvivorWounded {
        /// Who was.
        survivor: Name,
        /// Who bit them.
        zombie: Name,
        /// The wounds that the survivor now has.
        total_wounds: u8,
    },
    /// A survivor died.
    SurvivorDied {
        /// Who did.
        survivor: Name,
    },
    /// A dead survivor became a zombie.
    SurvivorTurned {
        /// Their name, which is the new zombie's too.
        survivor: Name,
    },
    /// An attack wounded a zombie.
    ZombieWounded {
        /// The target.
        zombie: Name,
        /// The attacker.
        survivor: Name,
        /// The piece used.
        equipment: Equipment,
        /// The wounds that the zombie now has.
        total_wounds: u8,
    },
    /// A zombie died.
    ZombieDied {
        /// Which one.
        zombie: Name,
    },
    /// A kill took a survivor to the next level.
    SurvivorLevelledUp {
        /// Who it was.
        survivor: Name,
        /// Their new level.
        level: Level,
    },
    /// The game's level rose or fell.
    GameLevelChanged {
        /// The level before.
        from: Level,
        /// The level now.
        to: Level,
    },
    /// The game ended. This is always the last entry.
    Ended {
        /// Who won.
        outcome: Outcome,
    },
    /// The next turn of a game with skills started. The first starts with the game.
    TurnStarted {
        /// Its number: 2 or more.
        turn: u64,
    },
    /// A kill unlocked one of a survivor's skills.
    SkillUnlocked {
        /// Who it was.
        survivor: Name,
        /// Their new skill.
        skill: Skill,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started { at } => write!(f, "The game started at {at}"),
            Self::EquipmentAcquired {
                survivor,
                equipment,
            } => {
                let (survivor, piece) = (survivor.quoted(), equipment.in_prose());
                write!(f, "{survivor} picked up {piece}")
            }
            Self::EquipmentDiscarded {
                survivor,
                equipment,
            } => {
                let (survivor, piece) = (survivor.quoted(), equipment.in_prose());
                write!(f, "{survivor} discarded {piece}")
            }
            Self::EquipmentSwapped {
                survivor,
                stowed,
                drawn,
            } => {
                let (stowed, drawn) = (stowed.in_prose(), drawn.in_prose());
                write!(f, "{} stowed {stowed} and drew {drawn}", survivor.quoted())
            }
            Self::SurvivorWounded {
                survivor,
                zombie,
                total_wounds,
            } => {
                write!(f, "{} bit {}: ", zombie.quoted(), survivor.quoted())?;
                write!(f, "{total_wounds} of {} wounds", Survivor::FATAL_WOUNDS)
            }
            Self::SurvivorDied { survivor } => write!(f, "The survivor {} died", survivor.quoted()),
            Self::SurvivorTurned { survivor } => write!(f, "{} became a zombie", survivor.quoted()),
            Self::ZombieWounded {
                zombie,
                survivor,
                equipment,
                total_wounds,
            } => {
                let (survivor, zombie) = (survivor.quoted(), zombie.quoted());
                write!(f, "{survivor} hit {zombie} with {}: ", equipment.in_prose())?;
                write!(f, "{total_wounds} of {} wounds", Zombie::FATAL_WOUNDS)
            }
            Self::ZombieDied { zombie } => write!(f, "The zombie {} died", zombie.quoted()),
            Self::SurvivorLevelledUp { survivor, level } => {
                write!(f, "{} reached level {level}", survivor.quoted())
            }
            Self::GameLevelChanged { from, to } => {
                write!(f, "The game's level went from {from} to {to}")
            }
            Self::Ended { outcome } => write!(f, "The game ended: {outcome}"),
            Self::TurnStarted { turn } => write!(f, "Turn {turn} started"),
            Self::SkillUnlocked { survivor, skill } => {
                write!(f, "{} unlocked the skill {skill}", survivor.quoted())
            }
        }
    }
}
