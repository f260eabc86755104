//! Reading a grid of symbols as people type it: indented, with blank lines around it, trailing
//! spaces, any system's line ends or a byte-order mark.

use std::{borrow::Cow, fmt};

use crate::position::{Position, Size};

/// The most that the crate reads as one text or file: 16 MiB.
pub(crate) const MAX_TEXT_BYTES: usize = 16 * 1024 * 1024;

/// A place in a text, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1, indentation included.
    pub column: usize,
}

impl Location {
    fn right(self, characters: usize) -> Self {
        Self {
            column: self.column + characters,
            ..self
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a text is not a grid of symbols, be it a Bomberman board or a platformer map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text is blank.
    #[error("the grid has no rows")]
    Empty,
    /// The text is longer than 16 MiB.
    #[error("the text is {bytes} bytes long, and the limit is {MAX_TEXT_BYTES}")]
    TooLong {
        /// Its length.
        bytes: usize,
    },
    /// A row has more cells than the game allows.
    #[error("{at}: a row has at most {limit} cells")]
    TooWide {
        /// The first cell past the limit.
        at: Location,
        /// The most cells in a row.
        limit: u16,
    },
    /// There are more rows than the game allows.
    #[error("{at}: a grid has at most {limit} rows")]
    TooTall {
        /// The first row past the limit.
        at: Location,
        /// The most rows.
        limit: u16,
    },
    /// A row is not as long as the first one. A blank line between rows is a row of no cells.
    #[error("{at}: this row has a width of {found}, but the first row has a width of {expected}")]
    RaggedRow {
        /// The first cell that is missing, or the first that is one too many.
        at: Location,
        /// The width of the first row.
        expected: usize,
        /// The width of this row.
        found: usize,
    },
    /// A character is not in the game's notation.
    #[error("{at}: unknown symbol {symbol:?} (the symbols are {known})")]
    UnknownSymbol {
        /// Where it stands.
        at: Location,
        /// The character.
        symbol: char,
        /// The symbols of the notation, with spaces between them.
        known: String,
    },
}

impl GridError {
    /// Where the mistake is, unless it concerns the text as a whole.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::Empty | Self::TooLong { .. } => None,
            Self::TooWide { at, .. }
            | Self::TooTall { at, .. }
            | Self::RaggedRow { at, .. }
            | Self::UnknownSymbol { at, .. } => Some(at),
        }
    }
}

/// A rectangle of cells that remembers where in the text each one stood.
#[derive(Debug)]
pub(crate) struct Grid<T> {
    pub(crate) size: Size,
    /// In reading order.
    pub(crate) cells: Vec<T>,
    row_starts: Vec<Location>,
}

impl<T> Grid<T> {
    /// Reads a grid no larger than `limit`, in which `meaning` knows every symbol.
    pub(crate) fn read(
        text: &str,
        limit: Size,
        meaning: impl Fn(char) -> Option<T>,
    ) -> Result<Self, GridError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(GridError::TooLong { bytes: text.len() });
        }
        let text = normalised(text);
        let rows = rows(&text, limit)?;
        let first = rows.first().ok_or(GridError::Empty)?;
        let mut cells = Vec::new();
        for row in &rows {
            // Symbols first: a stray character is the likelier cause of a row that looks ragged.
            for (offset, symbol) in row.symbols.chars().enumerate() {
                cells.push(meaning(symbol).ok_or_else(|| GridError::UnknownSymbol {
                    at: row.start.right(offset),
                    symbol,
                    known: known_symbols(&meaning),
                })?);
            }
            row.check_as_wide_as(first)?;
        }
        Ok(Self {
            size: Size {
                width: first.width,
                height: u16::try_from(rows.len()).unwrap_or(limit.height),
            },
            cells,
            row_starts: rows.iter().map(|row| row.start).collect(),
        })
    }

    /// Where in the text a position of this grid stood.
    pub(crate) fn location(&self, position: Position) -> Location {
        self.row_starts[usize::from(position.y)].right(position.x.into())
    }
}

/// A line without the white space around it.
struct Row<'a> {
    start: Location,
    symbols: &'a str,
    width: u16,
}

impl Row<'_> {
    fn check_as_wide_as(&self, first: &Self) -> Result<(), GridError> {
        if self.width == first.width {
            return Ok(());
        }
        Err(GridError::RaggedRow {
            at: self.start.right(self.width.min(first.width).into()),
            expected: first.width.into(),
            found: self.width.into(),
        })
    }
}

/// The lines from the first that is not blank to the last, if they are within the limits.
fn rows(text: &str, limit: Size) -> Result<Vec<Row<'_>>, GridError> {
    let mut rows = Vec::new();
    for (line, text) in (1..)
        .zip(text.trim_end().lines())
        .skip_while(|(_, text)| text.trim().is_empty())
    {
        let indentation = text.chars().take_while(|c| c.is_whitespace()).count();
        let start = Location { line, column: 1 }.right(indentation);
        if rows.len() == usize::from(limit.height) {
            return Err(GridError::TooTall {
                at: start,
                limit: limit.height,
            });
        }
        let symbols = text.trim();
        let width = u16::try_from(symbols.chars().count())
            .ok()
            .filter(|&width| width <= limit.width)
            .ok_or(GridError::TooWide {
                at: start.right(limit.width.into()),
                limit: limit.width,
            })?;
        rows.push(Row {
            start,
            symbols,
            width,
        });
    }
    Ok(rows)
}

/// Every notation is in printable ASCII.
fn known_symbols<T>(meaning: impl Fn(char) -> Option<T>) -> String {
    let known = ('!'..='~').filter(|&symbol| meaning(symbol).is_some());
    known.map(String::from).collect::<Vec<_>>().join(" ")
}

/// The text without a byte-order mark, and with LF for every line end.
///
/// A CR ends a line too, unless it stands beside the LF that does.
pub(crate) fn normalised(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let mut normal = String::with_capacity(text.len());
    for line in text.replace("\n\r", "\n").split_inclusive('\n') {
        match line.strip_suffix('\n') {
            Some(line) => normal.extend([line.trim_end_matches('\r'), "\n"]),
            None => normal.push_str(line),
        }
    }
    Cow::Owned(normal.replace('\r', "\n"))
}
