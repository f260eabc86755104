//! How a level speaks to the player: signs, which he reads in passing, and scenes, which stop him.

use std::fmt;

use super::entities::Zone;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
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

/// A text that is shown for as long as the player is in a zone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Sign {
    pub(crate) zone: Zone,
    pub(crate) text: Text,
}

impl Sign {
    /// Where it is shown.
    pub fn zone(&self) -> Zone {
        self.zone
    }

    /// What it says.
    pub fn text(&self) -> &Text {
        &self.text
    }
}

/// A text during which the world stands still, until its time is up or the player confirms.
///
/// ```
/// use kata_games::platformer::{Position, Scene};
///
/// let ambush = Scene::new("Who goes there?").with_zone(Position::new(9, 2)).with_ticks(120);
/// assert_eq!((ambush.ticks(), ambush.name()), (120, None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Scene {
    pub(crate) text: Text,
    pub(crate) ticks: u16,
    pub(crate) zone: Option<Zone>,
    pub(crate) name: Option<String>,
}

impl Scene {
    /// A scene of 240 ticks, or four seconds. Until it has a zone, only the host can start it.
    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            ticks: 240,
            zone: None,
            name: None,
        }
    }

    /// Changes how long it lasts. At least 1.
    #[must_use]
    pub fn with_ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    /// Makes it start the first time that the player is in a zone.
    #[must_use]
    pub fn with_zone(self, zone: impl Into<Zone>) -> Self {
        Self {
            zone: Some(zone.into()),
            ..self
        }
    }

    /// Gives it a name, by which a host finds it with [`Level::scene_named`](super::Level::scene_named).
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    /// What it says.
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// How long it lasts.
    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    /// The zone that starts it, if any.
    pub fn zone(&self) -> Option<Zone> {
        self.zone
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
