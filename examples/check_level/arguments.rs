//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kata_games::platformer::solve::DEFAULT_BUDGET;
use lexopt::{Arg, Parser};

use crate::output_file::{Contents, OutputFile};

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
    pub record: Option<OutputFile>,
    pub svg: Option<Destination>,
}

pub enum Destination {
    StandardOutput,
    File(OutputFile),
}

impl Arguments {
    /// Gives `None` if the line asks for help.
    pub fn read(words: Vec<OsString>) -> Result<Option<Self>, lexopt::Error> {
        let (mut parser, mut arguments) = (Parser::from_args(words), Self::default());
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Short('h') | Arg::Long("help") => return Ok(None),
                Arg::Long("solve") => arguments.solve(),
                Arg::Long("budget") => {
                    let ticks = value(&mut parser).and_then(|it| it.to_str()?.parse().ok());
                    arguments.budget = Some(ticks.ok_or("--budget needs a number of ticks")?);
                }
                Arg::Long("record") => {
                    let path = value(&mut parser).ok_or("--record needs a file to write")?;
                    arguments.record = Some(OutputFile::new(path, Contents::Route));
                    arguments.solve();
                }
                Arg::Long("svg") => arguments.svg = Some(destination(&mut parser)),
                Arg::Value(path) => arguments.levels.push(path.into()),
                _ => return Err(argument.unexpected()),
            }
        }
        arguments.check()?;
        Ok(Some(arguments))
    }

    fn solve(&mut self) {
        self.budget.get_or_insert(DEFAULT_BUDGET);
    }

    /// Before any search, so that nobody waits for a refusal.
    fn check(&self) -> Result<(), String> {
        match self.levels.len() {
            0 => return Err("no level file is named".into()),
            2.. if self.record.is_some() => return Err("--record takes one level at a time".into()),
            2.. if self.svg.is_some() => {
                let rule = "takes one level at a time, and writes only to a file that ends in .svg";
                return Err(format!("--svg {rule}"));
            }
            _ => {}
        }
        let svg = match &self.svg {
            Some(Destination::File(file)) => Some(file),
            _ => None,
        };
        if let Some((record, svg)) = self.record.as_ref().zip(svg)
            && record.is_same_as(svg)
        {
            return Err("--record and --svg name the same file".into());
        }
        self.record
            .iter()
            .chain(svg)
            .try_for_each(OutputFile::check)
    }
}

/// The value of a flag, unless another flag stands in its place.
fn value(parser: &mut Parser) -> Option<OsString> {
    parser.values().ok()?.next()
}

/// The word after `--svg` is the level, unless it is named as a picture.
fn destination(parser: &mut Parser) -> Destination {
    let is_svg = |word: &Path| {
        word.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("svg"))
    };
    let path = parser.optional_value().or_else(|| {
        let mut words = parser.try_raw_args()?;
        words.next_if(|word| is_svg(word.as_ref()))
    });
    path.map_or(Destination::StandardOutput, |path| {
        Destination::File(OutputFile::new(path, Contents::Picture))
    })
}
