//! The standard output and error, on which a name or a text is never anything but text.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub struct Console<'a> {
    out: &'a mut dyn Write,
    err: &'a mut dyn Write,
    /// On a terminal, the length of the line of progress that is showing.
    progress: Option<usize>,
    /// Why the standard output takes no more.
    failure: Option<io::Error>,
}

impl<'a> Console<'a> {
    pub fn new(out: &'a mut dyn Write, err: &'a mut dyn Write, is_terminal: bool) -> Self {
        Self {
            out,
            err,
            progress: is_terminal.then_some(0),
            failure: None,
        }
    }

    /// Prints lines to the standard output.
    pub fn print(&mut self, text: impl Display) {
        if self.failure.is_none() {
            self.failure = writeln!(self.out, "{}", printable(text)).err();
        }
    }

    /// Prints lines to the standard error. If that fails, there is nowhere left to say so.
    pub fn report(&mut self, text: impl Display) {
        writeln!(self.err, "{}", printable(text)).ok();
    }

    /// Each line covers the last, so an empty one wipes it.
    pub fn show_progress(&mut self, line: &str) {
        if let Some(width) = self
            .progress
            .as_mut()
            .map(|it| std::mem::replace(it, line.len()))
        {
            write!(self.err, "{line:width$}\r").ok();
        }
    }

    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    /// What kept the output from being written, unless it is only that nobody reads it.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure
            .take()
            .filter(|it| it.kind() != ErrorKind::BrokenPipe)
    }
}

/// A file's name, which keeps to one line.
pub fn printable_path(path: &Path) -> String {
    printable(path.display()).replace('\n', "\\u000a")
}

/// With an escape, as TOML spells it, for each character that a terminal would obey.
fn printable(text: impl Display) -> String {
    let mut printable = String::new();
    for letter in text.to_string().chars() {
        let turns_the_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_the_text || letter.is_control() && !matches!(letter, '\n' | '\t') {
            printable.extend(format!("\\u{:04x}", u32::from(letter)).chars());
        } else {
            printable.push(letter);
        }
    }
    printable
}
