//! Checks level files: prints each as the game understands it, or solves it, or draws it.
//!
//! ```text
//! cargo run --release --features files --example check_level -- --help
//! ```

mod arguments;
mod contents;
mod picture;
#[cfg(test)]
mod tests;
mod verdict;

use std::error::Error;
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Destination, USAGE};
use kata_games::platformer::Level;
use kata_games::platformer::files::LevelFile;
use verdict::Verdict;

fn main() -> ExitCode {
    let mut console = Console {
        out: io::stdout(),
        err: io::stderr(),
        shows_progress: io::stderr().is_terminal(),
    };
    run(std::env::args_os().skip(1).collect(), &mut console).unwrap_or(ExitCode::FAILURE)
}

struct Console<Out, Err> {
    out: Out,
    err: Err,
    shows_progress: bool,
}

fn run(
    words: Vec<OsString>,
    console: &mut Console<impl Write, impl Write>,
) -> io::Result<ExitCode> {
    if words.iter().any(|word| word == "--help" || word == "-h") {
        return writeln!(console.out, "{USAGE}").map(|()| ExitCode::SUCCESS);
    }
    let arguments = match Arguments::read(words) {
        Ok(arguments) => arguments,
        Err(mistake) => {
            return writeln!(console.err, "{USAGE}\n\n{mistake}").map(|()| ExitCode::from(2));
        }
    };
    let mut status = ExitCode::SUCCESS;
    for path in &arguments.levels {
        match check(path, &arguments, console) {
            Ok(ExitCode::SUCCESS) => continue,
            Ok(_) => {}
            Err(error) => writeln!(console.err, "{error}")?,
        }
        status = ExitCode::FAILURE;
    }
    Ok(status)
}

fn check(
    path: &Path,
    arguments: &Arguments,
    console: &mut Console<impl Write, impl Write>,
) -> Result<ExitCode, Box<dyn Error>> {
    let file = LevelFile::read(path)?;
    let level = file.level();
    for warning in file.warnings() {
        writeln!(console.err, "warning: {warning}")?;
    }
    let verdict = arguments.budget.map(|budget| solve(level, budget, console));
    if let Some(verdict) = &verdict {
        for warning in &verdict.warnings {
            writeln!(console.err, "warning: {}: {warning}", path.display())?;
        }
        let line = format!("{}: {verdict}", path.display());
        match arguments.svg {
            Some(Destination::Output) => writeln!(console.err, "{line}")?,
            _ => writeln!(console.out, "{line}")?,
        }
        if let (Some(record), Ok(route)) = (&arguments.record, &verdict.route) {
            write(record, &route.to_string())?;
        }
    }
    match &arguments.svg {
        Some(Destination::File(svg)) => write(svg, &picture::draw(level, verdict.as_ref()))?,
        Some(Destination::Output) => {
            write!(console.out, "{}", picture::draw(level, verdict.as_ref()))?;
        }
        None if verdict.is_some() => {}
        None => {
            writeln!(console.out, "{file}")?;
            contents::list(&mut console.out, level)?;
        }
    }
    Ok(match verdict {
        Some(verdict) if !verdict.passes() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    })
}

fn solve(level: &Level, budget: u64, console: &mut Console<impl Write, impl Write>) -> Verdict {
    let mut width = 0;
    let mut show = |line: &str| {
        if console.shows_progress {
            // Each line covers the last. One that cannot be shown is no reason to stop.
            width = line.len().max(width);
            write!(console.err, "{line:width$}\r").ok();
        }
    };
    let route = level.solve_with(budget, |headway| {
        let percent = u128::from(headway.ticks_searched()) * 100 / u128::from(budget);
        let (place, keys) = (headway.position(), headway.keys());
        show(&format!(
            "searching: {percent}% of the budget, as far as {place}, keys: {keys}"
        ));
    });
    show("");
    Verdict {
        route,
        warnings: level.warnings(),
    }
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|error| format!("{}: {error}", path.display()))
}
