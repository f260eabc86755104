//! Why an action is refused.

use super::{Equipment, Name, NameError, Outcome, Phase};

/// Why an action is refused. The game and its history stay as they were.
///
/// ```
/// use kata_games::zombie::{Error, Game};
///
/// let mut game = Game::new();
/// game.add_survivor("Ana")?;
///
/// let refusal = game.add_zombie("Ana").unwrap_err();
/// assert_eq!(refusal, Error::NameTaken("Ana".parse()?));
/// assert_eq!(refusal.to_string(), r#"the name "Ana" is taken"#);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text was given that cannot be anybody's name.
    #[error(transparent)]
    InvalidName(#[from] NameError),
    /// Somebody on either side already has this name.
    #[error("the name {} is taken", .0.quoted())]
    NameTaken(Name),
    /// The game would have more than [`Game::MAX_CHARACTERS`](super::Game::MAX_CHARACTERS).
    #[error("{} cannot join: the game has room for {room} more, not {count}", .name.quoted())]
    TooManyCharacters {
        /// The character or the horde that tried to join.
        name: Name,
        /// How many that is.
        count: usize,
        /// How many more would fit.
        room: usize,
    },
    /// This character or horde tried to join after the start.
    #[error("{} cannot join: the game has already started", .0.quoted())]
    TooLateToJoin(Name),
    /// A game starts only once.
    #[error("the game has already started")]
    AlreadyStarted,
    /// This character tried to act before the start.
    #[error("{} cannot act: the game has not started", .0.quoted())]
    NotStarted(Name),
    /// A character tried to act after the end.
    #[error("{} cannot act: the game is over and {outcome}", .actor.quoted())]
    GameOver {
        /// Who tried.
        actor: Name,
        /// How the game ended.
        outcome: Outcome,
    },
    /// Nobody in the game has this name.
    #[error("nobody is named {}", .0.quoted())]
    UnknownName(Name),
    /// This zombie was named where a survivor is needed.
    #[error("{} is a zombie, not a survivor", .0.quoted())]
    NotASurvivor(Name),
    /// This survivor was named where a zombie is needed.
    #[error("{} is a survivor, not a zombie", .0.quoted())]
    NotAZombie(Name),
    /// This survivor can neither act nor be bitten any more.
    #[error("the survivor {} is dead", .0.quoted())]
    DeadSurvivor(Name),
    /// This zombie can neither bite nor be attacked any more.
    #[error("the zombie {} is dead", .0.quoted())]
    DeadZombie(Name),
    /// The survivor carries all that they can.
    #[error(
        "{} has no room for {}: they can carry {capacity} pieces",
        .survivor.quoted(),
        .equipment.in_prose()
    )]
    NoRoom {
        /// Who tried.
        survivor: Name,
        /// The piece that does not fit.
        equipment: Equipment,
        /// How many pieces they can carry.
        capacity: usize,
    },
    /// The piece is neither in the survivor's hands nor in their reserve.
    #[error("{} does not carry {}", .survivor.quoted(), .equipment.in_prose())]
    NotCarried {
        /// Who tried.
        survivor: Name,
        /// The missing piece.
        equipment: Equipment,
    },
    /// The piece is not in the survivor's hands.
    #[error("{} does not have {} in hand", .survivor.quoted(), .equipment.in_prose())]
    NotInHand {
        /// Who tried.
        survivor: Name,
        /// The missing piece.
        equipment: Equipment,
    },
    /// The piece is not in the survivor's reserve.
    #[error("{} does not have {} in reserve", .survivor.quoted(), .equipment.in_prose())]
    NotInReserve {
        /// Who tried.
        survivor: Name,
        /// The missing piece.
        equipment: Equipment,
    },
    /// The game's names would take more than [`Game::MAX_NAME_BYTES`](super::Game::MAX_NAME_BYTES).
    #[error(
        "{} cannot join: the game has room for {room} more bytes of names, not {bytes}",
        .name.quoted()
    )]
    NoRoomForNames {
        /// The character or the horde that tried to join.
        name: Name,
        /// The length of its name, or of all its members' names.
        bytes: usize,
        /// How many more bytes would fit.
        room: usize,
    },
    /// This needs a game made by [`Game::with_skills`](super::Game::with_skills).
    #[error("the game has no turns or skills: make it with `Game::with_skills`")]
    SkillsAreOff,
    /// A new turn was asked for in this phase, which is before the start or after the end.
    #[error(
        "no turn can start: the game {}",
        if *.0 == Phase::Setup { "has not started" } else { "is over" }
    )]
    NotInPlay(Phase),
    /// This survivor has spent all their actions, and must wait for a new turn.
    #[error("{} has no actions left this turn", .0.quoted())]
    NoActionsLeft(Name),
}
