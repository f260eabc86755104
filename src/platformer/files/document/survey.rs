//! A cheap pass over a text, before the tree of its values is built.
//!
//! That tree can take hundreds of times the memory of its text, and building it recurses. So this
//! pass refuses a text that is not TOML, nests too deep, or would take too much memory.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use toml_parser::lexer::Token;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use super::fault::Fault;
use crate::platformer::files::error::MAX_DEPTH;

// What the parts of a text take at most, in bytes. They are fixed, so that a file which opens on
// one machine opens on all. `docs/level-format.md` states them.
const TOKEN: usize = 48;
const BLOCK_OF_KEYS: usize = 1088;
const KEYS_IN_A_BLOCK: usize = 6;
const PAIR_OF_ITEMS: usize = 240;
/// Each `<` may start a span of red words, or end one, and an escape may be a `<`.
const TAG: usize = 96;

const SMALL_TEXT: usize = 1024 * 1024;
const ROOM_FOR_A_SMALL_TEXT: usize = 95_000_000;
const ROOM: usize = 195_000_000;

/// `[host]` itself is one level, and its reader names the field that goes one level too far.
const DEEPEST: u32 = MAX_DEPTH + 2;

/// The first fault, if there is any. Later ones are not kept.
pub(super) fn check(text: &str) -> Result<(), Fault> {
    match text.len() {
        ..=SMALL_TEXT => check_within(text, ROOM_FOR_A_SMALL_TEXT),
        _ => check_within(text, ROOM),
    }
}

fn check_within(text: &str, room: usize) -> Result<(), Fault> {
    let source = Source::new(text);
    let tokens: Vec<Token> = source.lex().take(room / TOKEN + 1).collect();
    let mut survey = Survey {
        source,
        // The text itself, and the copy that the parser puts in an error.
        room: room.saturating_sub(2 * text.len()),
        parsing: tokens.len() * TOKEN,
        tree: 0,
        scope: Scope::default(),
        outer: Vec::new(),
        headings: BTreeSet::new(),
        depth: 0,
        previous: EventKind::Newline,
    };
    survey.check_room()?;

    let first = OnceCell::new();
    let mut visit = |event| {
        if first.get().is_none()
            && let Err(fault) = survey.visit(event)
        {
            first.get_or_init(|| fault);
        }
    };
    let mut report = |error: ParseError| _ = first.get_or_init(|| error.into());
    let mut guarded = RecursionGuard::new(&mut visit, DEEPEST);
    parse_document(&tokens, &mut guarded, &mut report);
    first.into_inner().map_or(Ok(()), Err)
}

struct Survey<'a> {
    source: Source<'a>,
    room: usize,
    /// The memory that the parser takes while it builds the tree.
    parsing: usize,
    tree: usize,
    scope: Scope,
    /// The scopes around that one.
    outer: Vec<Scope>,
    /// The first key of each `[[heading]]`, which is counted only once.
    headings: BTreeSet<&'a str>,
    /// How deep the latest key or value is.
    depth: u32,
    /// The event before this one, white space aside.
    previous: EventKind,
}

/// A table or a list that is being filled.
#[derive(Clone, Copy, Default)]
struct Scope {
    is_list: bool,
    depth: u32,
    entries: usize,
}

impl Survey<'_> {
    fn visit(&mut self, event: Event) -> Result<(), Fault> {
        match event.kind() {
            EventKind::StdTableOpen | EventKind::InlineTableClose | EventKind::ArrayClose => {
                self.leave();
            }
            EventKind::ArrayTableOpen => {
                self.leave();
                self.tree += PAIR_OF_ITEMS;
            }
            EventKind::StdTableClose | EventKind::ArrayTableClose => self.enter(event),
            EventKind::InlineTableOpen | EventKind::ArrayOpen => {
                self.count_value();
                self.enter(event);
            }
            EventKind::Whitespace => return Ok(()),
            EventKind::SimpleKey => {
                self.count_key(event);
                self.decode(event)?;
            }
            EventKind::Scalar => {
                self.count_value();
                self.decode(event)?;
            }
            _ => {}
        }
        self.previous = event.kind();
        if self.depth > DEEPEST {
            return Err(Fault::TooDeep(event.span().start()));
        }
        self.check_room()
    }

    fn enter(&mut self, event: Event) {
        self.outer.push(self.scope);
        self.scope = Scope {
            is_list: event.kind() == EventKind::ArrayOpen,
            depth: self.depth,
            entries: 0,
        };
    }

    fn leave(&mut self) {
        self.scope = self.outer.pop().unwrap_or(self.scope);
    }

    fn count_entry(&mut self) -> usize {
        self.depth = self.scope.depth + 1;
        self.scope.entries += 1;
        self.scope.entries
    }

    /// A key after a dot is taken for the first of a new table.
    fn count_key(&mut self, event: Event) {
        let typed = self.source.get(event).map_or("", |key| key.as_str());
        if self.previous == EventKind::KeySep {
            self.depth += 1;
            self.tree += BLOCK_OF_KEYS;
        } else if self.previous == EventKind::ArrayTableOpen && !self.headings.insert(typed) {
            self.depth = 1;
        } else {
            let number = self.count_entry();
            if number == 1 || number.is_multiple_of(KEYS_IN_A_BLOCK) {
                self.tree += BLOCK_OF_KEYS;
            }
        }
    }

    /// In a table, a value is counted with its key.
    fn count_value(&mut self) {
        if self.scope.is_list && !self.count_entry().is_multiple_of(2) {
            self.tree += PAIR_OF_ITEMS;
        }
    }

    /// Checks a key or a value, and counts its text.
    fn decode(&mut self, event: Event) -> Result<(), Fault> {
        let mut error = None::<ParseError>;
        if let Some(typed) = self.source.get(event) {
            match event.kind() {
                EventKind::SimpleKey => typed.decode_key(&mut (), &mut error),
                _ => _ = typed.decode_scalar(&mut (), &mut error),
            }
            if event.encoding().is_some() {
                self.tree += typed.len() + typed.as_str().matches(['<', '\\']).count() * TAG;
            }
        }
        error.map_or(Ok(()), |error| Err(error.into()))
    }

    /// Once the parser is done, what is read from the tree takes its place, and is no larger than
    /// the tree.
    fn check_room(&self) -> Result<(), Fault> {
        if self.tree + self.parsing.max(self.tree) > self.room {
            return Err(Fault::TooManyValues);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::no_value("# a\n\n", 4, 0)]
    #[case::five_keys("a=1\nb=1\nc=1\nd=1\ne=1", 20, 1088)]
    #[case::six_keys("a=1\nb=1\nc=1\nd=1\ne=1\nf=1", 24, 2 * 1088)]
    #[case::dots("a.b. c=1\nd=1", 13, 3 * 1088)]
    #[case::tables("a={b=1}\nc=1\n[d]\ne=1\n[[f]]\n[[f]]", 32, 3 * 1088 + 2 * 240)]
    #[case::a_list_of_tables("[[a]]", 6, 1088 + 240)]
    #[case::repeats(&"[[a]]\n".repeat(6), 37, 1088 + 6 * 240)]
    #[case::lists("a=[1,[],[2]]", 13, 1088 + 3 * 240)]
    #[case::strings(r#"'ab'="<\u003C>""#, 4, 1088 + 4 + 10 + 2 * 96)]
    fn a_text_needs_exactly_the_room_that_the_manual_says(
        #[case] text: &str,
        #[case] tokens: usize,
        #[case] tree: usize,
    ) {
        let room = 2 * text.len() + tree + tree.max(48 * tokens);
        assert!(check_within(text, room).is_ok());
        assert!(matches!(
            check_within(text, room - 1),
            Err(Fault::TooManyValues)
        ));
    }

    #[rstest]
    #[case::dots(|depth| "a.".repeat(depth - 1) + "a=1")]
    #[case::tables(|depth| "a={".repeat(depth - 1) + "a=1" + &"}".repeat(depth - 1))]
    fn a_text_may_go_as_deep_as_the_limit_and_no_deeper(#[case] nested: fn(usize) -> String) {
        let deepest = DEEPEST as usize;
        assert!(check(&nested(deepest)).is_ok());
        assert!(matches!(
            check(&nested(deepest + 1)),
            Err(Fault::TooDeep(_))
        ));
    }
}
