//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kata_games::platformer::solve::DEFAULT_BUDGET;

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

impl Arguments {
    pub fn read(words: Vec<OsString>) -> Result<Self, &'static str> {
        let mut arguments = Self::default();
        let mut words = words.into_iter().map(PathBuf::from).peekable();
        while let Some(word) = words.next() {
            match word.to_str() {
                Some("--solve") => arguments.solve(),
                Some("--budget") => {
                    let ticks = words.next().and_then(|ticks| ticks.to_str()?.parse().ok());
                    arguments.budget = Some(ticks.ok_or("--budget needs a number of ticks")?);
                }
                Some("--record") => {
                    // So that a forgotten name costs nobody a level.
                    let is_route = |path: &PathBuf| {
                        !ends_in(path, "toml") && !path.to_string_lossy().starts_with("--")
                    };
                    let path = words
                        .next_if(is_route)
                        .ok_or("--record needs a file to write, other than a .toml")?;
                    arguments.record = Some(path);
                    arguments.solve();
                }
                Some("--svg") => {
                    let path = words.next_if(|path| ends_in(path, "svg"));
                    arguments.svg = Some(path.map_or(Destination::Output, Destination::File));
                }
                _ => arguments.levels.push(word),
            }
        }
        match arguments.levels.len() {
            0 => Err("no level file is named"),
            2.. if arguments.record.is_some() || arguments.svg.is_some() => {
                Err("--record and --svg take one level at a time")
            }
            _ => Ok(arguments),
        }
    }

    fn solve(&mut self) {
        self.budget.get_or_insert(DEFAULT_BUDGET);
    }
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
