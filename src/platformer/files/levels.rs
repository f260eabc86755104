//! The level files of a campaign, in a folder or in memory.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::read_text;
use super::document::Document;
use super::error::{FileError, FileErrorKind};
use super::level_file::LevelFile;
use crate::platformer::{Campaign, Chapter, LevelId};

/// The level files of a campaign.
///
/// Opening them reads only each one's id and title. A level with a mistake keeps its place, and
/// is an error when it is [`load`](Self::load)ed, so that the others can still be played.
///
/// ```
/// use kata_games::platformer::files::Levels;
///
/// let levels = Levels::from_texts([("yard.toml", "id = 'yard'\nmap = '''\n@.D\n###'''")])?;
/// let first = levels.campaign().chapters()[0].id();
/// assert_eq!(levels.load(first)?.level().map().width(), 3);
/// # Ok::<(), kata_games::platformer::files::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels {
    campaign: Campaign,
    /// One for each chapter, in the same order.
    sources: Vec<Source>,
}

impl Levels {
    /// Every `.toml` file in a folder, in the order of their names, where `2` comes before `10`.
    /// Hidden files are left out.
    ///
    /// # Errors
    /// If the folder cannot be read, has no level file, or has two with the same id.
    pub fn from_folder(folder: impl AsRef<Path>) -> Result<Self, FileError> {
        let folder = folder.as_ref();
        let paths = level_paths(folder).map_err(|error| error.in_file(folder))?;
        let sources = paths.into_iter().map(|path| Source { path, text: None });
        Self::new(sources.collect()).map_err(|error| error.in_file(folder))
    }

    /// Level files that are already in memory, in the order given. Each is a file name, for error
    /// messages, and its text.
    ///
    /// # Errors
    /// If there is none, or two have the same id.
    pub fn from_texts(
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<Cow<'static, str>>)>,
    ) -> Result<Self, FileError> {
        let sources = files.into_iter().map(|(path, text)| Source {
            path: path.into(),
            text: Some(text.into()),
        });
        Self::new(sources.collect())
    }

    fn new(sources: Vec<Source>) -> Result<Self, FileError> {
        let campaign =
            Campaign::new(sources.iter().map(Source::chapter)).map_err(FileErrorKind::from)?;
        Ok(Self { campaign, sources })
    }

    /// The chapters, to start a [`Game`](crate::platformer::Game) with.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// Reads a level (`cu12_main`). A file in a folder is read anew each time, so a restart shows an edit.
    ///
    /// # Errors
    /// If there is no such level, or its file cannot be read or has a mistake (`cu12_1_1`).
    pub fn load(&self, level: &LevelId) -> Result<LevelFile, FileError> {
        let unknown = || FileError::from(FileErrorKind::UnknownLevel(level.clone()));
        let number = self.campaign.number(level).ok_or_else(unknown)?;
        let source = &self.sources[number - 1];
        match source.text().and_then(|text| text.parse::<LevelFile>()) {
            Ok(file) if file.level().id() == level.as_str() => Ok(file),
            Ok(_) => Err(unknown().in_file(&source.path)),
            Err(error) => Err(error.in_file(&source.path)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    path: PathBuf,
    /// Without one, the text is on the disk.
    text: Option<Cow<'static, str>>,
}

impl Source {
    fn text(&self) -> Result<Cow<'_, str>, FileError> {
        match &self.text {
            Some(text) => Ok(Cow::Borrowed(text)),
            None => read_text(&self.path).map(Cow::Owned),
        }
    }

    /// As much as can be made out. A file too broken to have an id goes by its name.
    fn chapter(&self) -> Chapter {
        let document = self.text().and_then(|text| Document::new(&text));
        document.unwrap_or_default().skim(|root| {
            let field = |name| root.get(name)?.prose().ok().filter(|text| !text.is_empty());
            let id = field("id").unwrap_or_else(|| file_name(&self.path).into_owned());
            let title = field("title").unwrap_or_else(|| id.clone());
            Chapter::new(id, title)
        })
    }
}

fn level_paths(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_toml = path
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("toml"));
        if is_toml && !file_name(&path).starts_with('.') {
            paths.push(path);
        }
    }
    paths.sort_by_cached_key(|path| (natural_order(&file_name(path)), path.clone()));
    Ok(paths)
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// A name in lower case with every number padded to one width, so that they sort as people count.
fn natural_order(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        .map(|run| match run.iter().collect::<String>() {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            other => other,
        })
        .collect()
}
