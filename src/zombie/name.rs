//! What a character or a custom piece is called.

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
