//! The file that keeps a player's progress.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::read_bytes;
use super::error::{FileError, FileErrorKind};
use super::stored_file;
use crate::platformer::{Campaign, Progress, Summary};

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
        stored_file::load(&self.0, read)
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
    /// If the file cannot be read or written, and then the earlier one survives. Or if it is
    /// written but the disk does not confirm that, which the message then says.
    pub fn save(&self, progress: &Progress) -> Result<(), FileError> {
        self.update(|_| progress.clone())
    }

    /// Empties it.
    ///
    /// # Errors
    /// If there is a file, and it cannot be read or removed.
    pub fn erase(&self) -> Result<(), FileError> {
        if self.load() == Ok(None) {
            return Ok(());
        }
        stored_file::change(&self.0, |file| {
            check_is_not_lent(&self.0)?;
            file.read_or_set_aside(read)?
                .map_or(Ok(()), |_| file.remove())
        })
    }

    /// Stores what `update` makes of the progress in it. No other writer comes between the two.
    pub(super) fn update(
        &self,
        update: impl FnOnce(Progress) -> Progress,
    ) -> Result<(), FileError> {
        stored_file::change(&self.0, |file| {
            let stored = file.read_or_set_aside(read)?.unwrap_or_default();
            file.write(&update(stored).to_string())
        })
    }
}

fn read(path: &Path) -> Result<Progress, FileError> {
    str::from_utf8(&read_bytes(path)?)
        .map_err(|_| FileErrorKind::Corrupt)?
        .parse()
}

/// A read-only link, such as `/dev/fd/3` on Linux, only lends the file behind it.
fn check_is_not_lent(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(link) if link.is_symlink() && link.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        _ => Ok(()),
    }
}
