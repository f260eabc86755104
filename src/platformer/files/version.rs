//! The version of a text format. Level files, saves and options each have their own.

use std::fmt;

use super::error::{FileError, FileErrorKind};
use super::fields::Table;

/// The newest version of a format. It displays as the line that says so in a file.
#[derive(Clone, Copy)]
pub(super) struct FormatVersion(pub(super) u32);

impl FormatVersion {
    /// Refuses a file from a later release. A file that names no version is of the first.
    pub(super) fn check(self, root: Table<'_>) -> Result<(), FileError> {
        let Self(newest) = self;
        match root.optional("format_version", |value| value.number_in(1..=u32::MAX))? {
            Some(version) if version > newest => {
                let newer = FileError::from(FileErrorKind::Newer { version });
                Err(newer.with_detail(format!("which reads {newest}")))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for FormatVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "format_version = {}", self.0)
    }
}
