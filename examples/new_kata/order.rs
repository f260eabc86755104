//! What the command line asks for.

use std::ffi::OsString;
use std::path::PathBuf;

use kata_games::kata::Language;

pub const USAGE: &str = "\
usage: new_kata zombie|bomberman FOLDER [--spanish] [--gherkin] [--git URL]

  --spanish  briefs and failures in Spanish
  --gherkin  Bomberman's acceptance tests as Gherkin features, run by cucumber
  --git URL  depend on kata-games by the URL of its repository, as a workflow needs";

#[derive(Debug)]
pub enum Request {
    Help,
    Crate(Order),
}

#[derive(Debug)]
pub struct Order {
    pub kata: Kata,
    pub folder: PathBuf,
    pub language: Language,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kata {
    Zombie,
    Bomberman,
    BombermanInGherkin,
}

/// Where the new crate finds this one.
#[derive(Debug)]
pub enum Source {
    Path(&'static str),
    Git(String),
}

#[derive(Debug, thiserror::Error)]
pub enum UsageError {
    #[error("name a kata and a folder")]
    NotKataAndFolder,
    #[error("there is no kata named {0:?}")]
    UnknownKata(OsString),
    #[error("there is no option {0:?}")]
    UnknownOption(String),
    #[error("--gherkin is for bomberman only")]
    ZombieInGherkin,
    #[error("--git takes a URL such as https://host/path or ssh://git@host/path, not {0:?}")]
    NotUrl(String),
}

impl Request {
    pub fn read(mut arguments: impl Iterator<Item = OsString>) -> Result<Self, UsageError> {
        let mut language = Language::English;
        let mut source = Source::Path(env!("CARGO_MANIFEST_DIR"));
        let mut gherkin = false;
        let mut operands = Vec::new();
        while let Some(argument) = arguments.next() {
            match &*argument.to_string_lossy() {
                "--help" | "-h" => return Ok(Self::Help),
                "--spanish" => language = Language::Spanish,
                "--gherkin" => gherkin = true,
                "--git" => source = git(&arguments.next().unwrap_or_default().to_string_lossy())?,
                option if option.starts_with('-') => match option.strip_prefix("--git=") {
                    Some(url) => source = git(url)?,
                    None => return Err(UsageError::UnknownOption(option.to_owned())),
                },
                "" => return Err(UsageError::NotKataAndFolder),
                _ => operands.push(argument),
            }
        }
        let [kata, folder] = operands.try_into().or(Err(UsageError::NotKataAndFolder))?;
        let kata = match (&*kata.to_string_lossy().to_lowercase(), gherkin) {
            ("zombie", false) => Kata::Zombie,
            ("zombie", true) => return Err(UsageError::ZombieInGherkin),
            ("bomberman", false) => Kata::Bomberman,
            ("bomberman", true) => Kata::BombermanInGherkin,
            _ => return Err(UsageError::UnknownKata(kata)),
        };
        Ok(Self::Crate(Order {
            kata,
            folder: folder.into(),
            language,
            source,
        }))
    }
}

/// Cargo takes neither a bare path nor git's short form, `git@host:path`.
fn git(url: &str) -> Result<Source, UsageError> {
    if url.contains("://") {
        Ok(Source::Git(url.to_owned()))
    } else {
        Err(UsageError::NotUrl(url.to_owned()))
    }
}
