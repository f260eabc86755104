//! The names of keys as a player types them. A name is whatever the host calls a key, so a stray
//! space or comma would leave a key that nothing presses.

use crate::platformer::Controls;
use crate::platformer::files::error::FileError;
use crate::platformer::files::fields::Value;
use crate::platformer::files::source::is_blank;
use crate::platformer::files::spelling::{Quoted, list};

const MOST_KEYS: usize = 1000;

/// The keys of one control. One key needs no brackets. A name with an escape in it is exact.
pub(super) fn read(value: Value<'_>) -> Result<Vec<&str>, FileError> {
    let in_brackets = value.items();
    let has_brackets = in_brackets.is_some();
    let mut keys = Vec::new();
    for item in in_brackets.unwrap_or_else(|| vec![value]) {
        let typed = item.string()?;
        if item.has_escape() {
            keys.push(typed);
        } else {
            keys.extend(meant_by(typed, has_brackets));
        }
        if keys.len() > MOST_KEYS {
            return Err(value.expected(format!("at most {MOST_KEYS} keys")));
        }
    }
    Ok(keys)
}

/// A name that would be read as something else gets an escape, for its first character.
pub(super) fn write(keys: &[String]) -> String {
    list(keys.iter().map(|key| match key.chars().next() {
        Some(first) if meant_by(key, true) != [key] => {
            let rest = Quoted(&key[first.len_utf8()..]).to_string();
            format!("\"\\U{:08X}{}", u32::from(first), &rest[1..])
        }
        _ => Quoted(key).to_string(),
    }))
}

/// A host's own name may have a comma, as in `Acme, Inc. Pad 1`, but that is stored in brackets
/// and has no key of the web among its parts.
fn meant_by(typed: &str, has_brackets: bool) -> Vec<&str> {
    let split = |separators: &[char]| -> Vec<&str> {
        let pieces = typed
            .split(separators)
            .map(|piece| piece.trim_matches(is_blank));
        pieces
            .filter(|piece| !piece.is_empty())
            .take(MOST_KEYS + 1)
            .collect()
    };
    let (mut words, parts) = (split(&[' ', ',', ';', '/', '|']), split(&[',', ';']));
    words.retain(|&word| word != "or");
    if !words.is_empty() && words.iter().copied().all(is_web_key) {
        words
    } else if parts.iter().copied().any(is_web_key) || (parts.len() > 1 && !has_brackets) {
        parts
    } else {
        vec![typed.trim_matches(is_blank)]
    }
}

/// Whether it is one of the commonest names of `KeyboardEvent.code`.
fn is_web_key(name: &str) -> bool {
    match name.to_ascii_lowercase().as_bytes() {
        [b'k', b'e', b'y', letter] => letter.is_ascii_lowercase(),
        [b'd', b'i', b'g', b'i', b't', digit] => digit.is_ascii_digit(),
        b"arrowup" | b"arrowdown" | b"shiftleft" | b"shiftright" | b"controlleft"
        | b"controlright" | b"altleft" | b"altright" => true,
        _ => Controls::default().control(name).is_some(),
    }
}
