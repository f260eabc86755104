//! The level files of a campaign, in a folder or in memory.

mod heading;
mod order;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use self::heading::Heading;
use self::order::{file_name, level_paths};
use super::disk::{guess_text, read_text};
use super::error::{FileError, FileErrorKind};
use super::level_file::LevelFile;
use crate::platformer::{Campaign, CampaignError, Chapter, LevelId};

/// The level files of a campaign.
///
/// Opening them reads only each one's id and title. A level with a mistake keeps its place, and
/// is an error when it is [`load`](Self::load)ed, so that the others can still be played. Once
/// it is mended it loads, even if its id could not be made out before.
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
    /// A name comes before its sequels. Hidden files, and folders, are left out.
    ///
    /// # Errors
    /// If the folder cannot be read, has no level file, or has two with the same id.
    pub fn from_folder(folder: impl AsRef<Path>) -> Result<Self, FileError> {
        let folder = folder.as_ref();
        let paths = level_paths(folder).map_err(|error| FileError::from(error).in_file(folder))?;
        let sources = paths.into_iter().map(|path| Source::new(path, None));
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
        let sources = files
            .into_iter()
            .map(|(path, text)| Source::new(path.into(), Some(text.into())));
        Self::new(sources.collect())
    }

    fn new(mut sources: Vec<Source>) -> Result<Self, FileError> {
        let headings: Vec<Heading> = sources.iter_mut().map(Source::heading).collect();
        let chapters = chapters(&sources, headings);
        match Campaign::new(chapters.iter().cloned()) {
            Ok(campaign) => Ok(Self { campaign, sources }),
            Err(CampaignError::DuplicateLevel(id)) => {
                let all = sources.iter().zip(&chapters);
                let sharing = all.filter(|(_, chapter)| *chapter.id() == id);
                Err(shared_id(&id, sharing.map(|(source, _)| source)))
            }
            Err(cause) => Err(FileErrorKind::from(cause).into()),
        }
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
        let source = self.source(level).ok_or_else(unknown)?;
        let in_file = |error: FileError| error.in_file(&source.path);
        let file = LevelFile::parse_in(&source.path, &source.text(read_text).map_err(in_file)?)?;
        let id = LevelId::from(file.level().id());
        match self.source(&id) {
            _ if id == *level => Ok(file),
            _ if !source.was_broken => {
                let detail = format!("as this file's id has become {:?}", id.as_str());
                Err(in_file(unknown().with_detail(detail)))
            }
            Some(other) => Err(in_file(shared_id(&id, [source, other].into_iter()))),
            None => Ok(file),
        }
    }

    fn source(&self, level: &LevelId) -> Option<&Source> {
        self.sources.get(self.campaign.number(level)? - 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    path: PathBuf,
    /// Without one, the text is on the disk.
    text: Option<Cow<'static, str>>,
    /// Whether its chapter's id is only a guess.
    was_broken: bool,
}

impl Source {
    fn new(path: PathBuf, text: Option<Cow<'static, str>>) -> Self {
        Self {
            path,
            text,
            was_broken: false,
        }
    }

    fn text(
        &self,
        read: fn(&Path) -> Result<String, FileError>,
    ) -> Result<Cow<'_, str>, FileError> {
        match &self.text {
            Some(text) => Ok(Cow::Borrowed(text)),
            None => read(&self.path).map(Cow::Owned),
        }
    }

    fn heading(&mut self) -> Heading {
        let read = self
            .text(read_text)
            .ok()
            .and_then(|text| Heading::read(&text));
        self.was_broken = read.is_none();
        read.unwrap_or_else(|| Heading::guess(&self.text(guess_text).unwrap_or_default()))
    }
}

/// A broken file goes by its name if no id can be guessed, or the guess is another level's id.
fn chapters(sources: &[Source], headings: Vec<Heading>) -> Vec<Chapter> {
    let sound = (sources.iter().zip(&headings)).filter(|(source, _)| !source.was_broken);
    let mut taken: BTreeSet<String> = sound.filter_map(|(_, sound)| sound.id.clone()).collect();
    let chapter = |(source, Heading { id, title }): (&Source, Heading)| {
        let id = id.filter(|id| !source.was_broken || taken.insert(id.clone()));
        let id = id.unwrap_or_else(|| file_name(&source.path).into_owned());
        let title = title.unwrap_or_else(|| id.clone());
        Chapter::new(id, title)
    };
    sources.iter().zip(headings).map(chapter).collect()
}

fn shared_id<'a>(id: &LevelId, sources: impl Iterator<Item = &'a Source>) -> FileError {
    let names: Vec<_> = sources.map(|source| file_name(&source.path)).collect();
    FileError::from(FileErrorKind::from(CampaignError::DuplicateLevel(
        id.clone(),
    )))
    .with_detail(format!("in {}", names.join(" and ")))
}
