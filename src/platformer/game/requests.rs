//! What the game asks of its host, what the host answers, and what the player is told of a failure.

use std::fmt;
use std::mem::discriminant;

use super::campaign::LevelId;
use super::options::Options;
use super::progress::Progress;
use crate::platformer::Level;
use crate::platformer::printable::printable;

/// Something that only the host can do. Each gets one [`Answer`], as late as the host likes, and
/// in any order.
///
/// The game never asks for a second save of the same kind until the first is answered, so that an
/// older one cannot land on top of a newer one.
// Exhaustive on purpose: a host that skipped a new kind of request would leave the game waiting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Request {
    /// Read the saved progress, and give [`Answer::Progress`].
    LoadProgress,
    /// Read the saved options, and give [`Answer::Options`].
    LoadOptions,
    /// Read this level, and give [`Answer::Level`].
    LoadLevel(LevelId),
    /// Store this progress, and give [`Answer::ProgressSaved`].
    SaveProgress(Progress),
    /// Store these options, and give [`Answer::OptionsSaved`].
    SaveOptions(Options),
}

impl Request {
    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }

    pub(super) fn is_save(&self) -> bool {
        matches!(self, Self::SaveProgress(_) | Self::SaveOptions(_))
    }
}

/// How a [`Request`] went.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// The saved progress, or `None` if there is none.
    Progress(Result<Option<Progress>, HostError>),
    /// The saved options, or `None` if there are none.
    Options(Result<Option<Options>, HostError>),
    /// The level of that name.
    Level(LevelId, Result<Level, HostError>),
    /// Whether the progress is safely stored.
    ProgressSaved(Result<(), HostError>),
    /// Whether the options are safely stored.
    OptionsSaved(Result<(), HostError>),
}

impl Answer {
    pub(super) fn is_for(&self, request: &Request) -> bool {
        match (self, request) {
            (Self::Level(given, _), Request::LoadLevel(asked)) => given == asked,
            (Self::Progress(_), Request::LoadProgress)
            | (Self::Options(_), Request::LoadOptions)
            | (Self::ProgressSaved(_), Request::SaveProgress(_))
            | (Self::OptionsSaved(_), Request::SaveOptions(_)) => true,
            _ => false,
        }
    }
}

/// Why the host could not do what it was asked. The player sees it in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HostError {
    /// What was stored is damaged.
    #[error("it is corrupt")]
    Corrupt,
    /// What was stored has a format that this release does not know yet.
    #[error("it comes from a newer version of the game")]
    Newer,
    /// Any other cause, in the host's words. Control characters other than `\n` are shown escaped.
    #[error("{}", .0.split('\n').map(printable).collect::<Vec<_>>().join("\n"))]
    Other(String),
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
                let level = level.as_str();
                write!(f, "The level {level:?} could not be loaded: {why}")
            }
            Self::ProgressNotLoaded(why) => write!(f, "The saved game could not be loaded: {why}"),
            Self::OptionsNotLoaded(why) => write!(f, "The options could not be loaded: {why}"),
            Self::ProgressNotSaved(why) => write!(f, "The game could not be saved: {why}"),
            Self::OptionsNotSaved(why) => write!(f, "The options could not be saved: {why}"),
        }
    }
}

/// How what the host has stored compares with what the game holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum StoreStatus {
    /// It is the same, or will be once the open requests are answered.
    UpToDate,
    /// It is older, because the last save failed.
    Behind,
    /// It could not be read, and nothing has been saved since.
    Unreadable(HostError),
}
