//! What the game knows of its host's store.

use super::request::HostError;

/// How what the host has stored compares with what the game holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stored {
    /// It is the same, or will be once the open requests are answered.
    UpToDate,
    /// It is older, because the last save failed.
    Behind,
    /// It could not be read, and nothing has been saved since.
    Unreadable(HostError),
}
