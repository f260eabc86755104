//! The files that keep a player's progress and options.

use std::path::{Path, PathBuf};

use super::disk::{read_bytes, read_text};
use super::error::{FileError, FileErrorKind};
use super::stored_file::{self, Content};
use crate::platformer::{Campaign, Options, Progress, Summary};

/// A saved game, at a path that the host chooses.
///
/// A save is replaced whole or not at all. One that is corrupt or from a newer version is never
/// overwritten or erased: it is first renamed to `NAME.unreadable-1`, or the next free number.
///
/// ```
/// use kata_games::platformer::{Progress, files::SaveSlot};
///
/// # let folder = tempfile::tempdir()?;
/// let slot = SaveSlot::new(folder.path().join("saves/1.save"));
/// let progress = Progress::new().with_last_played("keep");
/// slot.save(&progress)?;
/// assert_eq!(slot.load()?, Some(progress));
/// slot.erase()?;
/// assert_eq!(slot.load()?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SaveSlot(PathBuf);

impl SaveSlot {
    /// The slot at that path. Neither the file nor its folder need exist.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The progress in it, or `None` if it is empty (`cu02_main`).
    ///
    /// # Errors
    /// If the save is corrupt (`cu02_2_1`), is from a newer version, or cannot be read. It stays
    /// as it is.
    pub fn load(&self) -> Result<Option<Progress>, FileError> {
        stored_file::load(&self.0)
    }

    /// What a list of slots would show of it, or `None` if it is empty.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn summary(&self, campaign: &Campaign) -> Result<Option<Summary>, FileError> {
        Ok(self.load()?.map(|progress| progress.summary(campaign)))
    }

    /// Replaces the progress in it, and returns when that is on the disk.
    ///
    /// # Errors
    /// If the file cannot be read or written. The earlier save survives.
    pub fn save(&self, progress: &Progress) -> Result<(), FileError> {
        stored_file::save(&self.0, progress)
    }

    /// Empties it.
    ///
    /// # Errors
    /// If there is a file, and it cannot be read or removed.
    pub fn erase(&self) -> Result<(), FileError> {
        stored_file::erase::<Progress>(&self.0)
    }
}

impl Content for Progress {
    fn read(path: &Path) -> Result<Self, FileError> {
        str::from_utf8(&read_bytes(path)?)
            .map_err(|_| FileErrorKind::Corrupt)?
            .parse()
    }
}

/// The options, at a path that the host chooses. They serve every [`SaveSlot`] (`cu08_main`),
/// and are written with the same care.
///
/// ```
/// use kata_games::platformer::{Options, files::OptionsFile};
///
/// # let folder = tempfile::tempdir()?;
/// let file = OptionsFile::new(folder.path().join("options.toml"));
/// file.save(&Options::new().with_fullscreen(true))?;
/// assert!(file.load()?.unwrap_or_default().is_fullscreen());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OptionsFile(PathBuf);

impl OptionsFile {
    /// The options at that path. Neither the file nor its folder need exist.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The options in it, or `None` if there is no file.
    ///
    /// # Errors
    /// If it has a mistake, is from a newer version, or cannot be read. It stays as it is.
    pub fn load(&self) -> Result<Option<Options>, FileError> {
        stored_file::load(&self.0)
    }

    /// Replaces the options in it. A file with a mistake, or from a newer version, is first set
    /// aside.
    ///
    /// # Errors
    /// If the file cannot be read or written. The earlier options survive.
    pub fn save(&self, options: &Options) -> Result<(), FileError> {
        stored_file::save(&self.0, options)
    }
}

impl Content for Options {
    fn read(path: &Path) -> Result<Self, FileError> {
        read_text(path)?.parse()
    }
}
