//! The text of a file: its size, its line ends, and how a message points into it.

use std::borrow::Cow;

use super::error::FileErrorKind;
use crate::grid::{Location, MAX_TEXT_BYTES};

pub(super) fn check_size(bytes: impl TryInto<usize>) -> Result<(), FileErrorKind> {
    match bytes.try_into() {
        Ok(..=MAX_TEXT_BYTES) => Ok(()),
        _ => Err(FileErrorKind::TooLarge),
    }
}

/// The text without a byte-order mark, and with LF for every line end.
pub(super) fn normalised(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let mut pieces = text.split('\r');
    let mut normal = String::with_capacity(text.len());
    normal.extend(pieces.next());
    normal.extend(pieces.flat_map(|piece| ["\n", piece.strip_prefix('\n').unwrap_or(piece)]));
    Cow::Owned(normal)
}

/// As much of a text as a message has room for.
pub(super) fn excerpt(text: &str) -> String {
    const MOST_SHOWN: usize = 60;
    let first_line = text.trim_ascii_start().chars().take_while(|&c| c != '\n');
    first_line.take(MOST_SHOWN).collect()
}

/// Where an editor shows the character at a byte offset.
pub(super) fn location(text: &str, offset: usize) -> Location {
    let before = text.get(..offset).unwrap_or(text);
    Location {
        line: before.matches('\n').count() + 1,
        column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
    }
}

/// The quote that was typed, if this is one that a word processor puts in its place.
pub(super) fn straight_quote(curly: char) -> Option<char> {
    match curly {
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        _ => None,
    }
}

/// Whether it is white space, or one of the invisible characters that a paste brings along.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}
