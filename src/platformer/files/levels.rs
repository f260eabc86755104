//! The level files of a campaign: in a folder, in memory or built in.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::Spanned;

use super::document::{Document, read_text};
use super::error::{FileError, FileErrorKind};
use super::level::LevelFile;
use super::options::top_fields;
use super::syntax;
use crate::grid::normalised;
use crate::platformer::{Campaign, CampaignError, Chapter, LevelId, Options};

/// Each file's name and text, in the order they are played.
const BUILT_IN: [(&str, &str); 6] = [
    ("1-shore.toml", include_str!("campaign/1-shore.toml")),
    ("2-bridge.toml", include_str!("campaign/2-bridge.toml")),
    ("3-mine.toml", include_str!("campaign/3-mine.toml")),
    ("4-abbey.toml", include_str!("campaign/4-abbey.toml")),
    ("5-hearth.toml", include_str!("campaign/5-hearth.toml")),
    (
        "6-lighthouse.toml",
        include_str!("campaign/6-lighthouse.toml"),
    ),
];

/// The level files of a campaign.
///
/// Opening them reads only each one's id and title. A level with a mistake keeps its place, and
/// is an error when it is [`load`](Self::load)ed, so that the others can still be played. Once
/// it is mended it loads, even if it had no id to read before.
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
    /// The six levels that come with the crate, each a place in the story (`r19`) that takes
    /// under five minutes (`r16`). They need no disk.
    ///
    /// ```
    /// use kata_games::platformer::files::Levels;
    ///
    /// let levels = Levels::built_in();
    /// assert_eq!(levels.campaign().chapters()[0].title(), "The Dark Shore");
    /// ```
    #[expect(
        clippy::expect_used,
        clippy::missing_panics_doc,
        reason = "the files are fixed when the crate is built, and a test loads them"
    )]
    pub fn built_in() -> Self {
        Self::from_texts(BUILT_IN).expect("each built-in level has its own id")
    }

    /// Every `.toml` file in a folder, in the order of their names, where `2` comes before `10`.
    /// A name comes before its sequels. Hidden files, folders and options are left out.
    ///
    /// # Errors
    /// If the folder cannot be read, has no level file, or has two with the same id.
    pub fn from_folder(folder: impl AsRef<Path>) -> Result<Self, FileError> {
        let folder = folder.as_ref();
        let paths = level_paths(folder).map_err(|error| FileError::from(error).in_file(folder))?;
        let sources = paths.into_iter().map(|path| Source::new(path, None));
        let levels = sources.filter(|source| !source.holds_options());
        Self::new(levels.collect()).map_err(|error| error.in_file(folder))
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

    fn new(sources: Vec<Source>) -> Result<Self, FileError> {
        match Campaign::new(sources.iter().map(Source::chapter)) {
            Ok(campaign) => Ok(Self { campaign, sources }),
            Err(CampaignError::DuplicateLevel(id)) => {
                let sharing = sources.iter().filter(|source| *source.chapter().id() == id);
                Err(shared_id(&id, sharing))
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
        let file = LevelFile::parse_in(&source.path, &source.text().map_err(in_file)?)?;
        let id = LevelId::from(file.level().id());
        match self.source(&id) {
            _ if id == *level => Ok(file),
            _ if source.declared.is_some() => {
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

/// Where the text of a level is.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    path: PathBuf,
    /// Without one, the text is on the disk.
    text: Option<Cow<'static, str>>,
    /// The id and title that it had when it was opened, if it was TOML and had an id.
    declared: Option<Chapter>,
}

impl Source {
    fn new(path: PathBuf, text: Option<Cow<'static, str>>) -> Self {
        let source = Self {
            path,
            text,
            declared: None,
        };
        let declared = source.text().ok().and_then(|text| declared_chapter(&text));
        Self { declared, ..source }
    }

    fn text(&self) -> Result<Cow<'_, str>, FileError> {
        match &self.text {
            Some(text) => Ok(Cow::Borrowed(text)),
            None => read_text(&self.path).map(Cow::Owned),
        }
    }

    /// A file that declares no id goes by its name.
    fn chapter(&self) -> Chapter {
        let name = file_name(&self.path);
        (self.declared.clone()).unwrap_or_else(|| Chapter::new(&*name, &*name))
    }

    /// A game that keeps its options beside its levels must not gain a chapter by saving them.
    fn holds_options(&self) -> bool {
        self.declared.is_none() && self.text().is_ok_and(|text| is_about_options(&text))
    }
}

/// Whether it names an option and has no map. Its values may be wrong.
fn is_about_options(text: &str) -> bool {
    syntax::parse(&normalised(text)).is_ok_and(|tree| {
        let has = |name: &str| tree.get_ref().contains_key(name);
        let options = top_fields(&Options::new());
        !has("map") && (has("controls") || options.iter().any(|(name, _)| has(name)))
    })
}

fn declared_chapter(text: &str) -> Option<Chapter> {
    let document = Document::new(text).ok()?;
    let tree = syntax::parse(document.text()).ok()?;
    let field = |name| {
        let value = tree.get_ref().get(name)?;
        let words = document.prose(&Spanned::new(value.span(), value.get_ref().as_str()?));
        Some(words).filter(|words| !words.trim().is_empty())
    };
    let id = field("id")?;
    Some(Chapter::new(id.clone(), field("title").unwrap_or(id)))
}

fn shared_id<'a>(id: &LevelId, sources: impl Iterator<Item = &'a Source>) -> FileError {
    let names: Vec<_> = sources.map(|source| file_name(&source.path)).collect();
    let kind = FileErrorKind::from(CampaignError::DuplicateLevel(id.clone()));
    FileError::from(kind).with_detail(format!("in {}", names.join(" and ")))
}

fn level_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| is_level(path));
    paths.sort_by_cached_key(|path| (natural_order(path), path.clone()));
    Ok(paths)
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What cannot be looked at, such as a link to nothing, counts as a level with a mistake.
fn is_level(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("toml")
        && !file_name(path).starts_with('.')
        && fs::metadata(path).map_or(true, |found| found.is_file())
}

/// A name in pieces that sort as people count. Without its extension it comes before its sequels.
fn natural_order(path: &Path) -> Vec<String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let is_digit = |index: usize| characters.get(index).is_some_and(char::is_ascii_digit);
    let sorted_as = |(index, &character): (usize, &char)| match character {
        // `1.5` comes after whatever else starts with `1`.
        '.' if is_digit(index.wrapping_sub(1)) && is_digit(index + 1) => char::MAX,
        _ => character,
    };
    let characters: Vec<char> = characters.iter().enumerate().map(sorted_as).collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        .map(|run| match run.iter().collect::<String>() {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            other => other,
        })
        .collect()
}
