//! A level as a TOML file.

mod host_table;
mod markup;
mod misplaced;
mod overrides;
mod read;
mod tuning;
mod write;

use std::fmt;
use std::path::Path;
use std::str::FromStr;

pub use host_table::{HostTable, HostValue};

use super::disk::read_text;
use super::document::Document;
use super::error::{FileError, FileErrorKind};
use super::version::FormatVersion;
use crate::platformer::Level;
use crate::transient::Transient;

const VERSION: FormatVersion = FormatVersion(1);

/// A level with an id, and the table that it carries for the host.
///
/// It parses from, and displays as, the text of the [level format](crate::manual::level_format). That text
/// gives back an equal file, but keeps no comments.
///
/// ```
/// use kata_games::platformer::files::LevelFile;
///
/// let file: LevelFile = r#"
///     id = "yard"
///     story = "Find the <red>key</red>."
///     map = '''
///     @.k.D
///     =====
///     '''
///     [host]
///     music = "calm.ogg"
/// "#.parse()?;
/// assert_eq!(file.level().keys_needed(), 1);
/// assert_eq!(file.host()["music"].as_str(), Some("calm.ogg"));
/// assert_eq!(file.to_string().parse(), Ok(file));
/// # Ok::<(), kata_games::platformer::files::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    level: Level,
    host: HostTable,
    warnings: Transient<Vec<FileError>>,
}

impl LevelFile {
    /// The file of a level that was built in code, as by an editor.
    ///
    /// # Errors
    /// If the level's id is blank.
    pub fn new(level: &Level) -> Result<Self, FileError> {
        if level.id().trim().is_empty() {
            return Err(FileErrorKind::BlankId.into());
        }
        Ok(Self {
            level: overrides::tidied(level)?,
            host: HostTable::new(),
            warnings: Transient::default(),
        })
    }

    /// Reads a file from the disk.
    ///
    /// # Errors
    /// If it cannot be read, is over 16 MiB, or has a mistake: with the file, line and cause.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let text = read_text(path).map_err(|error| error.in_file(path))?;
        Self::parse_in(path, &text)
    }

    /// Parses a text, and names its file in the error or the warnings.
    pub(super) fn parse_in(path: &Path, text: &str) -> Result<Self, FileError> {
        let in_file = |error: FileError| error.in_file(path);
        let mut file: Self = text.parse().map_err(in_file)?;
        *file.warnings = file.warnings.drain(..).map(in_file).collect();
        Ok(file)
    }

    /// With that as its `[host]` table. A text is read back only if it nests at most 32 deep.
    #[must_use]
    pub fn with_host(self, host: HostTable) -> Self {
        Self { host, ..self }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The `[host]` table. It is empty if the file has none.
    pub fn host(&self) -> &HostTable {
        &self.host
    }

    /// What is probably a mistake in the text that it was read from, with its line: each field of
    /// a level that stands below `[host]`. Warnings take no part in equality.
    pub fn warnings(&self) -> &[FileError] {
        &self.warnings
    }
}

impl FromStr for LevelFile {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        Document::new(text)?.read(VERSION, read::level_file)
    }
}

impl fmt::Display for LevelFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write::level_file(f, self)
    }
}
