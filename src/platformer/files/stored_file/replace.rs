//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::Write as _;
use std::path::Path;

use super::folder_of;
use crate::platformer::files::error::FileError;

/// Writes a temporary file in the same folder, flushes it to the disk, and renames it. If any of
/// that fails, the temporary file is removed.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let temporary = tempfile::Builder::new()
        .prefix(&format!(".{name}."))
        .make_in(folder_of(path), |path| File::create_new(path))?;
    let mut file = temporary.as_file();
    #[cfg(unix)]
    keep_access(file, path);
    file.write_all(bytes)?;
    file.sync_all()?;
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
        let synced = File::open(folder).and_then(|folder| folder.sync_all());
        let detail = "so the file is written but may not outlast a power cut";
        synced.map_err(|error| FileError::from(error).with_detail(detail.to_owned()))?;
    }
    Ok(())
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
}
