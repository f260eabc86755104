//! What the command line asks for.

use std::ffi::OsString;

use kata_games::kata::Language;
use lexopt::Arg::{Long, Short, Value};

use crate::stubs::Kata;

pub const USAGE: &str = "\
usage: check_kata zombie|bomberman STEP [--spanish] -- COMMAND...

Starts COMMAND, which runs your relay, and checks every rule up to STEP. For example:

  check_kata zombie 1 -- python3 relay.py
  check_kata bomberman 2 -- java -cp out Relay

  --spanish  rules and failures in Spanish

It exits with 0 when green, 1 when red, and 2 for a wrong call or a command that does not start.";

#[derive(Debug)]
pub struct Order {
    pub kata: Kata,
    pub step: usize,
    pub language: Language,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Order {
    /// Gives `None` if help is asked for.
    pub fn read(mut words: impl Iterator<Item = OsString>) -> Result<Option<Self>, lexopt::Error> {
        let mut parser = lexopt::Parser::from_args(words.by_ref().take_while(|it| it != "--"));
        let mut language = Language::English;
        let mut operands = Vec::new();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("help") | Short('h') => return Ok(None),
                Long("spanish") => language = Language::Spanish,
                Value(operand) => operands.push(operand.to_string_lossy().into_owned()),
                _ => return Err(argument.unexpected()),
            }
        }
        let ([kata, step], Some(program)) = (&operands[..], words.next()) else {
            return Err("name a kata and a step, then `--` and a command".into());
        };
        let kata = Kata::named(kata)?;
        let last = kata.last_step();
        let number = step.parse().ok().filter(|it| (1..=last).contains(it));
        Ok(Some(Self {
            kata,
            step: number.ok_or(format!("the steps go from 1 to {last}, not {step:?}"))?,
            language,
            program,
            arguments: words.collect(),
        }))
    }

    /// The one of two texts that is in the language asked for.
    pub fn say<T>(&self, english: T, spanish: T) -> T {
        match self.language {
            Language::Spanish => spanish,
            _ => english,
        }
    }
}
