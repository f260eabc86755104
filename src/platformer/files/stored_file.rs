//! A file that the game writes: replaced whole or not at all, and never while it is unreadable.

use std::fs;
use std::io::{ErrorKind, Write as _};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::document::check_length;
use super::error::{FileError, FileErrorKind};

/// What such a file holds. `Display` gives its text.
pub(super) trait Content: Sized + std::fmt::Display {
    fn read(path: &Path) -> Result<Self, FileError>;
}

/// The content of a file, or `None` if there is no file.
pub(super) fn load<T: Content>(path: &Path) -> Result<Option<T>, FileError> {
    match T::read(path) {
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

pub(super) fn save<T: Content>(path: &Path, content: &T) -> Result<(), FileError> {
    set_aside_if_unreadable::<T>(path)
        .and_then(|()| replace(path, &content.to_string()))
        .map_err(|error| error.in_file(path))
}

pub(super) fn erase<T: Content>(path: &Path) -> Result<(), FileError> {
    set_aside_if_unreadable::<T>(path)
        .and_then(|()| match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        })
        .map_err(|error| error.in_file(path))
}

/// A file that the system cannot read may be perfectly good, so it stays, and that is an error.
fn set_aside_if_unreadable<T: Content>(path: &Path) -> Result<(), FileError> {
    match load::<T>(path) {
        Ok(_) => Ok(()),
        Err(error) if matches!(error.kind(), FileErrorKind::Io { .. }) => Err(error),
        Err(_) => Ok(fs::rename(path, free_name_beside(path))?),
    }
}

fn free_name_beside(path: &Path) -> PathBuf {
    let mut number = 1_u64;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".unreadable-{number}"));
        if fs::symlink_metadata(&name).is_err() {
            return name.into();
        }
        number += 1;
    }
}

/// Writes a temporary file in the same folder, flushes it to the disk, and renames it.
fn replace(path: &Path, text: &str) -> Result<(), FileError> {
    check_length(text)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // A link, say into a synchronised folder, stays a link: the file behind it is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(text.as_bytes())?;
    Ok(file.commit()?)
}
