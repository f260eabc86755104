//! Checks level files: prints each as the game understands it, or solves it, or draws it.
//!
//! ```text
//! cargo run --release --features files --example check_level -- --help
//! ```

mod arguments;
mod console;
mod output_file;
mod picture;
mod report;
mod svg;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Destination, USAGE};
use console::{Console, printable_path};
use kata_games::platformer::Level;
use kata_games::platformer::files::LevelFile;
use kata_games::platformer::solve::Solver;
use output_file::Contents;
use report::Verdict;

fn main() -> ExitCode {
    let (mut out, mut err) = (io::stdout(), io::stderr());
    let console = Console::new(&mut out, &mut err, io::stderr().is_terminal());
    run(std::env::args_os().skip(1).collect(), console)
}

fn run(words: Vec<OsString>, mut console: Console) -> ExitCode {
    let mut all_is_well = true;
    match Arguments::read(words) {
        Ok(None) => console.print(USAGE),
        Ok(Some(arguments)) => {
            for path in &arguments.levels {
                // Once nobody reads the output, the levels that are left stay unproved.
                all_is_well &= if console.is_open() {
                    check(path, &arguments, &mut console).unwrap_or_else(|error| {
                        console.report(error);
                        false
                    })
                } else {
                    arguments.budget.is_none()
                };
            }
        }
        Err(mistake) => {
            console.report(format_args!("{USAGE}\n\n{mistake}"));
            return ExitCode::from(2);
        }
    }
    if let Some(error) = console.take_failure() {
        console.report(format_args!("the standard output: {error}"));
        all_is_well = false;
    }
    ExitCode::from(u8::from(!all_is_well))
}

/// Does all that is asked for one level, and tells whether it passes.
fn check(path: &Path, arguments: &Arguments, console: &mut Console) -> Result<bool, String> {
    let name = printable_path(path);
    let named =
        |message: &dyn Display| message.to_string().replace(&*path.to_string_lossy(), &name);
    let file = LevelFile::read(path).map_err(|error| named(&error))?;
    for warning in file.warnings() {
        console.report(format_args!("warning: {}", named(&warning)));
    }
    let level = file.level();
    let solver = LazyCell::new(|| Solver::new(level));

    let verdict = arguments
        .budget
        .map(|budget| solve(level, &solver, budget, console));
    if let Some(verdict) = &verdict {
        for warning in &verdict.warnings {
            console.report(format_args!("warning: {name}: {warning}"));
        }
        match arguments.svg {
            Some(Destination::StandardOutput) => console.report(format_args!("{name}: {verdict}")),
            _ => console.print(format_args!("{name}: {verdict}")),
        }
        if let (Some(record), Ok(route)) = (&arguments.record, &verdict.route) {
            record.write(&route.to_string())?;
        }
    }
    let picture = || picture::draw(level, &solver, verdict.as_ref());
    match &arguments.svg {
        Some(Destination::File(svg)) => svg.write(&picture())?,
        Some(Destination::StandardOutput) => {
            console.print(Contents::Picture.sealed(&picture()).trim_end());
        }
        None if verdict.is_some() => {}
        None => console.print(format_args!("{file}\n{}", report::contents(level))),
    }
    Ok(verdict.is_none_or(|verdict| verdict.passes()))
}

fn solve(level: &Level, solver: &Solver, budget: u64, console: &mut Console) -> Verdict {
    let route = solver.solve_with(budget, |headway| {
        let percent = u128::from(headway.ticks_searched()) * 100 / u128::from(budget);
        let (place, keys) = (headway.position(), headway.keys());
        console.show_progress(&format!(
            "searching: {percent}% of the budget, as far as {place}, keys: {keys}"
        ));
    });
    console.show_progress("");
    Verdict {
        route,
        warnings: solver.warnings(),
        has_markers: !level.markers().is_empty(),
    }
}
