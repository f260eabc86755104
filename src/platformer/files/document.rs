//! A TOML text as people type it, which can say where in it a mistake is.

use toml::de::DeTable;

use super::error::{FileError, FileErrorKind};
use super::fields::Table;
use super::source::{excerpt, location, normalised};
use super::version::FormatVersion;
use crate::grid::MAX_TEXT_BYTES;

/// The text without a byte-order mark, and with LF for every line end.
#[derive(Default)]
pub(super) struct Document(String);

impl Document {
    pub(super) fn new(text: &str) -> Result<Self, FileError> {
        check_length(text)?;
        Ok(Self(normalised(text).into_owned()))
    }

    /// What `read` makes of the fields. The version is checked first, so that a newer file is
    /// refused for being newer, and not for a field that it added.
    pub(super) fn read<T>(
        &self,
        version: FormatVersion,
        read: impl FnOnce(Table<'_>) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let entries = DeTable::parse(&self.0).map_err(|error| self.explain(&error))?;
        let root = Table::root(&self.0, entries.get_ref());
        version.check(root)?;
        read(root)
    }

    /// What `read` makes of those fields that can be made out, whatever mistakes there are.
    pub(super) fn skim<T>(&self, read: impl FnOnce(Table<'_>) -> T) -> T {
        let (entries, _mistakes) = DeTable::parse_recoverable(&self.0);
        read(Table::root(&self.0, entries.get_ref()))
    }

    fn explain(&self, error: &toml::de::Error) -> FileError {
        let at = location(&self.0, error.span().unwrap_or_default().start);
        let kind = FileErrorKind::Syntax {
            line: excerpt(self.0.lines().nth(at.line - 1).unwrap_or_default()),
            cause: error.message().to_owned(),
        };
        FileError::from(kind).at(at)
    }
}

pub(super) fn check_length(text: &str) -> Result<(), FileErrorKind> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(FileErrorKind::TooLarge);
    }
    Ok(())
}
