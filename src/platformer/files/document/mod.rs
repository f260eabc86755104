//! A TOML text as people type it, which is within the limits and can say where a mistake is.

mod fault;
mod survey;

use std::borrow::Cow;

use toml::de::DeTable;

use self::fault::Fault;
use super::error::FileError;
use super::fields::Table;
use super::source::{check_size, normalised};
use super::version::FormatVersion;

/// A text that it is safe to build the values of.
pub(super) struct Document<'a>(Cow<'a, str>);

impl<'a> Document<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, FileError> {
        check_size(text.len())?;
        let text = normalised(text);
        survey::check(&text).map_err(|fault| fault.explain(&text))?;
        Ok(Self(text))
    }

    /// What `read` makes of the fields. The version is checked first, so that a newer file is
    /// refused for being newer, and not for a field that it added.
    pub(super) fn read<T>(
        &self,
        version: FormatVersion,
        read: impl FnOnce(Table<'_>) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        self.skim(|root| version.check(root).and_then(|()| read(root)))?
    }

    /// What `read` makes of the fields, in whatever version they are.
    pub(super) fn skim<T>(&self, read: impl FnOnce(Table<'_>) -> T) -> Result<T, FileError> {
        let entries = DeTable::parse(&self.0).map_err(|why| Fault::from(why).explain(&self.0))?;
        Ok(read(Table::root(&self.0, entries.get_ref())))
    }
}
