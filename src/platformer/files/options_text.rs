//! The text of the options: TOML that a player may edit.

use std::fmt;
use std::str::FromStr;

use super::document::Document;
use super::error::FileError;
use super::fields::{Table, Value};
use super::spelling::{Quoted, list, snake_case};
use super::version::FormatVersion;
use crate::platformer::{Control, Controls, Options, OptionsError, Percent, Quality, Resolution};

const VERSION: FormatVersion = FormatVersion(1);

/// The text of an options file, as `docs/save-format.md` describes it. Needs the feature `files`.
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.resolution().into();
        writeln!(f, "{VERSION}")?;
        writeln!(f, "music_volume = {}", self.music_volume().get())?;
        writeln!(f, "voice_volume = {}", self.voice_volume().get())?;
        writeln!(f, "effects_volume = {}", self.effects_volume().get())?;
        writeln!(f, "resolution = [{width}, {height}]")?;
        writeln!(f, "fullscreen = {}", self.is_fullscreen())?;
        writeln!(f, "brightness = {}", self.brightness().get())?;
        writeln!(f, "quality = {}", Quoted(&snake_case(self.quality())))?;
        writeln!(f, "\n[controls]")?;
        for &control in Control::ALL {
            let keys = self.controls().keys(control).iter().map(|key| Quoted(key));
            writeln!(f, "{} = {}", snake_case(control), list(keys))?;
        }
        Ok(())
    }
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
    root.set(options, "controls", controls, Options::with_controls)
}

fn percent(value: Value<'_>) -> Result<Percent, FileError> {
    Percent::new(value.number_in(0..=100)?).map_err(|cause| value.error(cause))
}

fn resolution(value: Value<'_>) -> Result<Resolution, FileError> {
    Resolution::try_from(value.pair("[width, height]")?).map_err(|cause| value.error(cause))
}

fn controls(value: Value<'_>) -> Result<Controls, FileError> {
    let names = Control::ALL.iter().map(snake_case).collect::<Vec<_>>();
    let table = value.table()?.only(&names)?;
    let field = |control: &Control| table.get(&snake_case(control));
    let mut bindings = Vec::new();
    for &control in Control::ALL {
        let Some(value) = field(&control) else {
            continue;
        };
        // One key needs no brackets.
        let keys = value.items().unwrap_or_else(|| vec![value]);
        if keys.is_empty() {
            return Err(value.error(OptionsError::NoKey(control)));
        }
        for key in keys {
            bindings.push((control, key.string()?));
        }
    }
    Controls::new(bindings).map_err(|cause| {
        let culprit = match &cause {
            OptionsError::KeyBoundTwice { first, second, .. } => field(second).or(field(first)),
            OptionsError::NoKey(control) => field(control),
            _ => None,
        };
        culprit.unwrap_or(value).error(cause)
    })
}
