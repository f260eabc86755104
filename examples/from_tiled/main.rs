//! Turns a map drawn in Tiled into a level file. `docs/tiled.md` says how to draw one.
//!
//! [`xml`] reads the files, [`tileset`] and [`property`] say what a tile or an object inherits,
//! [`drawing`] puts each on the grid, and [`level`] writes the result.

mod class;
mod drawing;
mod level;
mod property;
mod report;
mod shape;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

use std::error;
use std::io::{self, Write as _};
use std::path::PathBuf;
use std::process::ExitCode;

use kata_games::platformer::Position;
use kata_games::platformer::files::LevelFile;
use lexopt::{Arg, Parser, ValueExt as _};

use crate::class::{Class, Names};
use crate::drawing::Drawing;
use crate::property::Project;
use crate::report::{Budget, Error, Report};

const USAGE: &str = "\
usage: from_tiled [OPTION]... MAP.tmx > LEVEL.toml

  --layer NAME=CLASS  What has no class in that layer or group is a CLASS.
  --class NAME=CLASS  The map's class NAME stands for CLASS.
  --rest CLASS        What still has no class is a CLASS, such as decoration.
  --put X,Y=CLASS     That tile is a CLASS, such as a door that the map lacks.
  --project FILE      The .tiled-project, if it is not in or above the map's folder.";

/// What the command line asks for.
#[derive(Default)]
struct Request {
    map: PathBuf,
    project: Option<PathBuf>,
    names: Names,
    additions: Vec<(Position, Class)>,
}

fn main() -> ExitCode {
    let request = match request(Parser::from_env()) {
        Ok(Some(request)) => request,
        Ok(None) => {
            let _ = writeln!(io::stdout(), "{USAGE}\n\n{}", class::all());
            return ExitCode::SUCCESS;
        }
        Err(mistake) => {
            complain(&mistake.to_string());
            let _ = writeln!(io::stderr(), "{USAGE}");
            return ExitCode::from(2);
        }
    };
    let mut report = Report::default();
    let failure = match convert(&request, &mut report) {
        Ok(file) => (write!(io::stdout(), "{file}").err())
            .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
            .map(|error| format!("the level cannot be written: {error}")),
        Err(error) => Some(error.to_string()),
    };
    for line in report.lines().iter().chain(&failure) {
        complain(&format!("{}: {line}", request.map.display()));
    }
    ExitCode::from(u8::from(failure.is_some() || !report.is_whole()))
}

/// Names in a map are a stranger's text, and may hold terminal codes.
fn complain(line: &str) {
    let line = line.replace(char::is_control, "\u{fffd}");
    let _ = writeln!(io::stderr(), "{line}");
}

/// The request, or none for `--help`.
fn request(mut parser: Parser) -> Result<Option<Request>, Box<dyn error::Error>> {
    let (mut request, mut map) = (Request::default(), None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(None),
            Arg::Long("layer") => request.names.layers.push(parser.value()?.parse_with(pair)?),
            Arg::Long("class") => (request.names.classes).push(parser.value()?.parse_with(pair)?),
            Arg::Long("rest") => request.names.rest = Some(parser.value()?.parse_with(ours)?),
            Arg::Long("put") => request
                .additions
                .push(parser.value()?.parse_with(addition)?),
            Arg::Long("project") => request.project = Some(parser.value()?.into()),
            Arg::Value(path) if map.is_none() => map = Some(path.into()),
            other => return Err(other.unexpected().into()),
        }
    }
    request.map = map.ok_or("the map is missing")?;
    Ok(Some(request))
}

fn ours(name: &str) -> Result<Class, String> {
    Class::named(name).ok_or_else(class::all)
}

fn pair(text: &str) -> Result<(String, Class), String> {
    let (name, class) = text.rsplit_once('=').ok_or("it needs an = sign")?;
    Ok((name.to_owned(), ours(class)?))
}

fn addition(text: &str) -> Result<(Position, Class), String> {
    let (place, class) = pair(text)?;
    let numbers: Vec<_> = place.split(',').map(|part| part.trim().parse()).collect();
    match numbers[..] {
        [Ok(x), Ok(y)] => Ok((Position::new(x, y), class)),
        _ => Err("a tile is a column and a row, such as 12,7".to_owned()),
    }
}

/// The level, without what is named in the report.
fn convert(request: &Request, report: &mut Report) -> Result<LevelFile, Error> {
    let budget = Budget::default();
    let map = xml::read(&request.map, "map", &budget)?;
    let project = Project::find(request.project.as_deref(), &request.map, &budget)?;
    let drawing = Drawing::of(&map, request, &project, &budget, report)?;
    drop(map);
    level::file(&drawing, &request.map, &budget, report)
}
