//! The tables and values of a document, each of which knows its name and its place.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{FileError, FileErrorKind};
use super::source::{excerpt, location};
use super::spelling::snake_case;
use crate::grid::Location;

#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    source: &'a str,
    offset: usize,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub(super) fn root(source: &'a str, entries: &'a DeTable<'a>) -> Self {
        Self {
            source,
            offset: 0,
            entries,
        }
    }

    /// Refuses the first field that is not one of these, so that nothing is silently ignored.
    pub(super) fn only(self, known: &[impl AsRef<str>]) -> Result<Self, FileError> {
        let known = || known.iter().map(AsRef::as_ref);
        let unknown = (self.entries.keys())
            .filter(|key| !known().any(|name| name == key.get_ref()))
            .min_by_key(|key| key.span().start);
        let Some(key) = unknown else { return Ok(self) };
        let kind = FileErrorKind::UnknownField {
            name: key.get_ref().to_string(),
            known: known().map(str::to_owned).collect(),
        };
        Err(FileError::from(kind).at(location(self.source, key.span().start)))
    }

    pub(super) fn values(self) -> impl Iterator<Item = Value<'a>> {
        self.entries.iter().map(move |(key, spanned)| Value {
            source: self.source,
            field: key.get_ref(),
            spanned,
        })
    }

    pub(super) fn get(self, name: &str) -> Option<Value<'a>> {
        let (key, spanned) = self.entries.get_key_value(name)?;
        Some(Value {
            source: self.source,
            field: key.get_ref(),
            spanned,
        })
    }

    pub(super) fn required(self, name: &'static str) -> Result<Value<'a>, FileError> {
        self.get(name)
            .ok_or_else(|| self.error(FileErrorKind::MissingField(name)))
    }

    pub(super) fn optional<T>(
        self,
        name: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        self.get(name).map(read).transpose()
    }

    /// `subject`, changed by a field if the table has it.
    pub(super) fn set<S, T>(
        self,
        subject: S,
        name: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, FileError>,
        with: impl FnOnce(S, T) -> S,
    ) -> Result<S, FileError> {
        Ok(match self.optional(name, read)? {
            Some(value) => with(subject, value),
            None => subject,
        })
    }

    /// The tables written as `[[name]]`, if there are any.
    pub(super) fn tables(self, name: &str) -> Result<Vec<Self>, FileError> {
        let Some(value) = self.get(name) else {
            return Ok(Vec::new());
        };
        let items = value
            .items()
            .ok_or_else(|| value.expected(format!("a list of tables, each headed [[{name}]]")))?;
        items.into_iter().map(Value::table).collect()
    }

    pub(super) fn error(self, kind: impl Into<FileErrorKind>) -> FileError {
        FileError::from(kind.into()).at(location(self.source, self.offset))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    source: &'a str,
    field: &'a str,
    spanned: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub(super) fn field(self) -> &'a str {
        self.field
    }

    pub(super) fn toml(self) -> &'a DeValue<'a> {
        self.spanned.get_ref()
    }

    pub(super) fn string(self) -> Result<&'a str, FileError> {
        let string = self.toml().as_str();
        string.ok_or_else(|| self.expected("a text in quotes"))
    }

    /// A string on one line is kept exactly. In a block of several, the indentation and the blank
    /// lines around it are only layout.
    pub(super) fn prose(self) -> Result<String, FileError> {
        let string = self.string()?;
        if !self.typed().contains('\n') {
            return Ok(string.to_owned());
        }
        let mut lines = string.trim().lines().map(str::trim);
        let first = lines.next().unwrap_or_default().to_owned();
        Ok(lines.fold(first, |prose, line| prose + "\n" + line))
    }

    pub(super) fn has_escape(self) -> bool {
        self.typed().starts_with('"') && self.typed().contains('\\')
    }

    /// Where a string's first character stands, unless it was typed with escapes.
    pub(super) fn start_of_string(self) -> Option<Location> {
        let inside = self.typed().find(self.toml().as_str()?)?;
        Some(location(self.source, self.span().start + inside))
    }

    pub(super) fn number(self) -> Result<u16, FileError> {
        self.number_in(0..=u16::MAX)
    }

    pub(super) fn number_in<T>(self, range: RangeInclusive<T>) -> Result<T, FileError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let (min, max) = (range.start(), range.end());
        self.toml()
            .as_integer()
            .and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok())
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(format!("a whole number from {min} to {max}")))
    }

    /// Two numbers in brackets. `meaning` shows them to whoever typed something else.
    pub(super) fn pair(self, meaning: &str) -> Result<(u16, u16), FileError> {
        match self.items().as_deref() {
            Some([first, second]) => Ok((first.number()?, second.number()?)),
            _ => Err(self.expected(format!("two numbers, {meaning}"))),
        }
    }

    pub(super) fn flag(self) -> Result<bool, FileError> {
        let flag = self.toml().as_bool();
        flag.ok_or_else(|| self.expected("true or false"))
    }

    /// The one of `kinds` that a string names, in any letter case, and with a space, a hyphen or
    /// an underscore between its words.
    pub(super) fn kind<T: Display + Copy>(self, kinds: &[T]) -> Result<T, FileError> {
        let name = snake_case(self.string()?.trim());
        let found = kinds.iter().find(|kind| snake_case(kind) == name);
        found.copied().ok_or_else(|| {
            let known = kinds.iter().map(snake_case).collect::<Vec<_>>();
            self.expected(format!("one of: {}", known.join(", ")))
        })
    }

    pub(super) fn items(self) -> Option<Vec<Self>> {
        let items = self.toml().as_array()?.iter();
        Some(items.map(|spanned| Self { spanned, ..self }).collect())
    }

    pub(super) fn table(self) -> Result<Table<'a>, FileError> {
        self.as_table().ok_or_else(|| self.expected("a table"))
    }

    pub(super) fn as_table(self) -> Option<Table<'a>> {
        Some(Table {
            source: self.source,
            offset: self.span().start,
            entries: self.toml().as_table()?,
        })
    }

    /// Whether it is a table whose fields follow a line such as `[name]`.
    pub(super) fn is_headed_table(self) -> bool {
        self.toml().is_table() && self.typed().starts_with('[')
    }

    /// The bytes of the text that it takes.
    pub(super) fn span(self) -> Range<usize> {
        self.spanned.span()
    }

    pub(super) fn expected(self, expected: impl Into<String>) -> FileError {
        self.error(FileErrorKind::WrongValue {
            field: self.field.to_owned(),
            found: excerpt(self.typed()),
            expected: expected.into(),
        })
    }

    pub(super) fn error(self, kind: impl Into<FileErrorKind>) -> FileError {
        FileError::from(kind.into()).at(location(self.source, self.span().start))
    }

    /// The value as it stands in the file, quotes and escapes included.
    fn typed(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }
}
