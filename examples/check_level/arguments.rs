//! The command line.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use kata_games::platformer::solve::{DEFAULT_BUDGET, Route};

pub const USAGE: &str = "\
usage: check_level [FLAGS] FILE...

With no flag, it prints each level as the game understands it, with what is in it.

  --solve           say whether each can be finished in under five minutes, and warn of mistakes
  --budget TICKS    solve, and give up after so many ticks
  --record ROUTE    solve one level, and write the route to that file
  --svg [OUT.svg]   draw one level, to that file or to the standard output";

#[derive(Default)]
pub struct Arguments {
    pub levels: Vec<PathBuf>,
    /// There is one if the levels are to be solved.
    pub budget: Option<u64>,
    pub record: Option<PathBuf>,
    pub svg: Option<Destination>,
}

pub enum Destination {
    Output,
    File(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("no level file is named")]
    NoLevel,
    #[error("there is no flag {0:?}")]
    UnknownFlag(PathBuf),
    #[error("--budget needs a number of ticks")]
    NoBudget,
    #[error("--record needs a file to write")]
    NoRouteFile,
    #[error("--record would overwrite {0}, which is not a route")]
    NotARoute(PathBuf),
    #[error("--record takes one level at a time")]
    SeveralToRecord,
    #[error("--svg takes one level at a time, and writes only to a file that ends in .svg")]
    SeveralToDraw,
}

impl Arguments {
    pub fn read(words: Vec<OsString>) -> Result<Self, Mistake> {
        let mut arguments = Self::default();
        let mut words = words.into_iter().map(PathBuf::from).peekable();
        while let Some(word) = words.next() {
            match word.to_str() {
                Some("--solve") => arguments.solve(),
                Some("--budget") => {
                    let ticks = words.next().and_then(|ticks| ticks.to_str()?.parse().ok());
                    arguments.budget = Some(ticks.ok_or(Mistake::NoBudget)?);
                }
                Some("--record") => {
                    let path = words.next_if(|word| !is_flag(word));
                    let path = path.ok_or(Mistake::NoRouteFile)?;
                    // So that a forgotten name costs nobody a level.
                    if path.is_file() && !may_be_recorded_over(&path) {
                        return Err(Mistake::NotARoute(path));
                    }
                    arguments.record = Some(path);
                    arguments.solve();
                }
                Some("--svg") => {
                    let path = words.next_if(|word| is_svg(word));
                    arguments.svg = Some(path.map_or(Destination::Output, Destination::File));
                }
                _ if is_flag(&word) => return Err(Mistake::UnknownFlag(word)),
                _ => arguments.levels.push(word),
            }
        }
        match arguments.levels.len() {
            0 => Err(Mistake::NoLevel),
            2.. if arguments.record.is_some() => Err(Mistake::SeveralToRecord),
            2.. if arguments.svg.is_some() => Err(Mistake::SeveralToDraw),
            _ => Ok(arguments),
        }
    }

    fn solve(&mut self) {
        self.budget.get_or_insert(DEFAULT_BUDGET);
    }
}

/// The name of a file may begin with a dash too.
fn is_flag(word: &Path) -> bool {
    word.to_string_lossy().starts_with('-') && !word.exists()
}

fn is_svg(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}

/// Whether a file is empty or holds a route. Comments alone are somebody's notes.
fn may_be_recorded_over(path: &Path) -> bool {
    const MOST_BYTES: u64 = 16 * 1024 * 1024;
    let is_a_route = |text: String| text.parse().is_ok_and(|route: Route| route.ticks() > 0);
    match fs::metadata(path).map(|file| file.len()) {
        Ok(0) => true,
        Ok(..=MOST_BYTES) => fs::read_to_string(path).is_ok_and(is_a_route),
        _ => false,
    }
}
