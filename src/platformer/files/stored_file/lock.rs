//! Keeping other writers, in this process or another, out of a folder.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use fs4::{FileExt, TryLockError};

/// How long to wait for another writer. One that hangs must not hang this game too.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// It lasts until it is dropped, or its process ends.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// The lock is on the folder, as the file itself is replaced by each write.
    pub(super) fn on(folder: &Path, patience: Duration) -> io::Result<Self> {
        let lock = Self(file_to_lock(folder)?);
        match FileExt::try_lock(&lock.0) {
            Err(TryLockError::WouldBlock) => lock.wait(patience),
            // On a file system that has no locks, saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(lock),
        }
    }

    /// The system's own wait gives each writer its turn, but has no time limit.
    fn wait(self, patience: Duration) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(FileExt::lock(&self.0).map(|()| self)))?;
        receiver.recv_timeout(patience).map_err(|_| {
            io::Error::new(
                ErrorKind::TimedOut,
                "another program keeps its folder locked",
            )
        })?
    }
}

#[cfg(unix)]
fn file_to_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder, so an empty file among the temporary ones stands for it.
#[cfg(not(unix))]
fn file_to_lock(folder: &Path) -> io::Result<File> {
    let digest = crate::checksum::Digest::of(&*folder.canonicalize()?.to_string_lossy());
    let path = std::env::temp_dir().join(format!("kata-games-{digest:016x}.lock"));
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}

#[cfg(test)]
#[expect(clippy::unwrap_used, reason = "a test fails by panicking")]
mod tests {
    use super::*;

    #[test]
    fn a_writer_gives_up_on_one_that_hangs_and_keeps_nobody_out() {
        let folder = tempfile::tempdir().unwrap();
        let hanging = Lock::on(folder.path(), Duration::ZERO).unwrap();
        let error = Lock::on(folder.path(), Duration::ZERO).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
        drop(hanging);
        assert!(Lock::on(folder.path(), PATIENCE).is_ok());
    }
}
