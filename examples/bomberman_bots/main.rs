//! Bots that play Bomberman.
//!
//! `cargo run --release --example bomberman_bots` pits a short bot against three random players.
//! With `-- --tournament [GAMES [SEED]]`, four Monte Carlo bots play Pommerman.

mod monte_carlo;
mod short_bot;
#[cfg(test)]
mod tests;
mod tournament;

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use lexopt::prelude::*;

const USAGE: &str = "\
usage: bomberman_bots [--tournament [GAMES [SEED]]]

With no flag, a short bot plays against three random players.

  --tournament  four Monte Carlo bots play Pommerman: by default 40 games, from seed 0";

type Failure = Box<dyn Error + Send + Sync>;

enum Command {
    Help,
    Matches,
    Tournament { games: u64, seed: u64 },
}

fn main() -> ExitCode {
    run(
        std::env::args_os().skip(1),
        &mut io::stdout(),
        &mut io::stderr(),
    )
}

fn run(
    words: impl IntoIterator<Item: Into<OsString>>,
    out: &mut impl Write,
    err: &mut impl Write,
) -> ExitCode {
    let result = match read_command(lexopt::Parser::from_args(words)) {
        Ok(Command::Help) => writeln!(out, "{USAGE}").map_err(Failure::from),
        Ok(Command::Matches) => short_bot::play_matches(out),
        Ok(Command::Tournament { games, seed }) => tournament::play(games, seed, out, err),
        Err(mistake) => {
            let _ = writeln!(err, "{mistake}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Err(failure) if !is_a_closed_pipe(&failure) => {
            let _ = writeln!(err, "{failure}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn read_command(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let (mut is_tournament, mut numbers) = (false, Vec::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("tournament") => is_tournament = true,
            Value(word) if is_tournament && numbers.len() < 2 => numbers.push(word.parse()?),
            _ => return Err(argument.unexpected()),
        }
    }
    if !is_tournament {
        return Ok(Command::Matches);
    }
    let number = |index: usize, default| numbers.get(index).copied().unwrap_or(default);
    Ok(Command::Tournament {
        games: number(0, 40),
        seed: number(1, 0),
    })
}

fn is_a_closed_pipe(failure: &Failure) -> bool {
    let kind = failure.downcast_ref().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
