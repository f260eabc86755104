//! Bots that play Bomberman.
//!
//! `cargo run --release --example bomberman_bots` pits a short bot against three random players.
//! With `-- --tournament [GAMES [SEED]]`, four Monte Carlo bots play Pommerman.

mod dice;
mod monte_carlo;
mod short_bot;
#[cfg(test)]
mod tests;
mod tournament;

use std::env;
use std::error::Error;
use std::process::ExitCode;

const USAGE: &str = "\
usage: bomberman_bots [--tournament [GAMES [SEED]]]

With no flag, a short bot plays against three random players.

  --tournament  four Monte Carlo bots play Pommerman: by default 40 games, from seed 0";

type Failure = Box<dyn Error + Send + Sync>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into())
        .collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Failure> {
    let number = |index: usize, default: u64| {
        arguments.get(index).map_or(Ok(default), |word| {
            word.parse()
                .map_err(|_| format!("{word:?} is not a whole number\n\n{USAGE}"))
        })
    };
    match arguments {
        [] => short_bot::play_matches(),
        [.., flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        [flag] | [flag, _] | [flag, _, _] if flag == "--tournament" => {
            tournament::play(number(1, 40)?, number(2, 0)?)
        }
        _ => Err(USAGE.into()),
    }
}
