//! The envelope that gives everything serialised its format version.

use serde::{Deserialize, Serialize};

/// The format version that this release writes.
const CURRENT: u32 = 1;

/// A snapshot with the version of its format.
///
/// The version comes first, also in a format that sorts its keys, so that data from a newer
/// release is refused for that reason and not for some field that it added.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Versioned<T> {
    format_version: KnownVersion,
    pub(crate) state: T,
}

impl<T> Versioned<T> {
    pub(crate) fn new(state: T) -> Self {
        Self {
            format_version: KnownVersion(CURRENT),
            state,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct KnownVersion(u32);

#[derive(Debug, thiserror::Error)]
#[error("format version {0} is unknown: this release of kata-games reads version {CURRENT}")]
struct UnknownVersion(u32);

impl TryFrom<u32> for KnownVersion {
    type Error = UnknownVersion;

    fn try_from(version: u32) -> Result<Self, UnknownVersion> {
        match version {
            CURRENT => Ok(Self(version)),
            _ => Err(UnknownVersion(version)),
        }
    }
}
