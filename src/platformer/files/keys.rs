//! The `[controls]` table of an options file, as a player types it.
//!
//! A key's name is whatever the host calls it, so a stray space or comma would leave a key that
//! nothing presses.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::document::{Document, Quoted, list, snake_case};
use super::error::FileError;
use super::syntax::is_blank;
use crate::platformer::{Control, Controls, OptionsError};

const MOST_KEYS: usize = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub(super) struct ControlFields {
    left: Option<Spanned<Keys>>,
    right: Option<Spanned<Keys>>,
    jump: Option<Spanned<Keys>>,
    attack: Option<Spanned<Keys>>,
    block: Option<Spanned<Keys>>,
    pick_up: Option<Spanned<Keys>>,
    activate: Option<Spanned<Keys>>,
    confirm: Option<Spanned<Keys>>,
    pause: Option<Spanned<Keys>>,
}

impl ControlFields {
    fn get(&self, control: Control) -> Option<&Spanned<Keys>> {
        match control {
            Control::Left => self.left.as_ref(),
            Control::Right => self.right.as_ref(),
            Control::Jump => self.jump.as_ref(),
            Control::Attack => self.attack.as_ref(),
            Control::Block => self.block.as_ref(),
            Control::PickUp => self.pick_up.as_ref(),
            Control::Activate => self.activate.as_ref(),
            Control::Confirm => self.confirm.as_ref(),
            Control::Pause => self.pause.as_ref(),
        }
    }
}

enum Keys {
    Bare(String),
    InBrackets(Vec<Spanned<String>>),
}

/// Not derived, as an untagged enum loses the spans of what is in it.
impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        struct OneOrMany;

        impl<'de> Visitor<'de> for OneOrMany {
            type Value = Keys;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a text in quotes")
            }

            fn visit_str<E: de::Error>(self, typed: &str) -> Result<Keys, E> {
                Ok(Keys::Bare(typed.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Keys, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(items)).map(Keys::InBrackets)
            }
        }

        value.deserialize_any(OneOrMany)
    }
}

pub(super) fn read(
    document: &Document<'_>,
    table: &Spanned<ControlFields>,
) -> Result<Controls, FileError> {
    let field = |control: &Control| table.get_ref().get(*control);
    let mut bindings = Vec::new();
    for &control in Control::ALL {
        if let Some(keys) = field(&control) {
            let names = names(document, control, keys)?;
            bindings.extend(names.into_iter().map(|name| (control, name)));
        }
    }
    let defaults = Controls::default();
    bindings.extend(stand_ins(&bindings, &defaults));
    Controls::new(bindings).map_err(|cause| {
        let culprits = match cause {
            OptionsError::KeyBoundTwice { first, second, .. } => vec![second, first],
            OptionsError::NoKey(control) => vec![control],
            _ => Vec::new(),
        };
        let span = culprits
            .iter()
            .find_map(field)
            .map_or(table.span(), Spanned::span);
        let error = document.error(span, cause);
        match culprits.iter().find(|control| field(control).is_none()) {
            Some(left_out) => error.with_detail(format!("so give {left_out} another key")),
            None => error,
        }
    })
}

/// The keys of one control. A name with an escape in it is exact.
fn names<'a>(
    document: &Document<'_>,
    control: Control,
    keys: &'a Spanned<Keys>,
) -> Result<Vec<&'a str>, FileError> {
    let meant = |name: &'a str, span, has_brackets| {
        let typed = document.typed(span);
        if typed.starts_with('"') && typed.contains('\\') {
            vec![name]
        } else {
            meant_by(name, has_brackets)
        }
    };
    let names = match keys.get_ref() {
        Keys::Bare(name) => meant(name, keys.span(), false),
        Keys::InBrackets(items) => (items.iter())
            .flat_map(|name| meant(name.get_ref(), name.span(), true))
            .take(MOST_KEYS + 1)
            .collect(),
    };
    match names.len() {
        0 => Err(document.error(keys.span(), OptionsError::NoKey(control))),
        1..=MOST_KEYS => Ok(names),
        _ => {
            let expected = format!("at most {MOST_KEYS} keys");
            Err(document.wrong_value(keys.span(), &snake_case(control), &expected))
        }
    }
}

/// A default key yields to a chosen one. Its control gets a default key that was given up: that of
/// the control which took its own, or else the first.
fn stand_ins<'a>(chosen: &[(Control, &str)], defaults: &'a Controls) -> Vec<(Control, &'a str)> {
    let has_chosen = |control| chosen.iter().any(|&(chooser, _)| chooser == control);
    let taker_from = |control| {
        let mut chosen = chosen.iter();
        let taken = chosen.find(|(_, key)| defaults.control(key) == Some(control));
        taken.map(|&(taker, _)| taker)
    };
    let mut given_up: Vec<_> = (defaults.bindings())
        .filter(|&(control, _)| has_chosen(control) && taker_from(control).is_none())
        .collect();
    let left_out = Control::ALL.iter().filter(|&&control| !has_chosen(control));
    let stand_in = |&control: &Control| {
        let taker = taker_from(control)?;
        let index = given_up.iter().position(|&(giver, _)| giver == taker);
        let (_, key) = (!given_up.is_empty()).then(|| given_up.remove(index.unwrap_or(0)))?;
        Some((control, key))
    };
    left_out.filter_map(stand_in).collect()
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
