//! A file that the game writes: replaced whole or not at all, by one writer at a time, and never
//! while it is unreadable.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write as _};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use fs4::{FileExt, TryLockError};

use super::document::Document;
use super::error::{FileError, FileErrorKind};
use super::syntax::check_limits;
use crate::checksum::Digest;

/// How long to wait for another writer. One that hangs must not hang this game too.
const PATIENCE: Duration = Duration::from_secs(10);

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
    change: impl FnOnce(&LockedFile) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let file = LockedFile::open(path).map_err(FileError::from);
    let changed = file.and_then(|file| change(&file));
    changed.map_err(|error| error.in_file(path))
}

/// A file that need not exist, and the right to change it.
pub(super) struct LockedFile {
    /// A link, say into a synchronised folder, stays as it is: this is the file behind it.
    path: PathBuf,
    /// It lasts until it is dropped, or its process ends.
    _lock: Option<File>,
}

impl LockedFile {
    fn open(path: &Path) -> io::Result<Self> {
        let path = behind_links(path);
        fs::create_dir_all(folder_of(&path))?;
        Ok(Self {
            _lock: lock(folder_of(&path), PATIENCE)?,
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
        replace(&self.free_name("replaced"), &fs::read(&self.path)?)
    }

    /// Replaces what it holds, unless the text is past the limits and could not be read again.
    pub(super) fn write(&self, text: &str) -> Result<(), FileError> {
        check_limits(Document::new(text)?.text())?;
        replace(&self.path, text.as_bytes())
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

/// Writes a temporary file in the same folder, flushes it to the disk, and renames it. If any of
/// that fails, the temporary file is removed.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let temporary = tempfile::Builder::new()
        .prefix(&format!(".{name}."))
        .make_in(folder_of(path), |path| File::create_new(path))?;
    let mut file = temporary.as_file();
    #[cfg(unix)]
    keep_access(file, path);
    file.write_all(bytes)?;
    sync(file)?;
    fs::rename(temporary.path(), path)?;
    sync_folder(folder_of(path))
}

/// As far as the user may and the file system can: neither is a reason not to save.
#[cfg(unix)]
fn keep_access(file: &File, earlier: &Path) {
    use std::os::unix::fs::{MetadataExt as _, fchown};

    if let Ok(earlier) = fs::metadata(earlier) {
        _ = fchown(file, Some(earlier.uid()), Some(earlier.gid()));
        _ = file.set_permissions(earlier.permissions());
    }
}

/// Makes the renaming last. Only Unix has this step.
fn sync_folder(folder: &Path) -> Result<(), FileError> {
    if cfg!(unix) {
        let synced = File::open(folder).and_then(|folder| sync(&folder));
        let detail = "so the file is written but may not outlast a power cut";
        synced.map_err(|error| FileError::from(error).with_detail(detail.to_owned()))?;
    }
    Ok(())
}

/// Flushes a file or a folder to the disk, where the file system can. Many shared folders cannot.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// By the system's own codes too, as `ErrorKind` has no name for some, such as `ENOTSUP` on macOS.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: [i32; 3] = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];
    /// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [1, 50];

    let (kind, code) = (error.kind(), error.raw_os_error());
    matches!(kind, ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || code.is_some_and(|code| CODES.contains(&code))
}

/// Keeps other writers, in this process or another, out of a folder. The lock is not on the file,
/// as each write replaces that. Where there can be no lock, saving without one beats not saving.
fn lock(folder: &Path, patience: Duration) -> io::Result<Option<File>> {
    let Ok(file) = file_to_lock(folder) else {
        return Ok(None);
    };
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::Error(_)) => Ok(None),
        Err(TryLockError::WouldBlock) => {
            // The system's own wait gives each writer its turn, but has no time limit.
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new()
                .spawn(move || sender.send(FileExt::lock(&file).map(|()| Some(file))))?;
            let cause = "another program keeps its folder locked";
            (receiver.recv_timeout(patience))
                .map_err(|_| io::Error::new(ErrorKind::TimedOut, cause))?
        }
    }
}

fn file_to_lock(folder: &Path) -> io::Result<File> {
    if cfg!(unix) {
        return File::open(folder);
    }
    let mut options = File::options();
    options
        .read(true)
        .append(true)
        .create(true)
        .open(stand_in(folder)?)
}

/// Windows cannot lock a folder, so an empty file among the temporary ones stands for it. Some RAM
/// drives have no canonical paths.
fn stand_in(folder: &Path) -> io::Result<PathBuf> {
    let folder = folder.canonicalize().or_else(|_| path::absolute(folder))?;
    let digest = Digest::of(&*folder.to_string_lossy());
    Ok(env::temp_dir().join(format!("kata-games-{digest:016x}.lock")))
}

#[cfg(test)]
#[expect(clippy::unwrap_used, reason = "a test fails by panicking")]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let in_the_way = folder.path().join("1.save");
        fs::create_dir(&in_the_way).unwrap();
        assert!(replace(&in_the_way, b"text").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_failed_sync_of_the_folder_says_that_the_file_is_written() {
        let message = sync_folder(Path::new("")).unwrap_err().to_string();
        assert!(message.ends_with(", so the file is written but may not outlast a power cut"));
    }

    /// The system answers `EINVAL` for a pipe, as it does for a folder shared with a virtual machine.
    #[cfg(target_os = "linux")]
    #[test]
    fn what_cannot_be_synced_is_no_failure() {
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert_eq!(
            pipe.sync_all().unwrap_err().raw_os_error(),
            Some(libc::EINVAL)
        );
        assert!(sync(&pipe).is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn a_sync_that_is_unsupported_is_told_from_one_that_failed() {
        let is_excused = |code| is_unsupported(&io::Error::from_raw_os_error(code));
        assert_eq!(
            [libc::ENOTSUP, libc::EINVAL, libc::ENOSYS].map(is_excused),
            [true; 3]
        );
        assert_eq!(
            [libc::EIO, libc::ENOSPC, libc::EDQUOT].map(is_excused),
            [false; 3]
        );
    }

    #[test]
    fn a_folder_that_has_no_canonical_path_still_has_a_lock_of_its_own() {
        assert!(Path::new("ram/saves").canonicalize().is_err());
        let [one, same, other] = ["ram/saves", "./ram/saves", "ram/other"]
            .map(|folder| stand_in(Path::new(folder)).unwrap());
        assert!(one == same && one != other);
    }

    #[test]
    fn a_writer_gives_up_on_one_that_hangs_and_keeps_nobody_out() {
        let folder = tempfile::tempdir().unwrap();
        let hanging = lock(folder.path(), Duration::ZERO).unwrap();
        let error = lock(folder.path(), Duration::ZERO).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
        drop(hanging);
        assert!(lock(folder.path(), PATIENCE).unwrap().is_some());
    }
}
