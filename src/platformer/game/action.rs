//! What can be asked of the game, what comes of it, and why it may be refused.

use super::{Answer, Choice, LevelId, Options, Request, Screen};
use crate::platformer::{Action, Error, Event};

/// Everything that changes a [`Game`](super::Game). Each has a method as its short form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GameAction {
    /// An action inside the level being played: a tick, or something that the host does to it.
    /// Any other screen takes only a tick, in which no time passes.
    World(Action),
    /// The player picks an entry of the current menu.
    Choose(Choice),
    /// The player presses the pause button.
    TogglePause,
    /// The player changes the options, on the options screen.
    SetOptions(Options),
    /// The host answers a request.
    Answer(Answer),
    /// The player closes the window: quitting, from any screen.
    Quit,
}

/// Something that a [`GameAction`] caused.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GameEvent {
    /// Something happened inside the level.
    World(Event),
    /// The game asked something of its host. Each request is announced once.
    Requested(Request),
    /// The options were loaded or changed, and the host should apply them.
    OptionsChanged,
    /// A level began, or began again.
    LevelStarted(LevelId),
    /// The player went through a level's door.
    LevelCompleted(LevelId),
    /// He left the statistics of the last level.
    CampaignCompleted,
    /// Another screen is shown. It is always an action's last event.
    ScreenChanged(Screen),
}

/// Why a [`GameAction`] is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game has closed.
    #[error("the game has closed")]
    Closed,
    /// The choice is not in the current menu.
    #[error("the {screen:?} screen does not offer \"{choice}\"")]
    NotOffered {
        /// What was chosen.
        choice: Choice,
        /// The current screen.
        screen: Screen,
    },
    /// Continue and chapter select need a saved game.
    #[error("\"{0}\" needs a saved game, and there is none")]
    NoSavedGame(Choice),
    /// Acting in a level, or pausing it, needs one to be shown.
    #[error("no level is being played on the {0:?} screen")]
    NotPlaying(Screen),
    /// The options change only on their own screen.
    #[error("the options cannot be changed on the {0:?} screen")]
    NotInOptions(Screen),
    /// The answer is to no open request.
    #[error("the game is not waiting for that answer")]
    NotRequested,
    /// The level refused the action.
    #[error(transparent)]
    World(#[from] Error),
}
