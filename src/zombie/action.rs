//! What can be asked of a game.

use chrono::{DateTime, Utc};

use super::{Equipment, Name, SkillTree};

/// An action as a value, to check, store or send. Each has a short form among the methods of
/// [`Game`](super::Game), which gives its rules.
///
/// ```
/// use kata_games::Play;
/// use kata_games::zombie::{Action, Error, Game, Name};
///
/// let ana: Name = "Ana".parse()?;
/// let join = Action::AddSurvivor { name: ana.clone() };
///
/// let mut game = Game::new();
/// game.apply(&join)?;
/// assert_eq!(game.check(&join), Err(Error::NameTaken(ana)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Action {
    /// A survivor joins.
    AddSurvivor {
        /// What they are called.
        name: Name,
    },
    /// A zombie joins.
    AddZombie {
        /// What it is called.
        name: Name,
    },
    /// Many zombies join, numbered from 1.
    AddHorde {
        /// What comes before each one's number.
        name: Name,
        /// How many there are.
        #[cfg_attr(feature = "serde", serde(with = "crate::stored::wide"))]
        count: usize,
    },
    /// The game starts.
    Start {
        /// The time that the history opens with.
        #[cfg_attr(feature = "serde", serde(with = "super::history::timestamp"))]
        at: DateTime<Utc>,
    },
    /// A survivor picks up a piece.
    PickUp {
        /// Who does.
        survivor: Name,
        /// The new piece.
        equipment: Equipment,
    },
    /// A survivor discards a piece.
    Discard {
        /// Who does.
        survivor: Name,
        /// A piece that they carry.
        equipment: Equipment,
    },
    /// A survivor discards a piece and picks up another.
    Exchange {
        /// Who does.
        survivor: Name,
        /// A piece that they carry.
        old: Equipment,
        /// The piece that they pick up.
        new: Equipment,
    },
    /// A survivor makes a piece in hand and one in reserve trade places.
    Swap {
        /// Who does.
        survivor: Name,
        /// The piece in hand.
        held: Equipment,
        /// The piece in reserve.
        reserve: Equipment,
    },
    /// A survivor attacks a zombie.
    Attack {
        /// The attacker.
        survivor: Name,
        /// The target.
        zombie: Name,
        /// A piece in the attacker's hand.
        equipment: Equipment,
    },
    /// A zombie bites a survivor.
    Bite {
        /// The attacker.
        zombie: Name,
        /// The target.
        survivor: Name,
    },
    /// The next turn starts, in a game with skills.
    NewTurn,
    /// A survivor joins a game with skills, and brings their own tree.
    AddSurvivorWithTree {
        /// What they are called.
        name: Name,
        /// The skills that they can unlock.
        tree: SkillTree,
    },
}
