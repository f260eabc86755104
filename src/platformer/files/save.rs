//! The text of a save: a line with a checksum, then TOML.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::Deserialize;

use super::document::{Document, Quoted};
use super::error::{FileError, FileErrorKind};
use crate::checksum::Digest;
use crate::platformer::{Progress, Record};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFields {
    #[serde(rename = "format_version")]
    _version: Option<NonZeroU32>,
    last_played: Option<String>,
    #[serde(default)]
    levels: Vec<ReachedLevel>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReachedLevel {
    id: String,
    best: Option<Best>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Best {
    ticks: u32,
    score: u32,
}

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
        writeln!(f, "format_version = {VERSION}")?;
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
        let whole = Document::new(text)?;
        // A copy may have gained CRLF on its way, but an LF that became a CR is a changed byte.
        let has_its_lines = whole.text().matches('\n').count() == text.matches('\n').count();
        let (_, body) = (whole.text().split_once('\n'))
            .filter(|&(first_line, body)| has_its_lines && first_line == heading(body))
            .ok_or(FileErrorKind::Corrupt)?;
        progress(body).map_err(|error| match error.kind() {
            FileErrorKind::Newer { .. } | FileErrorKind::TooManyValues => error,
            _ => FileErrorKind::Corrupt.into(),
        })
    }
}

fn progress(body: &str) -> Result<Progress, FileError> {
    let document = Document::new(body)?;
    let fields: SaveFields = document.fields(document.tree(VERSION)?)?;
    let mut progress = Progress::new();
    if let Some(level) = fields.last_played {
        progress = progress.with_last_played(level);
    }
    for ReachedLevel { id, best } in fields.levels {
        progress = match best {
            Some(Best { ticks, score }) => progress.with_completed(id, Record::new(ticks, score)),
            None => progress.with_reached(id),
        };
    }
    Ok(progress)
}
