//! Why a file, or its text, cannot be used.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::grid::Location;
use crate::platformer::printable::printable;
use crate::platformer::{
    CampaignError, EntryError, HostError, LevelError, LevelId, MapError, OptionsError,
};

/// How far below a field at the top of the file, such as `host`, a value may be.
pub(super) const MAX_DEPTH: u32 = 32;

/// How many characters of what was typed a message has room for.
pub(super) const MOST_SHOWN: usize = 60;

/// What went wrong with a level, a save or the options: in which file, where in it, and why.
///
/// It shows as one line, such as `keep.toml: line 7, column 12: unknown symbol 'x'`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: Option<PathBuf>,
    location: Option<Location>,
    kind: Box<FileErrorKind>,
    /// What the message says after the cause.
    detail: Option<String>,
}

/// The cause of a [`FileError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The system could not read or write the file.
    #[error("{message}")]
    Io {
        /// The kind of failure.
        kind: io::ErrorKind,
        /// What the system said.
        message: String,
    },
    /// The file or text is over 16 MiB.
    #[error("it is larger than the limit of 16 MiB")]
    TooLarge,
    /// The bytes are neither UTF-8, nor UTF-16 with a byte-order mark.
    #[error("this is not UTF-8 text: save the file as UTF-8")]
    NotUnicode,
    /// A save is not exactly what was stored.
    #[error("the save is corrupt")]
    Corrupt,
    /// The file was written for a later release.
    #[error("format version {version} is newer than this release")]
    Newer {
        /// Its format version.
        version: u32,
    },
    /// The text is not TOML.
    #[error("{line:?} is not valid TOML: {cause}")]
    Syntax {
        /// The beginning of the line. Shown with escapes, it reveals a no-break space.
        line: String,
        /// What the parser expected.
        cause: String,
    },
    /// A field is misspelt, or does not belong in its table.
    #[error("unknown field {name:?}, expected one of: {}", .known.join(", "))]
    UnknownField {
        /// The beginning of what was typed.
        name: String,
        /// The fields that the table may have.
        known: Vec<String>,
    },
    /// A table lacks a field that it must have.
    #[error("the field {0:?} is missing")]
    MissingField(String),
    /// A field has a value of the wrong type, a number out of range, or the name of no kind.
    #[error("{field} is {found}, and must be {expected}")]
    WrongValue {
        /// The field.
        field: String,
        /// The beginning of what was typed.
        found: String,
        /// What it may be, in words.
        expected: String,
    },
    /// A level's id is empty, or only white space.
    #[error("a level needs an id that is not blank")]
    BlankId,
    /// A text has a `<` that is not part of `<red>…</red>` or `<<`, or a `<red>` with no end.
    #[error("red words stand between <red> and </red>, and any other < is written <<")]
    Markup,
    /// The map is wrong.
    #[error(transparent)]
    Map(#[from] MapError),
    /// Something that a level file says does not fit its map, or the rest of it.
    #[error(transparent)]
    Entry(#[from] EntryError),
    /// A value is not a valid option.
    #[error(transparent)]
    Options(#[from] OptionsError),
    /// The level files do not make a campaign.
    #[error(transparent)]
    Campaign(#[from] CampaignError),
    /// No level file has the id that was asked for, or not any longer.
    #[error("there is no level with the id {:?}", .0.as_str())]
    UnknownLevel(LevelId),
    /// The file is past a [limit](crate::manual::level_format#limits) on its tables, values or tokens.
    #[error("it holds more than a file may")]
    TooManyValues,
    /// Tables and lists are nested too deep.
    #[error("values must be nested at most {MAX_DEPTH} deep")]
    TooDeep,
    /// A field of the level is typed where it is part of the table `[host]`.
    #[error(
        "{0:?} stands below [host], so it is the host's and not the level's: move it above the first table"
    )]
    BelowHost(&'static str),
}

impl FileError {
    /// The file, unless the text came from none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Where in the text the mistake is, unless it concerns the text as a whole.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// The cause.
    pub fn kind(&self) -> &FileErrorKind {
        &self.kind
    }

    /// At a byte offset in a text.
    pub(super) fn at(self, text: &str, offset: usize) -> Self {
        self.with_location(location(text, offset))
    }

    pub(super) fn with_location(mut self, location: Location) -> Self {
        self.location = Some(location);
        self
    }

    pub(super) fn with_detail(mut self, detail: String) -> Self {
        self.detail = Some(detail);
        self
    }

    pub(super) fn in_file(mut self, path: &Path) -> Self {
        self.path = Some(path.to_owned());
        self
    }
}

/// File and field names are the user's text, and may hold line ends or terminal codes.
impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        let cause_has_it =
            |at| matches!(self.kind(), FileErrorKind::Map(cause) if cause.location() == Some(at));
        if let Some(location) = self.location.filter(|&at| !cause_has_it(at)) {
            write!(f, "{location}: ")?;
        }
        f.write_str(&printable(&self.kind.to_string()))?;
        match &self.detail {
            Some(detail) => write!(f, ", {}", printable(detail)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for FileError {}

impl From<FileErrorKind> for FileError {
    fn from(kind: FileErrorKind) -> Self {
        Self {
            path: None,
            location: None,
            kind: Box::new(kind),
            detail: None,
        }
    }
}

impl From<LevelError> for FileError {
    fn from(error: LevelError) -> Self {
        Self::from(match error {
            LevelError::Map(cause) => FileErrorKind::Map(cause),
            LevelError::Entry { cause, .. } => FileErrorKind::Entry(cause),
        })
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::from(FileErrorKind::Io {
            kind: error.kind(),
            message: error.to_string(),
        })
    }
}

impl From<FileError> for HostError {
    fn from(error: FileError) -> Self {
        match error.kind() {
            FileErrorKind::Corrupt => Self::Corrupt,
            FileErrorKind::Newer { .. } => Self::Newer,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// Where an editor shows the character at a byte offset.
pub(super) fn location(text: &str, offset: usize) -> Location {
    let before = text.get(..offset).unwrap_or(text);
    Location {
        line: before.matches('\n').count() + 1,
        column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
    }
}

/// The beginning of a text's first line.
pub(super) fn excerpt(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    line.trim_ascii_start().chars().take(MOST_SHOWN).collect()
}
