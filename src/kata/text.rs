//! Saying things in both languages.

use crate::position::Position;

/// The language in which a failure is explained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Español.
    Spanish,
}

/// Something said in both languages, so that the choice can wait until it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Text {
    pub(super) english: String,
    pub(super) spanish: String,
}

impl Text {
    /// What reads the same in any language.
    pub(super) fn neutral(text: String) -> Self {
        Self {
            english: text.clone(),
            spanish: text,
        }
    }

    /// Any one of these.
    pub(super) fn either(choices: impl IntoIterator<Item = impl ToString>) -> Self {
        let choices: Vec<_> = choices.into_iter().map(|it| it.to_string()).collect();
        Self {
            english: choices.join(" or "),
            spanish: choices.join(" o "),
        }
    }

    pub(super) fn in_language(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Spanish => &self.spanish,
        }
    }
}

/// Formats a [`Text`], English first. The values named after it are translated too.
macro_rules! text {
    ($english:literal, $spanish:literal $(, $name:ident)* $(,)?) => {
        $crate::kata::text::Text {
            english: format!($english $(, $name = $name.words().english)*),
            spanish: format!($spanish $(, $name = $name.words().spanish)*),
        }
    };
}
pub(super) use text;

/// Reads a table of messages, English first, into a function for each.
macro_rules! messages {
    ($($name:ident($($value:ident),*) $english:literal $spanish:literal)+) => {$(
        pub(super) fn $name($($value: &dyn Words),*) -> Text {
            $crate::kata::text::text!($english, $spanish $(, $value)*)
        }
    )+};
}
pub(super) use messages;

/// A value that a failure can show.
pub(super) trait Words {
    fn words(&self) -> Text;
}

impl Words for Text {
    fn words(&self) -> Text {
        self.clone()
    }
}

impl Words for bool {
    fn words(&self) -> Text {
        if *self {
            text!("yes", "sí")
        } else {
            text!("no", "no")
        }
    }
}

impl Words for u32 {
    fn words(&self) -> Text {
        Text::neutral(self.to_string())
    }
}

impl Words for usize {
    fn words(&self) -> Text {
        Text::neutral(self.to_string())
    }
}

impl Words for Position {
    fn words(&self) -> Text {
        Text::neutral(self.to_string())
    }
}

/// Quoted and escaped: it comes from the adapter, and must not pass for a line of ours.
impl Words for String {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}

impl Words for &str {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}

impl<T: Words> Words for Vec<T> {
    fn words(&self) -> Text {
        let (english, spanish): (Vec<_>, Vec<_>) = self
            .iter()
            .map(Words::words)
            .map(|item| (item.english, item.spanish))
            .unzip();
        Text {
            english: format!("[{}]", english.join(", ")),
            spanish: format!("[{}]", spanish.join(", ")),
        }
    }
}
