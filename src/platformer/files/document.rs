//! What the three formats share: from bytes to text, from text to derived fields, and how values
//! are spelt.

use std::borrow::Cow;
use std::fmt::{self, Display, Write as _};
use std::fs::File;
use std::io::Read as _;
use std::ops::Range;
use std::path::Path;

use encoding_rs::DecoderResult;
use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer};
use toml::Spanned;
use toml::de::DeTable;

use super::error::{FileError, FileErrorKind, MOST_SHOWN, excerpt};
use super::syntax::{self, check_size};
use crate::grid::{MAX_TEXT_BYTES, normalised};

/// The text of a file, in UTF-8 or in the encoding that its byte-order mark names.
pub(super) fn read_text(path: &Path) -> Result<String, FileError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    // A pipe declares no length, and a file may grow while it is read.
    let mut bytes = Vec::new();
    (file.take(MAX_TEXT_BYTES as u64 + 1)).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;

    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let (outcome, _) = decoder.decode_to_string_without_replacement(&bytes, &mut text, true);
    if outcome != DecoderResult::InputEmpty {
        let so_far = normalised(&text);
        return Err(FileError::from(FileErrorKind::NotUnicode).at(&so_far, so_far.len()));
    }
    text.shrink_to_fit();
    Ok(text)
}

/// A TOML text as people type it, which can say where in it a mistake is.
pub(super) struct Document<'a>(Cow<'a, str>);

impl<'a> Document<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, FileError> {
        check_size(text.len())?;
        Ok(Self(normalised(text)))
    }

    pub(super) fn text(&self) -> &str {
        &self.0
    }

    /// Its values. A file from a later release is refused for that, and not for a field that the
    /// release added.
    pub(super) fn tree(&self, newest: u32) -> Result<Spanned<DeTable<'_>>, FileError> {
        let tree = syntax::parse(&self.0)?;
        let typed = tree.get_ref().get("format_version");
        let digits = typed.and_then(|value| value.get_ref().as_integer());
        match digits.map(|digits| u32::from_str_radix(digits.as_str(), digits.radix())) {
            Some(Ok(version)) if version > newest => {
                let newer = FileError::from(FileErrorKind::Newer { version });
                Err(newer.with_detail(format!("which reads {newest}")))
            }
            _ => Ok(tree),
        }
    }

    pub(super) fn fields<'de, T: Deserialize<'de>>(
        &self,
        tree: Spanned<DeTable<'de>>,
    ) -> Result<T, FileError> {
        T::deserialize(toml::de::Deserializer::from(tree)).map_err(|error| self.explain(&error))
    }

    /// Serde gives its causes as sentences about Rust's types. This says them in a designer's words.
    fn explain(&self, error: &toml::de::Error) -> FileError {
        let span = error.span().unwrap_or_default();
        let (cause, expected) = (error.message().rsplit_once(", expected "))
            .unwrap_or((error.message(), "a number that fits in 64 bits"));
        let named_by = |start| cause.strip_prefix(start)?.strip_suffix('`');
        if let Some(name) = named_by("missing field `") {
            return self.error(span, FileErrorKind::MissingField(name.to_owned()));
        }
        if let Some(name) = named_by("unknown field `") {
            return self.unknown_field(span, name, expected.split('`').skip(1).step_by(2));
        }
        // The error ends with the path to the value, as in "in `orbs.ticks`".
        let shown = error.to_string();
        let field = shown.rsplit(['`', '.']).nth(1).unwrap_or_default();
        let expected = match expected {
            "u16" => "a whole number from 0 to 65535",
            "a nonzero u32" => "a whole number from 1 to 4294967295",
            "a string" => "a text in quotes",
            "a boolean" => "true or false",
            "a sequence" => &format!("a list of tables, each headed [[{field}]]"),
            ours => ours,
        };
        self.wrong_value(span, field, expected)
    }

    /// A string on one line is kept exactly. In a block of several, the indentation and the blank
    /// lines around it are only layout.
    pub(super) fn prose(&self, string: &Spanned<impl AsRef<str>>) -> String {
        let words = string.get_ref().as_ref();
        if !self.typed(string.span()).contains('\n') {
            return words.to_owned();
        }
        let mut lines = words.trim().lines().map(str::trim);
        let first = lines.next().unwrap_or_default().to_owned();
        lines.fold(first, |prose, line| prose + "\n" + line)
    }

    /// A value as it stands in the file, quotes and escapes included.
    pub(super) fn typed(&self, span: Range<usize>) -> &str {
        self.0.get(span).unwrap_or_default()
    }

    pub(super) fn error(&self, span: Range<usize>, kind: impl Into<FileErrorKind>) -> FileError {
        FileError::from(kind.into()).at(&self.0, span.start)
    }

    pub(super) fn wrong_value(&self, span: Range<usize>, field: &str, expected: &str) -> FileError {
        let kind = FileErrorKind::WrongValue {
            field: field.to_owned(),
            found: excerpt(self.typed(span.clone())),
            expected: expected.to_owned(),
        };
        self.error(span, kind)
    }

    pub(super) fn unknown_field<'k>(
        &self,
        span: Range<usize>,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> FileError {
        let name = name.chars().take(MOST_SHOWN).collect();
        let known = known.into_iter().map(str::to_owned).collect();
        self.error(span, FileErrorKind::UnknownField { name, known })
    }
}

/// What `convert` makes of a value, or else an error that says what was `expected`.
pub(super) fn converted<'de, D: Deserializer<'de>, T: Deserialize<'de>, U>(
    value: D,
    expected: &str,
    convert: impl FnOnce(T) -> Option<U>,
) -> Result<U, D::Error> {
    let converted = T::deserialize(value).ok().and_then(convert);
    converted.ok_or_else(|| D::Error::invalid_value(Unexpected::Other("value"), &expected))
}

/// Two numbers in brackets. `meaning` shows them to whoever typed something else.
pub(super) fn pair<'de, D: Deserializer<'de>>(
    value: D,
    meaning: &str,
) -> Result<[u16; 2], D::Error> {
    let expected = format!("two numbers, {meaning}, each whole and from 0 to 65535");
    // As a list, since a tuple would ignore a third number.
    converted(value, &expected, |numbers: Vec<u16>| {
        numbers.try_into().ok()
    })
}

/// The one of `kinds` that a string names, in any letter case, and with a space, a hyphen or an
/// underscore between its words.
pub(super) fn one_of<'de, D: Deserializer<'de>, T: Display + Copy>(
    value: D,
    kinds: &[T],
) -> Result<T, D::Error> {
    let names: Vec<String> = kinds.iter().map(snake_case).collect();
    let expected = format!("one of: {}", names.join(", "));
    converted(value, &expected, |typed: String| {
        let typed = snake_case(typed.trim());
        Some(kinds[names.iter().position(|name| *name == typed)?])
    })
}

/// The name of a kind: `pick_up`.
pub(super) fn snake_case(name: impl Display) -> String {
    name.to_string().to_lowercase().replace([' ', '-'], "_")
}

/// Some values as a list on one line.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}

/// Shows any text as a string on one line, so that it can forge neither a line nor a field, and
/// is not taken for a block of [prose](Document::prose).
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                '\n' => f.write_str("\\n")?,
                _ if character.is_control() => write!(f, "\\u{:04X}", u32::from(character))?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}
