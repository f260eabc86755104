//! The `[host]` table of a level file: data that no rule reads.

use std::collections::BTreeMap;
use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::{Document, Quoted, list};
use super::error::{FileError, FileErrorKind, MAX_DEPTH};
use super::level_fields;

type Value<'a> = Spanned<DeValue<'a>>;

/// A table of values for the host, such as a level's music and backdrop.
pub type HostTable = BTreeMap<String, HostValue>;

/// Any TOML value, as it was typed.
// Exhaustive on purpose: these are all the kinds of value that TOML has.
#[derive(Clone, Debug, PartialEq)]
pub enum HostValue {
    /// A string.
    Text(String),
    /// A whole number.
    Integer(i64),
    /// A number with a fraction or an exponent.
    Float(f64),
    /// `true` or `false`.
    Boolean(bool),
    /// A date, a time or both, in RFC 3339 notation.
    DateTime(String),
    /// An array.
    List(Vec<HostValue>),
    /// A table.
    Table(HostTable),
}

impl HostValue {
    /// The string, if this is one.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The value as TOML, on one line.
impl fmt::Display for HostValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DateTime(moment) if moment.parse::<toml::value::Datetime>().is_ok() => {
                f.write_str(moment)
            }
            // Unquoted, a text that is no date could forge a field.
            Self::Text(text) | Self::DateTime(text) => Quoted(text).fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Float(number) => f.write_str(&format!("{number:?}").to_lowercase()),
            Self::Boolean(flag) => flag.fmt(f),
            Self::List(items) => f.write_str(&list(items)),
            Self::Table(table) => {
                write!(f, "{{ {} }}", entries(table).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// Each entry of a table as `key = value`.
pub(super) fn entries(table: &HostTable) -> impl Iterator<Item = String> {
    table.iter().map(|(key, value)| {
        let is_bare = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if !key.is_empty() && key.chars().all(is_bare) {
            format!("{key} = {value}")
        } else {
            format!("{} = {value}", Quoted(key))
        }
    })
}

pub(super) fn read(document: &Document<'_>, host: &Value<'_>) -> Result<HostTable, FileError> {
    match read_value(document, "host", host, 0)? {
        HostValue::Table(table) => Ok(table),
        _ => Err(document.wrong_value(host.span(), "host", "a table")),
    }
}

fn read_value(
    document: &Document<'_>,
    field: &str,
    value: &Value<'_>,
    depth: u32,
) -> Result<HostValue, FileError> {
    // A heading hides how deep it is, as each key in it may stand for a list and a table.
    if depth > MAX_DEPTH {
        return Err(document.error(value.span(), FileErrorKind::TooDeep));
    }
    let too_large = || document.wrong_value(value.span(), field, "a number that fits in 64 bits");
    Ok(match value.get_ref() {
        DeValue::String(text) => HostValue::Text(text.to_string()),
        DeValue::Integer(digits) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            HostValue::Integer(number.map_err(|_| too_large())?)
        }
        DeValue::Float(digits) => {
            let is_as_typed =
                |number: &f64| !number.is_infinite() || digits.as_str().ends_with("inf");
            let number = digits.as_str().parse().ok().filter(is_as_typed);
            HostValue::Float(number.ok_or_else(too_large)?)
        }
        DeValue::Boolean(flag) => HostValue::Boolean(*flag),
        DeValue::Datetime(moment) => HostValue::DateTime(moment.to_string()),
        DeValue::Array(items) => {
            let mut list = Vec::with_capacity(items.len());
            for item in items {
                list.push(read_value(document, field, item, depth + 1)?);
            }
            HostValue::List(list)
        }
        DeValue::Table(entries) => {
            let mut table = HostTable::new();
            for (key, value) in entries {
                let value = read_value(document, key.get_ref(), value, depth + 1)?;
                table.insert(key.get_ref().to_string(), value);
            }
            HostValue::Table(table)
        }
    })
}

/// A warning for each of the level's own fields that was typed at the end of the file, where TOML
/// puts it in `[host]`. Below a heading such as `[host.music]` a `title` is likely to be meant, so
/// there only a field that the level lacks counts.
pub(super) fn misplaced(
    document: &Document<'_>,
    level: &DeTable<'_>,
    host: &Value<'_>,
) -> Vec<FileError> {
    let warning = |&field: &&'static str| {
        let found = if level.contains_key(field) {
            directly_below(document, host, field)
        } else {
            anywhere_below(document, host, field)
        };
        Some(document.error(found?.span(), FileErrorKind::BelowHost(field)))
    };
    let mut warnings: Vec<_> = level_fields::NAMES.iter().filter_map(warning).collect();
    warnings.sort_by_key(FileError::location);
    warnings
}

fn directly_below<'a>(
    document: &Document<'_>,
    table: &'a Value<'a>,
    field: &str,
) -> Option<&'a Value<'a>> {
    let has_heading = |value: &Value<'_>| {
        value.get_ref().is_table() && document.typed(value.span()).starts_with('[')
    };
    let value = table.get_ref().as_table()?.get(field)?;
    (has_heading(table) && !has_heading(value)).then_some(value)
}

fn anywhere_below<'a>(
    document: &Document<'_>,
    value: &'a Value<'a>,
    field: &str,
) -> Option<&'a Value<'a>> {
    let below = |inner| anywhere_below(document, inner, field);
    directly_below(document, value, field).or_else(|| match value.get_ref() {
        DeValue::Array(items) => items.iter().find_map(below),
        DeValue::Table(entries) => entries.values().find_map(below),
        _ => None,
    })
}
