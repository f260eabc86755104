//! The pair's program, and a conversation with the relay inside it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command};

use crate::order::Order;
use crate::process::{End, Process};
use crate::protocol::{Answer, GREETING, Request, VERSION};
use crate::stubs::Syntax;

/// A build tool may have to compile first.
pub const SECONDS_TO_START: u64 = 30;
/// As long as `gate!` waits.
pub const SECONDS_TO_ANSWER: u64 = 5;
const LONGEST_LINE: u64 = 4 << 20;
/// How many characters of a stray line are shown.
const SHOWN: usize = 200;

pub struct Program {
    process: Process,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// Of the stubs that its relay asked for.
    pub syntax: Option<Syntax>,
}

/// Why a conversation broke off.
pub enum Silence {
    Closed,
    Nonsense(String),
}

impl Program {
    /// Starts the command and waits for its greeting. The error is for the user to read.
    pub fn start(order: &Order) -> Result<Self, String> {
        let name = order.program.display();
        let failed = |cause| {
            order.say("cannot start", "no arranca").to_owned() + &format!(" {name}: {cause}")
        };
        let (process, input, mut output) =
            Process::start(Command::new(&order.program).args(&order.arguments))
                .map(|(process, input, output)| (process, input, BufReader::new(output)))
                .map_err(|error| failed(error.to_string()))?;
        let greeting = process.within(SECONDS_TO_START, || greeting(&mut output));
        let mut program = Self {
            process,
            input,
            output,
            syntax: None,
        };
        let greeting = match greeting {
            Ok(greeting) => greeting,
            Err(banner) => return Err(failed(program.why_no_greeting(order, &banner))),
        };
        let mut fields = greeting.split('\t').skip(1);
        let version = fields.next().unwrap_or_default();
        if version != VERSION {
            program.end();
            return Err(failed(order.say(
                format!("its relay speaks version {version:?} of the protocol, and this is version {VERSION}"),
                format!("su relay habla la versión {version:?} del protocolo, y esta es la {VERSION}"),
            )));
        }
        program.syntax = fields.next().and_then(Syntax::named);
        Ok(program)
    }

    fn why_no_greeting(self, order: &Order, banner: &str) -> String {
        let (end, prints) = self.end();
        let cause = match end {
            End::Exited(status) => order.say(
                format!("it ended before a relay's greeting ({status})"),
                format!("terminó antes del saludo del relay ({status})"),
            ),
            End::Late | End::Killed => order.say(
                format!("no relay sent a greeting within {SECONDS_TO_START} seconds"),
                format!("ningún relay saludó en {SECONDS_TO_START} segundos"),
            ),
        };
        format!("{cause}\n\n{banner}{prints}").trim_end().to_owned()
    }

    /// One round trip: an answer for each request.
    pub fn ask(&mut self, game: usize, requests: &[Request]) -> Result<Vec<Answer>, Silence> {
        let batch = Request::batch(game, requests);
        self.process.within(SECONDS_TO_ANSWER, || {
            self.input
                .write_all(batch.as_bytes())
                .or(Err(Silence::Closed))?;
            let answer = |_| {
                let line = read_line(&mut self.output).ok_or(Silence::Closed)?;
                Answer::read(&line).ok_or_else(|| Silence::Nonsense(shortened(&line)))
            };
            requests.iter().map(answer).collect()
        })
    }

    /// Tells how it ended, and what it printed last.
    pub fn end(self) -> (End, String) {
        // Its output stays open, or it might complain of a broken pipe among its prints.
        drop(self.input);
        self.process.end()
    }
}

/// Reads past whatever a build tool prints first. If no greeting comes, gives the last of that.
fn greeting(output: &mut impl BufRead) -> Result<String, String> {
    let mut banner = Vec::new();
    while let Some(line) = read_line(output) {
        if let Some(start) = line.find(&format!("{GREETING}\t")) {
            return Ok(line[start..].to_owned());
        }
        banner.push(shortened(&line) + "\n");
        banner.drain(..banner.len().saturating_sub(20));
    }
    Err(banner.concat())
}

fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = output
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()?;
    let line = line.strip_suffix(b"\n").unwrap_or(&line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    (length > 0).then(|| String::from_utf8_lossy(line).into_owned())
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
