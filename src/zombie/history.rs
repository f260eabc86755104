//! The record that a game keeps, and the events in it.

use std::{fmt, slice};

use chrono::{DateTime, Utc};

use super::{Equipment, Level, Name, Outcome, Skill, Survivor, Zombie};
use crate::transient::Transient;

/// All that has happened since a game started, each cause before its effects.
///
/// It prints as a line for each event, with no line break after the last.
///
/// ```
/// use kata_games::Game;
///
/// let mut game = Game::new();
/// game.start(std::time::UNIX_EPOCH)?;
///
/// assert_eq!(game.history().events().len(), 2);
/// assert_eq!(
///     game.history().to_string(),
///     "The game started at 1970-01-01 00:00:00 UTC\nThe game ended: nobody won"
/// );
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct History {
    events: Vec<Event>,
    last_action_start: Transient<usize>,
}

impl History {
    /// The events, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Goes through the events, oldest first.
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.events.iter()
    }

    pub(super) fn record(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn of_last_action(&self) -> &[Event] {
        &self.events[*self.last_action_start..]
    }

    pub(super) fn begin_last_action_at(&mut self, entry: usize) {
        *self.last_action_start = entry;
    }
}

impl<'a> IntoIterator for &'a History {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for event in self {
            write!(f, "{separator}{event}")?;
            separator = "\n";
        }
        Ok(())
    }
}

/// One entry of the [`History`]. It prints as one readable line.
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
        #[cfg_attr(feature = "serde", serde(with = "timestamp"))]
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

/// The saved form of a time.
///
/// chrono's own is text, which does not bring back every value that a `DateTime` can hold: a leap
/// second in the middle of a minute returns as the second after it.
#[cfg(feature = "serde")]
pub(super) mod timestamp {
    use chrono::{DateTime, Timelike, Utc};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Timestamp {
        /// Since the start of 1970.
        seconds: i64,
        /// A thousand million or more during a leap second.
        nanoseconds: u32,
    }

    pub(in crate::zombie) fn serialize<S: Serializer>(
        time: &DateTime<Utc>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let timestamp = Timestamp {
            seconds: time.timestamp(),
            nanoseconds: time.nanosecond(),
        };
        timestamp.serialize(serializer)
    }

    pub(in crate::zombie) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<DateTime<Utc>, D::Error> {
        let Timestamp {
            seconds,
            nanoseconds,
        } = Timestamp::deserialize(deserializer)?;
        DateTime::from_timestamp(seconds, 0)
            // Unlike a `DateTime`, a naive time accepts a leap second on the very last day too.
            .and_then(|time| time.naive_utc().with_nanosecond(nanoseconds))
            .map(|time| time.and_utc())
            .ok_or_else(|| {
                de::Error::custom(format_args!(
                    "the time of {seconds} seconds and {nanoseconds} nanoseconds is out of range"
                ))
            })
    }
}
