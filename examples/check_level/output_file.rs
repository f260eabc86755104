//! The files that `--record` and `--svg` write: whole or not at all, and over nobody's work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};

use crate::console::printable_path;

pub struct OutputFile {
    /// As the user gave it.
    path: PathBuf,
    contents: Contents,
}

#[derive(Clone, Copy)]
pub enum Contents {
    Route,
    Picture,
}

impl Contents {
    /// The text and a last line, by which this program knows later that nobody has changed it.
    pub fn sealed(self, text: &str) -> String {
        format!("{text}{}\n", self.seal(text))
    }

    fn is_sealed(self, text: &str) -> bool {
        let text = text.trim_end();
        let (above, last_line) = text.rsplit_once('\n').unwrap_or(("", text));
        last_line == self.seal(above)
    }

    /// A comment with a checksum of the lines above it. Their ends do not count, as git changes those.
    fn seal(self, text: &str) -> String {
        let mut checksum = flate2::Crc::new();
        for line in text.lines() {
            checksum.update(line.trim_end().as_bytes());
        }
        match self {
            Self::Route => format!("# Recorded by check_level: {:08x}", checksum.sum()),
            Self::Picture => format!("<!-- Drawn by check_level: {:08x} -->", checksum.sum()),
        }
    }
}

impl OutputFile {
    pub fn new(path: impl Into<PathBuf>, contents: Contents) -> Self {
        let path = path.into();
        Self { path, contents }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        matches!((self.target(), other.target()), (Ok(one), Ok(other)) if one == other)
    }

    /// Refuses whatever is there, unless it is an empty file or just as this program wrote it.
    pub fn check(&self) -> Result<(), String> {
        if self.path.symlink_metadata().is_err() || self.is_ours().unwrap_or(false) {
            return Ok(());
        }
        let (flag, what) = match self.contents {
            Contents::Route => ("--record", "route"),
            Contents::Picture => ("--svg", "picture"),
        };
        let path = printable_path(&self.path);
        Err(format!(
            "{flag} would overwrite {path}, which is not a {what} as check_level wrote it"
        ))
    }

    pub fn write(&self, text: &str) -> Result<(), String> {
        self.check()?; // Again, as a search takes time.
        self.replace_with(&self.contents.sealed(text))
            .map_err(|error| format!("{}: {error}", printable_path(&self.path)))
    }

    fn is_ours(&self) -> io::Result<bool> {
        let most_bytes = match self.contents {
            Contents::Route => 16 << 20,
            Contents::Picture => 256 << 20,
        };
        let file = self.path.metadata()?;
        if !file.is_file() || file.len() > most_bytes {
            return Ok(false);
        }
        let text = fs::read_to_string(&self.path)?;
        Ok(text.is_empty() || self.contents.is_sealed(&text))
    }

    /// Writes a new file beside the old one, and then renames it.
    fn replace_with(&self, text: &str) -> io::Result<()> {
        let target = self.target()?;
        let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
        let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = target.metadata() {
            if old.permissions().readonly() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            new.as_file().set_permissions(old.permissions()).ok(); // Not every disk has them.
        }
        new.as_file_mut().write_all(text.as_bytes())?;
        // Not every disk can sync either, but one that is full may say so only now.
        if let Err(error) = new.as_file().sync_all()
            && matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded
            )
        {
            return Err(error);
        }
        new.persist(target)?;
        Ok(())
    }

    /// Where the path leads, so that a link stays a link.
    fn target(&self) -> io::Result<PathBuf> {
        let path = path::absolute(&self.path)?;
        let within_its_folder =
            || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        let resolved = path.canonicalize().ok().or_else(within_its_folder);
        Ok(resolved.unwrap_or(path))
    }
}
