//! What the player sees, and what he may choose there.

use std::fmt;

use super::campaign::LevelId;
use super::request::HostError;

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
    /// A [`Message`], over the screen that it interrupted.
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

/// Something that the player must be told. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Message {
    /// He chose a chapter that he has not unlocked.
    LevelLocked(LevelId),
    /// A level could not be loaded.
    LevelNotLoaded(LevelId, HostError),
    /// He asked for his saved game, and it could not be loaded.
    ProgressNotLoaded(HostError),
    /// The options could not be loaded, so the defaults apply.
    OptionsNotLoaded(HostError),
    /// Saving his progress failed.
    ProgressNotSaved(HostError),
    /// Saving the options failed.
    OptionsNotSaved(HostError),
}

impl Message {
    pub(super) fn is_of_failed_save(&self) -> bool {
        matches!(self, Self::ProgressNotSaved(_) | Self::OptionsNotSaved(_))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LevelLocked(level) => write!(f, "The level {:?} is locked", level.as_str()),
            Self::LevelNotLoaded(level, why) => {
                write!(
                    f,
                    "The level {:?} could not be loaded: {why}",
                    level.as_str()
                )
            }
            Self::ProgressNotLoaded(why) => write!(f, "The saved game could not be loaded: {why}"),
            Self::OptionsNotLoaded(why) => write!(f, "The options could not be loaded: {why}"),
            Self::ProgressNotSaved(why) => write!(f, "The game could not be saved: {why}"),
            Self::OptionsNotSaved(why) => write!(f, "The options could not be saved: {why}"),
        }
    }
}
