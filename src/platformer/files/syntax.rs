//! Whether a text is TOML within the limits and, if it is not TOML, what was mistyped.
//!
//! A tree of values can take hundreds of times the memory of its text, and building it recurses.
//! So everything is counted first.

use toml::Spanned;
use toml::de::DeTable;
use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{Expected, ParseError, Source};

use super::error::{FileError, FileErrorKind, MAX_DEPTH, excerpt};
use crate::grid::MAX_TEXT_BYTES;

/// They keep any file within 512 MB of memory.
const LIMITS: Limits = Limits {
    tables: 100_000,
    values: 800_000,
    tokens: 3_000_000,
};

#[derive(Clone, Copy)]
struct Limits {
    tables: usize,
    values: usize,
    tokens: usize,
}

pub(super) fn check_size(bytes: impl TryInto<usize>) -> Result<(), FileErrorKind> {
    match bytes.try_into() {
        Ok(..=MAX_TEXT_BYTES) => Ok(()),
        _ => Err(FileErrorKind::TooLarge),
    }
}

pub(super) fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, FileError> {
    check_limits(text)?;
    DeTable::parse(text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        not_toml(text, offset, error.message().to_owned())
    })
}

pub(super) fn check_limits(text: &str) -> Result<(), FileError> {
    check_size(text.len())?;
    check_within(text, LIMITS)
}

/// What follows a syntax error cannot be counted, so that is refused here too.
fn check_within(text: &str, limits: Limits) -> Result<(), FileError> {
    let tokens: Vec<Token> = Source::new(text).lex().take(limits.tokens + 2).collect();
    // The last token is the end of the text.
    check_count(tokens.len() - 1, limits.tokens, "words, signs and spaces")?;

    let (mut events, mut mistake) = (Vec::new(), None::<ParseError>);
    let mut guarded = RecursionGuard::new(&mut events, MAX_DEPTH + 2);
    parse_document(&tokens, &mut guarded, &mut mistake);
    let Some(mistake) = mistake else {
        return count(text, &events, limits);
    };
    let offset = mistake.unexpected().unwrap_or_default().start();
    events.retain(|event| event.span().start() <= offset);
    count(text, &events, limits)?;
    Err(not_toml(text, offset, describe(&mistake)))
}

fn count(text: &str, events: &[Event], limits: Limits) -> Result<(), FileError> {
    use EventKind as Kind;

    let (mut tables, mut values) = (0, 0);
    // The depth of the next key or value, and that of the contents of each open table and list.
    let (mut depth, mut open) = (0, Vec::new());
    for event in events {
        let kind = event.kind();
        let is_value = matches!(kind, Kind::Scalar | Kind::ArrayOpen | Kind::InlineTableOpen);
        let is_heading = matches!(kind, Kind::StdTableOpen | Kind::ArrayTableOpen);
        let is_table = is_heading || matches!(kind, Kind::InlineTableOpen | Kind::KeySep);
        tables += usize::from(is_table);
        values += usize::from(is_value || is_table);
        if depth > MAX_DEPTH && (is_value || kind == Kind::SimpleKey) {
            return Err(FileError::from(FileErrorKind::TooDeep).at(text, event.span().start()));
        }
        match kind {
            Kind::StdTableOpen | Kind::ArrayTableOpen => (depth, open) = (0, Vec::new()),
            Kind::KeySep => depth += 1,
            Kind::StdTableClose
            | Kind::ArrayTableClose
            | Kind::InlineTableOpen
            | Kind::ArrayOpen => {
                depth += 1;
                open.push(depth);
            }
            Kind::InlineTableClose | Kind::ArrayClose => {
                open.pop();
                depth = open.last().copied().unwrap_or(0);
            }
            Kind::Scalar => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
    }
    check_count(tables, limits.tables, "tables")?;
    check_count(values, limits.values, "values")
}

fn check_count(count: usize, limit: usize, what: &str) -> Result<(), FileError> {
    if count <= limit {
        return Ok(());
    }
    let error = FileError::from(FileErrorKind::TooManyValues);
    Err(error.with_detail(format!("as the limit is {limit} {what}")))
}

fn describe(error: &ParseError) -> String {
    let name = |expected: &Expected| match expected {
        Expected::Literal(text) => Some(format!("`{text}`")),
        Expected::Description(name) => Some((*name).to_owned()),
        _ => None,
    };
    let expected = error.expected().unwrap_or_default().iter().filter_map(name);
    match expected.collect::<Vec<_>>().join(", ").as_str() {
        "" => error.description().to_owned(),
        names => format!("{}, expected {names}", error.description()),
    }
}

/// Wrong quotes and spaces make nonsense of what follows them, so they go before the parser's cause.
fn not_toml(text: &str, offset: usize, cause: String) -> FileError {
    let (offset, cause) = (Source::new(text).lex())
        .take_while(|token| token.span().start() <= offset)
        .find_map(|token| mistyped(text, token))
        .unwrap_or((offset, cause));
    let start = text.get(..offset).and_then(|before| before.rfind('\n'));
    let line = excerpt(&text[start.map_or(0, |line_end| line_end + 1)..]);
    let kind = if line.contains('\0') {
        FileErrorKind::NotUnicode
    } else {
        FileErrorKind::Syntax { line, cause }
    };
    FileError::from(kind).at(text, offset)
}

/// The offset and the cause, if a token shows one of the slips that the parser explains badly.
fn mistyped(text: &str, token: Token) -> Option<(usize, String)> {
    let start = token.span().start();
    let typed = text.get(start..token.span().end())?;
    let inside = |quotes| typed.strip_prefix(quotes)?.strip_suffix(quotes);
    let curly = || {
        let offset = typed.find(['‘', '’', '‚', '“', '”', '„', '«', '»'])?;
        let cause = r#"quotes must be straight, " or ', and this one is curly"#;
        Some((start + offset, cause.to_owned()))
    };
    let odd_space = || {
        let (offset, space) = typed.char_indices().find(|&(_, each)| is_blank(each))?;
        let cause = format!("{space:?} is not a plain space: delete it");
        Some((start + offset, cause))
    };
    let open_block = |quotes| {
        let is_open = inside(quotes).is_none_or(ends_where_another_begins);
        is_open.then(|| (start, format!("this {quotes} is never closed")))
    };
    match token.kind() {
        TokenKind::Atom => curly().or_else(odd_space),
        TokenKind::LiteralString if inside("'").is_none() => curly(),
        TokenKind::BasicString if inside("\"").is_none() => curly(),
        TokenKind::MlLiteralString => open_block("'''"),
        TokenKind::MlBasicString => open_block(r#"""""#),
        _ => None,
    }
}

/// Whether the quotes that end a block come after `name =`, and so were meant to open the next.
/// A row of a map, such as `k=`, is no name.
fn ends_where_another_begins(block: &str) -> bool {
    let last_line = block.rsplit('\n').next().unwrap_or_default().trim();
    let name = last_line.strip_suffix('=').unwrap_or_default().trim_end();
    name.len() > 1 && (name.chars()).all(|c| c.is_ascii_lowercase() || "_.".contains(c))
}

/// Whether it is white space, or one of the invisible characters that a paste brings along.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::nothing("# a\n\n", [3, 0, 0])]
    #[case::numbers("a = 1\nb = 0.5", [13, 0, 2])]
    #[case::lists("a=[1,[],[2]]", [12, 0, 5])]
    #[case::dots("a.b.c=1", [7, 2, 3])]
    #[case::tables("a={b=1}\n[c]\n[[d]]\n[[d]]", [23, 4, 5])]
    fn a_text_is_counted_as_the_manual_says(#[case] text: &str, #[case] counts: [usize; 3]) {
        let is_within = |[tokens, tables, values]: [usize; 3]| {
            let limits = Limits {
                tables,
                values,
                tokens,
            };
            check_within(text, limits).is_ok()
        };
        assert!(is_within(counts));
        for index in (0..3).filter(|&index| counts[index] > 0) {
            let mut tighter = counts;
            tighter[index] -= 1;
            assert!(!is_within(tighter), "{tighter:?}");
        }
    }
}
