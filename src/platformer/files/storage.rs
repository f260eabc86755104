//! The files that keep a player's progress and his options.

use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::disk::{self, LockedFile};
use super::document::read_text;
use super::error::{FileError, FileErrorKind};
use super::options::{Written, control_fields, top_fields};
use crate::grid::normalised;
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
        disk::load(&self.0, read_save)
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
        disk::change(&self.0, |file| {
            check_is_not_lent(&self.0)?;
            file.read_or_set_aside(read_save)?
                .map_or(Ok(()), |_| file.remove())
        })
    }

    /// Stores what `update` makes of the progress in it. No other writer comes between the two.
    pub(super) fn update(
        &self,
        update: impl FnOnce(Progress) -> Progress,
    ) -> Result<(), FileError> {
        disk::change(&self.0, |file| {
            let stored = file.read_or_set_aside(read_save)?.unwrap_or_default();
            file.write(&update(stored).to_string())
        })
    }
}

fn read_save(path: &Path) -> Result<Progress, FileError> {
    match read_text(path) {
        Err(error) if *error.kind() == FileErrorKind::NotUnicode => {
            Err(FileErrorKind::Corrupt.into())
        }
        text => text?.parse(),
    }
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

/// The options, at a path that the host chooses. They serve every [`SaveSlot`]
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
        disk::load(&self.0, |path| read_text(path)?.parse())
    }

    /// Replaces the options in it, and keeps its comments and layout. A file with a mistake, or
    /// from a newer version, is first set aside.
    ///
    /// # Errors
    /// As [`SaveSlot::save`].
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
        revise: impl FnOnce(&LockedFile, &str, &Options) -> Result<String, FileError>,
    ) -> Result<(), FileError> {
        let read = |path: &Path| read_text(path).and_then(|text| Ok((text.parse()?, text)));
        let anew = options.to_string();
        // Options past the limits would be lost at the next launch.
        anew.parse::<Options>()
            .map_err(|error| error.in_file(&self.0))?;
        disk::change(&self.0, |file| match file.read_or_set_aside(read)? {
            Some((stored, text)) => file.write(&revise(file, &text, &stored)?),
            None => file.write(&anew),
        })
    }
}

/// The text, with those options that differ between `before` and `after` as they are in `after`.
/// All else that the player typed stays, so a key may then be bound twice.
fn edited(text: &str, before: &Options, after: &Options) -> Result<String, FileError> {
    // Neither can fail on a text that has parsed as options.
    let mut document: DocumentMut = normalised(text).parse().map_err(io::Error::other)?;
    let typed: Options = text.parse()?;

    set_changes(
        document.as_table_mut(),
        top_fields(before),
        top_fields(after),
    );
    if before.controls() != after.controls() {
        let controls = document.entry("controls").or_insert_with(toml_edit::table);
        if let Some(controls) = controls.as_table_like_mut() {
            // The key of a control that is left out depends on the others, so it is spelt out.
            for field in control_fields(&typed) {
                if !controls.contains_key(&field.0) {
                    set(controls, &field);
                }
            }
            set_changes(controls, control_fields(before), control_fields(after));
        }
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let edited = document.to_string();
    Ok(edited.lines().flat_map(|line| [line, line_end]).collect())
}

fn set_changes(table: &mut dyn TableLike, before: Vec<Written>, after: Vec<Written>) {
    for (old, new) in before.into_iter().zip(after) {
        if old != new {
            set(table, &new);
        }
    }
}

/// Sets a field, and keeps the spaces and comments around its value.
fn set(table: &mut dyn TableLike, (name, written): &Written) {
    let Ok(mut value) = written.parse::<Value>() else {
        return;
    };
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(name, Item::Value(value.decorated(" ", ""))),
    }
}
