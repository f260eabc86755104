//! Why a text is refused before any field is read, and what the person who typed it got wrong.

use toml_parser::lexer::{Token, TokenKind};
use toml_parser::{Expected, ParseError, Source};

use crate::platformer::files::error::{FileError, FileErrorKind};
use crate::platformer::files::source::{excerpt, is_blank, location, straight_quote};

/// A fault, at a byte offset.
pub(super) enum Fault {
    Syntax(usize, String),
    TooDeep(usize),
    TooManyValues,
}

impl Fault {
    /// Wrong quotes and spaces make nonsense of what follows them, so they go before any later fault.
    pub(super) fn explain(self, text: &str) -> FileError {
        let offset = match self {
            Self::Syntax(offset, _) | Self::TooDeep(offset) => offset,
            Self::TooManyValues => text.len(),
        };
        let tokens = Source::new(text).lex();
        let mistyped = tokens
            .take_while(|token| token.span().start() <= offset)
            .find_map(|token| mistyped(text, token));
        match mistyped.unwrap_or(self) {
            Self::Syntax(offset, cause) => {
                let at = location(text, offset);
                let line = excerpt(text.lines().nth(at.line - 1).unwrap_or_default());
                FileError::from(FileErrorKind::Syntax { line, cause }).at(at)
            }
            Self::TooDeep(offset) => {
                FileError::from(FileErrorKind::TooDeep).at(location(text, offset))
            }
            Self::TooManyValues => FileErrorKind::TooManyValues.into(),
        }
    }
}

fn mistyped(text: &str, token: Token) -> Option<Fault> {
    let start = token.span().start();
    let typed = text.get(start..token.span().end())?;
    let inside = |quotes| typed.strip_prefix(quotes)?.strip_suffix(quotes);
    let curly = || {
        let offset = typed.find(|character| straight_quote(character).is_some())?;
        let cause = r#"quotes must be straight, " or ', and this one is curly"#;
        Some(Fault::Syntax(start + offset, cause.to_owned()))
    };
    let odd_space = || {
        let (offset, space) = typed.char_indices().find(|&(_, each)| is_blank(each))?;
        let cause = format!("{space:?} is not a plain space: delete it");
        Some(Fault::Syntax(start + offset, cause))
    };
    let open_block = |quotes| {
        let is_open = inside(quotes).is_none_or(ends_where_another_begins);
        is_open.then(|| Fault::Syntax(start, format!("this {quotes} is never closed")))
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
    name.len() > 1
        && name
            .chars()
            .all(|c| c.is_ascii_lowercase() || "_.".contains(c))
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        let names = error
            .expected()
            .into_iter()
            .flatten()
            .map(|each| match each {
                Expected::Literal(text) => format!("`{text}`"),
                Expected::Description(name) => (*name).to_owned(),
                _ => "something else".to_owned(),
            });
        let cause = match names.collect::<Vec<_>>().join(", ").as_str() {
            "" => error.description().to_owned(),
            names => format!("{}, expected {names}", error.description()),
        };
        Self::Syntax(error.unexpected().unwrap_or_default().start(), cause)
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let offset = error.span().unwrap_or_default().start;
        Self::Syntax(offset, error.message().to_owned())
    }
}
