//! A file that the game writes: replaced whole or not at all, by one writer at a time, and never
//! while it is unreadable.

mod lock;
mod replace;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use self::lock::Lock;
use super::document::Document;
use super::error::{FileError, FileErrorKind};

/// What `read` gives for a file, or `None` if there is no file.
pub(super) fn load<T>(
    path: &Path,
    read: impl FnOnce(&Path) -> Result<T, FileError>,
) -> Result<Option<T>, FileError> {
    match read(path) {
        Ok(content) => Ok(Some(content)),
        Err(error) => match error.kind() {
            FileErrorKind::Io {
                kind: ErrorKind::NotFound,
                ..
            } => Ok(None),
            _ => Err(error.in_file(path)),
        },
    }
}

/// Runs `change` while no other writer can touch the file. Missing folders are made.
pub(super) fn change(
    path: &Path,
    change: impl FnOnce(&StoredFile) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let file = StoredFile::open(path).map_err(FileError::from);
    let changed = file.and_then(|file| change(&file));
    changed.map_err(|error| error.in_file(path))
}

/// A file that need not exist, and the right to change it.
pub(super) struct StoredFile {
    /// A link, say into a synchronised folder, stays as it is: this is the file behind it.
    path: PathBuf,
    _lock: Lock,
}

impl StoredFile {
    fn open(path: &Path) -> io::Result<Self> {
        let path = behind_links(path);
        fs::create_dir_all(folder_of(&path))?;
        Ok(Self {
            _lock: Lock::on(folder_of(&path), lock::PATIENCE)?,
            path,
        })
    }

    /// What it holds, if anything. What `read` refuses is set aside. A file that the system cannot
    /// read may be perfectly good, so it stays, and that is an error.
    pub(super) fn read_or_set_aside<T>(
        &self,
        read: impl FnOnce(&Path) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        match load(&self.path, read) {
            Err(error) if !matches!(error.kind(), FileErrorKind::Io { .. }) => {
                fs::rename(&self.path, self.free_name("unreadable"))?;
                Ok(None)
            }
            loaded => loaded,
        }
    }

    /// Keeps what it holds under another name too.
    pub(super) fn keep_copy(&self) -> Result<(), FileError> {
        replace::replace(&self.free_name("replaced"), &fs::read(&self.path)?)
    }

    /// Replaces what it holds, unless the text is past the limits and could not be read again.
    pub(super) fn write(&self, text: &str) -> Result<(), FileError> {
        Document::new(text)?;
        replace::replace(&self.path, text.as_bytes())
    }

    pub(super) fn remove(&self) -> Result<(), FileError> {
        Ok(fs::remove_file(&self.path)?)
    }

    fn free_name(&self, why: &str) -> PathBuf {
        let mut number = 1_u64;
        loop {
            let mut name = self.path.as_os_str().to_owned();
            name.push(format!(".{why}-{number}"));
            if fs::symlink_metadata(&name).is_err() {
                return name.into();
            }
            number += 1;
        }
    }
}

/// Where a chain of links ends, even if nothing is there yet. Reading finds a loop to be an error.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}
