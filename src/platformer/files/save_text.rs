//! The text of a save: a line with a checksum, then TOML.

use std::fmt;
use std::str::FromStr;

use super::document::Document;
use super::error::{FileError, FileErrorKind};
use super::fields::{Table, Value};
use super::source::check_size;
use super::spelling::Quoted;
use super::version::FormatVersion;
use crate::checksum::Digest;
use crate::platformer::{Progress, Record};

const VERSION: FormatVersion = FormatVersion(1);

/// The first line of a save. It is the same in every format version, so that a release can tell
/// a newer save from a corrupt one.
fn heading(body: &str) -> String {
    format!("# kata-games save, checksum {:016x}", Digest::of(body))
}

/// The text of a save, as [the manual](crate::manual::save_format) describes it. Needs the feature `files`.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = Body(self).to_string();
        write!(f, "{}\n{body}", heading(&body))
    }
}

struct Body<'a>(&'a Progress);

impl fmt::Display for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{VERSION}")?;
        if let Some(level) = self.0.last_played() {
            writeln!(f, "last_played = {}", Quoted(level.as_str()))?;
        }
        for level in self.0.reached() {
            writeln!(f, "\n[[levels]]\nid = {}", Quoted(level.as_str()))?;
            if let Some(best) = self.0.record(level) {
                let (ticks, score) = (best.ticks(), best.score());
                writeln!(f, "best = {{ ticks = {ticks}, score = {score} }}")?;
            }
        }
        Ok(())
    }
}

/// Reads the text of a save. Needs the feature `files`.
///
/// It gives exactly what was stored, or else [`FileErrorKind::Corrupt`] (`cu02_2_1`) or
/// [`FileErrorKind::Newer`]. A text past the limits is [`FileErrorKind::TooLarge`] or
/// [`FileErrorKind::TooManyValues`].
///
/// ```
/// use kata_games::platformer::Progress;
///
/// let progress = Progress::new().with_last_played("keep");
/// let text = progress.to_string();
/// assert_eq!(text.parse(), Ok(progress));
/// assert!(text.replace("keep", "deep").parse::<Progress>().is_err());
/// ```
impl FromStr for Progress {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        check_size(text.len())?;
        let (_, body) = text
            .split_once('\n')
            .filter(|&(first_line, body)| first_line == heading(body))
            .ok_or(FileErrorKind::Corrupt)?;
        Document::new(body)
            .and_then(|document| document.read(VERSION, progress))
            .map_err(|error| match error.kind() {
                FileErrorKind::Newer { .. } | FileErrorKind::TooManyValues => error,
                _ => FileErrorKind::Corrupt.into(),
            })
    }
}

fn progress(root: Table<'_>) -> Result<Progress, FileError> {
    let root = root.only(&["format_version", "last_played", "levels"])?;
    let start = Progress::new();
    let mut progress = root.set(
        start,
        "last_played",
        Value::string,
        Progress::with_last_played,
    )?;
    for level in root.tables("levels")? {
        let id = level.only(&["id", "best"])?.required("id")?.string()?;
        progress = progress.with_level(id.into(), level.optional("best", record)?);
    }
    Ok(progress)
}

fn record(best: Value<'_>) -> Result<Record, FileError> {
    let best = best.table()?.only(&["ticks", "score"])?;
    let number = |name| best.required(name)?.number_in(0..=u32::MAX);
    Ok(Record::new(number("ticks")?, number("score")?))
}
