//! The file that keeps a player's options.

use std::path::{Path, PathBuf};

use super::disk::{read_as_typed, read_text};
use super::error::FileError;
use super::options_text::edited;
use super::stored_file::{self, StoredFile};
use crate::platformer::Options;

/// The options, at a path that the host chooses. They serve every [`SaveSlot`](super::SaveSlot)
/// (`cu08_main`), and are written with the same care.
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
        stored_file::load(&self.0, |path| read_text(path)?.parse())
    }

    /// Replaces the options in it, and keeps its comments and layout. A file with a mistake, or
    /// from a newer version, is first set aside.
    ///
    /// # Errors
    /// As [`SaveSlot::save`](super::SaveSlot::save).
    pub fn save(&self, options: &Options) -> Result<(), FileError> {
        self.revise(options, |_, text, stored| edited(text, stored, options))
    }

    /// Changes only what differs between `before` and `after`, as the player may have edited the
    /// rest. Where that cannot be told apart or does not fit together, his version is set aside.
    pub(super) fn save_changes(
        &self,
        before: Option<&Options>,
        after: &Options,
    ) -> Result<(), FileError> {
        self.revise(after, |file, text, stored| {
            let base = match before {
                Some(before) => {
                    let merged = edited(text, before, after)?;
                    if merged.parse::<Options>().is_ok() {
                        return Ok(merged);
                    }
                    before.clone().with_controls(stored.controls().clone())
                }
                None => stored.clone(),
            };
            if base != *after {
                file.keep_copy()?;
            }
            edited(text, &base, after)
        })
    }

    /// Writes what `revise` makes of the text and the options in the file, or else `options` anew.
    fn revise(
        &self,
        options: &Options,
        revise: impl FnOnce(&StoredFile, &str, &Options) -> Result<String, FileError>,
    ) -> Result<(), FileError> {
        let read = |path: &Path| read_as_typed(path).and_then(|text| Ok((text.parse()?, text)));
        let anew = options.to_string();
        // Options past the limits would be lost at the next launch.
        anew.parse::<Options>()
            .map_err(|error| error.in_file(&self.0))?;
        stored_file::change(&self.0, |file| match file.read_or_set_aside(read)? {
            Some((stored, text)) => file.write(&revise(file, &text, &stored)?),
            None => file.write(&anew),
        })
    }
}
