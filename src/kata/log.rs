//! The moves of the game being played.

use std::io::{Write, stderr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::rule::Rule;
use super::text::{Language, Text, Words, text};

/// Set in the environment, it has each move printed before it is made. Nothing else can show the
/// moves that led to a stack overflow, which ends the process.
pub(super) const TRACE: &str = "KATA_TRACE";

/// Outlives the game under test, so that its moves can be told after a panic or during a hang.
pub(super) struct Log {
    page: Mutex<Page>,
    trace: Option<Language>,
}

#[derive(Default)]
struct Page {
    lines: Vec<Line>,
    tried: Option<Rule>,
    /// Goes up as long as nothing hangs.
    pulse: u64,
}

enum Line {
    Move(Box<dyn Words + Send>),
    /// Says something of the move above it, and so has no number.
    Remark(Text),
}

impl Log {
    pub(super) fn new(language: Language) -> Self {
        Self {
            page: Mutex::default(),
            trace: std::env::var_os(TRACE).map(|_| language),
        }
    }

    /// Notes a move, before it is made. It is put into words only if the game is told.
    pub(super) fn note(&self, what: impl Words + Send + 'static) {
        self.trace(&what);
        let mut page = self.page();
        page.lines.push(Line::Move(Box::new(what)));
        page.pulse += 1;
    }

    pub(super) fn remark(&self, what: Text) {
        self.trace(&what);
        self.page().lines.push(Line::Remark(what));
    }

    /// Takes back the last so many lines, so that another can say more.
    pub(super) fn retract(&self, count: usize) {
        let lines = &mut self.page().lines;
        lines.truncate(lines.len().saturating_sub(count));
    }

    /// Puts one line in place of the last so many. A trace has shown those, and leaves this out.
    pub(super) fn retell(&self, count: usize, what: impl Words + Send + 'static) {
        self.retract(count);
        self.page().lines.push(Line::Move(Box::new(what)));
    }

    /// Names the rule that the next moves try, which answers for a crash in them.
    pub(super) fn tries(&self, rule: Rule) {
        self.page().tried = Some(rule);
    }

    pub(super) fn last_tried(&self) -> Option<Rule> {
        self.page().tried
    }

    pub(super) fn begin_a_game(&self) {
        self.trace(&Text::neutral(String::new()));
        let mut page = self.page();
        page.lines.clear();
        page.tried = None;
        page.pulse += 1;
    }

    /// As a failure tells them.
    pub(super) fn lines(&self) -> Vec<Text> {
        let mut number = 0;
        let in_words = |line: &Line| match line {
            Line::Move(what) => {
                number += 1;
                text!("{number:>3}. {what}", "{number:>3}. {what}", what)
            }
            Line::Remark(what) => text!("     {what}", "     {what}", what),
        };
        self.page().lines.iter().map(in_words).collect()
    }

    pub(super) fn pulse(&self) -> u64 {
        self.page().pulse
    }

    fn trace(&self, what: &dyn Words) {
        if let Some(language) = self.trace {
            // Not `eprintln!`, which a test holds back until it ends.
            _ = writeln!(stderr(), "{}", what.words().in_language(language));
        }
    }

    fn page(&self) -> MutexGuard<'_, Page> {
        self.page.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
