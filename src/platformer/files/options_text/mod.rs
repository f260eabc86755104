//! The text of the options: TOML that a player may edit.

mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod edit;
mod key_names;

use std::fmt;
use std::str::FromStr;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use edit::edited;

use super::document::Document;
use super::error::FileError;
use super::fields::{Table, Value};
use super::spelling::{Quoted, list, snake_case};
use super::version::FormatVersion;
use crate::platformer::{Control, Options, Percent, Quality, Resolution};

const VERSION: FormatVersion = FormatVersion(1);

/// The text of an options file, as [the manual](crate::manual::save_format) describes it. Needs the feature `files`.
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{VERSION}")?;
        top_fields(self)
            .iter()
            .try_for_each(|field| writeln!(f, "{field}"))?;
        writeln!(f, "\n[controls]")?;
        control_fields(self)
            .iter()
            .try_for_each(|field| writeln!(f, "{field}"))
    }
}

/// An option as it is written.
#[derive(Clone, PartialEq)]
struct Field {
    name: String,
    value: String,
}

impl Field {
    fn new(name: &str, value: impl fmt::Display) -> Self {
        Self {
            name: name.to_owned(),
            value: format!("{value}"),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.name, self.value)
    }
}

fn top_fields(options: &Options) -> Vec<Field> {
    let (width, height) = options.resolution().into();
    vec![
        Field::new("music_volume", options.music_volume().get()),
        Field::new("voice_volume", options.voice_volume().get()),
        Field::new("effects_volume", options.effects_volume().get()),
        Field::new("resolution", list([width, height])),
        Field::new("fullscreen", options.is_fullscreen()),
        Field::new("brightness", options.brightness().get()),
        Field::new("quality", Quoted(&snake_case(options.quality()))),
    ]
}

fn control_fields(options: &Options) -> Vec<Field> {
    let field = |&control: &Control| {
        let keys = key_names::write(options.controls().keys(control));
        Field::new(&snake_case(control), keys)
    };
    Control::ALL.iter().map(field).collect()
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
        Document::new(text)?.read(VERSION, options)
    }
}

const FIELDS: &[&str] = &[
    "format_version",
    "music_volume",
    "voice_volume",
    "effects_volume",
    "resolution",
    "fullscreen",
    "brightness",
    "quality",
    "controls",
];

fn options(root: Table<'_>) -> Result<Options, FileError> {
    let root = root.only(FIELDS)?;
    let quality = |name: Value<'_>| name.kind(Quality::ALL);
    let mut options = Options::new();
    options = root.set(options, "music_volume", percent, Options::with_music_volume)?;
    options = root.set(options, "voice_volume", percent, Options::with_voice_volume)?;
    options = root.set(
        options,
        "effects_volume",
        percent,
        Options::with_effects_volume,
    )?;
    options = root.set(options, "resolution", resolution, Options::with_resolution)?;
    options = root.set(options, "fullscreen", Value::flag, Options::with_fullscreen)?;
    options = root.set(options, "brightness", percent, Options::with_brightness)?;
    options = root.set(options, "quality", quality, Options::with_quality)?;
    root.set(options, "controls", controls::read, Options::with_controls)
}

fn percent(value: Value<'_>) -> Result<Percent, FileError> {
    Percent::new(value.number_in(0..=100)?).map_err(|cause| value.error(cause))
}

fn resolution(value: Value<'_>) -> Result<Resolution, FileError> {
    Resolution::try_from(value.pair("[width, height]")?).map_err(|cause| value.error(cause))
}
