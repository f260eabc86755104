//! The `[host]` table of a level file: data that no rule reads.

use std::collections::BTreeMap;
use std::fmt;

use toml::de::DeValue;

use crate::platformer::files::error::{FileError, MAX_DEPTH};
use crate::platformer::files::fields::Value;
use crate::platformer::files::spelling::{Quoted, list};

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

pub(super) fn read(host: Value<'_>) -> Result<HostTable, FileError> {
    read_table(host, 0)
}

fn read_table(table: Value<'_>, depth: u32) -> Result<HostTable, FileError> {
    let entry = |value: Value<'_>| Ok((value.field().to_owned(), read_value(value, depth + 1)?));
    table.table()?.values().map(entry).collect()
}

fn read_value(value: Value<'_>, depth: u32) -> Result<HostValue, FileError> {
    if depth > MAX_DEPTH {
        return Err(value.expected(format!("nested at most {MAX_DEPTH} deep")));
    }
    Ok(match value.toml() {
        DeValue::String(text) => HostValue::Text(text.to_string()),
        DeValue::Integer(_) => HostValue::Integer(value.number_in(i64::MIN..=i64::MAX)?),
        DeValue::Float(digits) => HostValue::Float(read_float(value, digits.as_str())?),
        DeValue::Boolean(flag) => HostValue::Boolean(*flag),
        DeValue::Datetime(moment) => HostValue::DateTime(moment.to_string()),
        DeValue::Array(_) => {
            let items = value.items().into_iter().flatten();
            HostValue::List(
                items
                    .map(|item| read_value(item, depth + 1))
                    .collect::<Result<_, _>>()?,
            )
        }
        DeValue::Table(_) => HostValue::Table(read_table(value, depth)?),
    })
}

/// Infinity must be typed as `inf`: a number that only rounds to it would not be handed on as it is.
fn read_float(value: Value<'_>, digits: &str) -> Result<f64, FileError> {
    let number = digits.parse::<f64>().ok();
    number
        .filter(|number| !number.is_infinite() || digits.ends_with("inf"))
        .ok_or_else(|| value.expected("a number that fits in 64 bits"))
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
