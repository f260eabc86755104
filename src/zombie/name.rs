//! What things are called: the names that users give, and the game's own words in two languages.

use std::borrow::Borrow;
use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

/// The name of a survivor, a zombie or a custom piece: one line of text, trimmed and not blank.
///
/// It reads as a `str`, and is cheap to clone.
///
/// ```
/// use kata_games::zombie::{Name, NameError};
///
/// assert_eq!("  Ana ".parse::<Name>()?, "Ana");
/// assert_eq!("  ".parse::<Name>(), Err(NameError::Blank));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "String", into = "String")
)]
pub struct Name(Arc<str>);

/// Why a text cannot be a [`Name`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only white space.
    #[error("a name cannot be blank")]
    Blank,
    /// It has more than [`Name::MAX_CHARS`] characters.
    #[error("a name cannot have more than {} characters", Name::MAX_CHARS)]
    TooLong,
    /// It holds this character, which could break or reorder a printed line.
    #[error("a name cannot hold the control character {0:?}")]
    ControlCharacter(char),
}

impl Name {
    /// The most characters in a name, once it is trimmed.
    pub const MAX_CHARS: usize = 200;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as a sentence gives it.
    pub(super) fn quoted(&self) -> impl fmt::Display {
        Quoted(self)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(NameError::Blank);
        }
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(NameError::TooLong);
        }
        if let Some(control) = text.chars().find(|&character| is_control(character)) {
            return Err(NameError::ControlCharacter(control));
        }
        Ok(Self(text.into()))
    }
}

/// `char::is_control` leaves out some characters that can forge a line of the history just as well.
fn is_control(character: char) -> bool {
    let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
    let reorders_the_line = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || breaks_the_line || reorders_the_line
}

/// A name between quotes, so that it cannot pass for part of the sentence around it.
///
/// `Debug` would also escape combining marks, which makes names in many scripts unreadable.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            if matches!(character, '"' | '\\') {
                f.write_char('\\')?;
            }
            f.write_char(character)?;
        }
        f.write_char('"')
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().to_owned()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, text: &str) -> bool {
        self.as_str() == text
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, text: &&str) -> bool {
        self.as_str() == *text
    }
}

/// How one word of the game is written. To be matched, the Spanish must be in lower case.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub(super) english: &'a str,
    pub(super) spanish: &'a str,
}

impl<'a> Spelling<'a> {
    pub(super) fn new(english: &'a str, spanish: &'a str) -> Self {
        Self { english, spanish }
    }

    /// Whether the text is this word in either language, however it is padded or capitalised.
    ///
    /// The game's only accents are é and ó. They may be composed, decomposed or absent.
    pub(super) fn matches(self, text: &str) -> bool {
        let text = text.trim().to_lowercase();
        let text = text.replace("e\u{301}", "é").replace("o\u{301}", "ó");
        text.eq_ignore_ascii_case(self.english)
            || text == self.spanish
            || text == self.spanish.replace('é', "e").replace('ó', "o")
    }

    /// Lists words for an error message: `Blue (azul), Yellow (amarillo)`.
    pub(super) fn list(words: impl IntoIterator<Item = Self>) -> String {
        let in_both = |word: Self| format!("{} ({})", word.english, word.spanish);
        let words: Vec<String> = words.into_iter().map(in_both).collect();
        words.join(", ")
    }
}
