//! The text of the options: TOML that a player may edit.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::document::{Document, Quoted, converted, list, one_of, pair, snake_case};
use super::error::FileError;
use super::keys::{self, ControlFields};
use crate::platformer::{Control, Options, Percent, Quality, Resolution};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OptionFields {
    #[serde(rename = "format_version")]
    _version: Option<NonZeroU32>,
    #[serde(default, deserialize_with = "percent")]
    music_volume: Option<Percent>,
    #[serde(default, deserialize_with = "percent")]
    voice_volume: Option<Percent>,
    #[serde(default, deserialize_with = "percent")]
    effects_volume: Option<Percent>,
    resolution: Option<Spanned<Pixels>>,
    fullscreen: Option<bool>,
    #[serde(default, deserialize_with = "percent")]
    brightness: Option<Percent>,
    #[serde(default, deserialize_with = "quality")]
    quality: Option<Quality>,
    controls: Option<Spanned<ControlFields>>,
}

#[derive(Deserialize)]
struct Pixels(#[serde(deserialize_with = "pixels")] [u16; 2]);

fn pixels<'de, D: Deserializer<'de>>(value: D) -> Result<[u16; 2], D::Error> {
    pair(value, "[width, height]")
}

fn percent<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Percent>, D::Error> {
    let expected = "a whole number from 0 to 100";
    converted(value, expected, |number| Percent::new(number).ok()).map(Some)
}

fn quality<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Quality>, D::Error> {
    one_of(value, Quality::ALL).map(Some)
}

/// Reads the text of an options file. What it leaves out has its default. Needs the feature
/// `files`.
///
/// ```
/// use kata_games::platformer::Options;
///
/// assert_eq!("fullscreen = true".parse(), Ok(Options::new().with_fullscreen(true)));
/// ```
impl FromStr for Options {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        let document = Document::new(text)?;
        let tree = document.tree(VERSION)?;
        // Serde would take the items of a list for the table's fields, in their order.
        if let Some(list) = tree
            .get_ref()
            .get("controls")
            .filter(|value| value.get_ref().is_array())
        {
            return Err(document.wrong_value(list.span(), "controls", "a table"));
        }
        let fields: OptionFields = document.fields(tree)?;
        let usual = Self::new();
        let mut options = Self::new()
            .with_music_volume(fields.music_volume.unwrap_or(usual.music_volume()))
            .with_voice_volume(fields.voice_volume.unwrap_or(usual.voice_volume()))
            .with_effects_volume(fields.effects_volume.unwrap_or(usual.effects_volume()))
            .with_fullscreen(fields.fullscreen.unwrap_or(usual.is_fullscreen()))
            .with_brightness(fields.brightness.unwrap_or(usual.brightness()))
            .with_quality(fields.quality.unwrap_or(usual.quality()));
        if let Some(typed) = fields.resolution {
            let Pixels([width, height]) = *typed.get_ref();
            let resolution = Resolution::new(width, height);
            options = options
                .with_resolution(resolution.map_err(|why| document.error(typed.span(), why))?);
        }
        if let Some(table) = fields.controls {
            options = options.with_controls(keys::read(&document, &table)?);
        }
        Ok(options)
    }
}

/// The text of an options file, as [the manual](crate::manual::save_format) describes it. Needs the feature `files`.
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format_version = {VERSION}")?;
        for (name, value) in top_fields(self) {
            writeln!(f, "{name} = {value}")?;
        }
        writeln!(f, "\n[controls]")?;
        for (name, value) in control_fields(self) {
            writeln!(f, "{name} = {value}")?;
        }
        Ok(())
    }
}

/// The name of an option, and its value as it is written.
pub(super) type Written = (String, String);

pub(super) fn top_fields(options: &Options) -> Vec<Written> {
    let (width, height) = options.resolution().into();
    let fields = [
        ("music_volume", options.music_volume().get().to_string()),
        ("voice_volume", options.voice_volume().get().to_string()),
        ("effects_volume", options.effects_volume().get().to_string()),
        ("resolution", list([width, height])),
        ("fullscreen", options.is_fullscreen().to_string()),
        ("brightness", options.brightness().get().to_string()),
        (
            "quality",
            Quoted(&snake_case(options.quality())).to_string(),
        ),
    ];
    fields.map(|(name, value)| (name.to_owned(), value)).into()
}

pub(super) fn control_fields(options: &Options) -> Vec<Written> {
    let field = |&control| {
        (
            snake_case(control),
            keys::write(options.controls().keys(control)),
        )
    };
    Control::ALL.iter().map(field).collect()
}
