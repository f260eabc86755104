//! What can be asked of the game and on which screen, what comes of it, and why it may be refused.

use std::fmt;

use super::campaign::LevelId;
use super::options::Options;
use super::requests::{Answer, Request};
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

/// What the host should draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Screen {
    /// The game has just begun, and waits for its progress and options.
    Starting,
    /// The main menu.
    MainMenu,
    /// The list of chapters.
    ChapterSelect,
    /// The options, opened from the main or the pause menu.
    Options,
    /// The game waits for a level.
    Loading,
    /// A level, with the player in control. Time passes on no other screen.
    Playing,
    /// The pause menu.
    Paused,
    /// The statistics of the level just completed.
    Statistics,
    /// A [`Message`](super::Message), over the screen that it interrupted.
    Message,
    /// The player has quit, and a save is still under way.
    Quitting,
    /// The game is over, and the host may exit.
    Closed,
}

/// An entry of a menu.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Choice {
    /// Play the first level. What was unlocked stays so.
    NewGame,
    /// Play, from its beginning, the level where he stopped.
    Continue,
    /// Open the list of chapters.
    ChapterSelect,
    /// Play this level.
    Chapter(LevelId),
    /// Open the options.
    Options,
    /// Return to the menu that opened this screen.
    Back,
    /// Close the pause menu.
    Resume,
    /// Load the level again, and play it from its beginning.
    RestartLevel,
    /// Leave the level for the main menu.
    MainMenu,
    /// Go on from the statistics: to the next level or, after the last, to the main menu.
    Next,
    /// Close the message, and try the failed save again.
    Retry,
    /// Close the message.
    Dismiss,
    /// End the game, once everything is saved.
    Quit,
}

/// An English label. A chapter shows its id: [`Game::label`](super::Game::label) has its title.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NewGame => "New game",
            Self::Continue => "Continue",
            Self::ChapterSelect => "Chapter select",
            Self::Chapter(level) => return level.fmt(f),
            Self::Options => "Options",
            Self::Back => "Back",
            Self::Resume => "Resume",
            Self::RestartLevel => "Restart level",
            Self::MainMenu => "Main menu",
            Self::Next => "Next",
            Self::Retry => "Retry",
            Self::Dismiss => "Dismiss",
            Self::Quit => "Quit",
        })
    }
}
