//! What the game asks of its host, and what the host answers.

use super::campaign::LevelId;
use super::options::Options;
use super::printable::printable;
use super::progress::Progress;
use crate::platformer::Level;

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

/// Why the host could not do what it was asked. The player sees it in a [`Message`](super::Message).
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
