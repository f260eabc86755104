//! Text with some words in red.

use std::fmt;

/// A text in which some spans are red. No character in it has a special meaning.
///
/// ```
/// use kata_games::platformer::Text;
///
/// let text = Text::from("Beware the ").red("giant").plain(".");
/// assert_eq!(text.to_string(), "Beware the giant.");
/// let giant = &text.spans()[1];
/// assert_eq!((giant.as_str(), giant.is_red()), ("giant", true));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    pub(crate) spans: Vec<Span>,
}

impl Text {
    /// An empty text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends words in the usual colour.
    #[must_use]
    pub fn plain(self, words: &str) -> Self {
        self.append(words, false)
    }

    /// Appends words in red.
    #[must_use]
    pub fn red(self, words: &str) -> Self {
        self.append(words, true)
    }

    /// Its pieces in order. None is empty, and neighbours differ in colour.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// Whether it has no characters.
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(crate) fn append(mut self, words: &str, red: bool) -> Self {
        match self.spans.last_mut() {
            _ if words.is_empty() => {}
            Some(last) if last.red == red => last.words.push_str(words),
            _ => self.spans.push(Span {
                words: words.to_owned(),
                red,
            }),
        }
        self
    }
}

/// A text with nothing in red.
impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self::new().plain(words)
    }
}

/// A text with nothing in red.
impl From<String> for Text {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

/// The words without their colours.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans
            .iter()
            .try_for_each(|span| f.write_str(&span.words))
    }
}

/// A piece of a [`Text`] that is all of one colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub(crate) words: String,
    pub(crate) red: bool,
}

impl Span {
    /// Its characters.
    pub fn as_str(&self) -> &str {
        &self.words
    }

    /// Whether it is red.
    pub fn is_red(&self) -> bool {
        self.red
    }
}
