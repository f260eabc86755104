//! What the command line asks for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kata_games::kata::Language;
use lexopt::Arg::{Long, Short, Value};
use lexopt::ValueExt;

use crate::stubs::{Kata, Syntax};

pub const USAGE: &str = "\
usage: new_kata zombie|bomberman FOLDER [--language rust|java|python] [--spanish] [--gherkin] [--git URL]

  --language  what you will program in: Rust, unless you say otherwise
  --spanish   briefs and failures in Spanish
  --gherkin   Bomberman's acceptance tests as Gherkin features, run by cucumber in Rust
  --git URL   find kata-games by the URL of its repository, as a workflow needs";

#[derive(Debug)]
pub struct Order {
    pub kata: Kata,
    pub folder: PathBuf,
    pub platform: Platform,
    pub language: Language,
    pub source: Source,
}

/// What the pair programs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Rust,
    RustWithGherkin,
    /// A language that `check_kata` reaches through a relay.
    Relayed(Syntax),
}

/// Where the new project finds this crate.
#[derive(Clone, Debug)]
pub enum Source {
    Path(&'static str),
    Git(String),
}

impl Order {
    /// Gives `None` if help is asked for.
    pub fn read(words: impl Iterator<Item = OsString>) -> Result<Option<Self>, lexopt::Error> {
        let mut parser = lexopt::Parser::from_args(words);
        let (mut language, mut source) = (Language::English, Source::of_this_clone());
        let (mut syntax, mut has_gherkin) = (None, false);
        let mut operands = Vec::new();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("help") | Short('h') => return Ok(None),
                Long("language") => syntax = relayed(&parser.value()?.string()?)?,
                Long("spanish") => language = Language::Spanish,
                Long("gherkin") => has_gherkin = true,
                Long("git") => source = Source::of_url(parser.value()?.string()?)?,
                Value(operand) => operands.push(operand),
                _ => return Err(argument.unexpected()),
            }
        }
        let (kata, folder) = match &operands[..] {
            [kata, folder] if !folder.is_empty() => (Kata::named(&kata.to_string_lossy())?, folder),
            _ => return Err("name a kata and a folder".into()),
        };
        let platform = match (syntax, has_gherkin, kata) {
            (None, false, _) => Platform::Rust,
            (Some(syntax), false, _) => Platform::Relayed(syntax),
            (None, true, Kata::Bomberman) => Platform::RustWithGherkin,
            (None, true, Kata::Zombie) => return Err("--gherkin is for bomberman only".into()),
            (Some(_), true, _) => return Err("--gherkin is for Rust only".into()),
        };
        Ok(Some(Self {
            kata,
            folder: folder.into(),
            platform,
            language,
            source,
        }))
    }
}

/// Rust needs no relay.
fn relayed(name: &str) -> Result<Option<Syntax>, String> {
    match Syntax::named(name) {
        None if !name.eq_ignore_ascii_case("rust") => Err(format!(
            "--language takes rust, java or python, not {name:?}. For another, see docs/kata/protocol.md."
        )),
        syntax => Ok(syntax),
    }
}

impl Source {
    /// This program is built either as an example, or by the crate in `examples/kata_tools`.
    fn of_this_clone() -> Self {
        let depth = if env!("CARGO_PKG_NAME") == "kata-tools" {
            2
        } else {
            0
        };
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(depth);
        Self::Path(root.and_then(Path::to_str).unwrap_or_default())
    }

    /// Cargo takes neither a bare path nor git's short form, `git@host:path`.
    fn of_url(url: String) -> Result<Self, String> {
        if url.contains("://") {
            return Ok(Self::Git(url));
        }
        Err(format!(
            "--git takes a URL such as https://host/path or ssh://git@host/path, not {url:?}"
        ))
    }
}
