//! A way through a level: the input of each tick, and its text.

use std::fmt;
use std::iter;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use crate::platformer::{EnemyKind, Input, Position, TICKS_PER_SECOND};
use crate::transient::Transient;

/// The buttons to hold in each tick of an attempt at a level.
///
/// As text, a line is the buttons held and for how many ticks, and `#` starts a comment.
///
/// ```
/// use kata_games::platformer::{Input, solve::Route};
///
/// let route: Route = "RIGHT+JUMP 24 # Over the pit.\nNONE 6".parse()?;
/// assert_eq!(route.inputs()[0], Input::RIGHT | Input::JUMP);
/// assert_eq!(route.duration().as_millis(), 500);
/// assert_eq!(route.to_string(), "RIGHT+JUMP 24\nNONE 6\n");
/// # Ok::<(), kata_games::platformer::solve::RouteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    inputs: Vec<Input>,
    /// Not part of its text, and so no part of its equality.
    tricks: Transient<Vec<Trick>>,
}

impl Route {
    /// A day of play.
    pub(super) const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

    pub(super) fn new(inputs: Vec<Input>, tricks: Vec<Trick>) -> Self {
        let tricks = Transient(tricks);
        Self { inputs, tricks }
    }

    /// One input for each tick, from the level's beginning.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Its game time in ticks.
    pub fn ticks(&self) -> u32 {
        self.inputs.len().try_into().unwrap_or(Self::MAX_TICKS)
    }

    /// Its game time.
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.ticks().into()) / TICKS_PER_SECOND
    }

    /// The first of each kind of trick that the search found no way to do without. A route that
    /// was read from a text does not know its own.
    pub fn tricks(&self) -> &[Trick] {
        &self.tricks
    }
}

/// A way to get on that a level's designer seldom meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trick {
    /// He dies, to come back somewhere else.
    Death {
        /// Where he dies.
        at: Position,
    },
    /// He stands on an enemy.
    Head {
        /// What it is.
        kind: EnemyKind,
        /// Where it is then.
        at: Position,
    },
}

impl fmt::Display for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Death { at } => write!(f, "a death at {at}"),
            Self::Head { kind, at } => write!(f, "a step on the head of the {kind} at {at}"),
        }
    }
}

/// Why a text is not a [`Route`]. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// A line does not end in a number.
    #[error("line {line}: expected buttons and then a number of ticks, as in RIGHT+JUMP 24")]
    NoTicks {
        /// The line.
        line: usize,
    },
    /// A word is neither `NONE` nor the name of an [`Input`].
    #[error("line {line}: no button is named {name:?}")]
    UnknownButton {
        /// The line.
        line: usize,
        /// The word.
        name: String,
    },
    /// It would last more than a day.
    #[error("line {line}: a route has at most {} ticks", Route::MAX_TICKS)]
    TooLong {
        /// The line that takes it past the limit.
        line: usize,
    },
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let mut route = Self::new(Vec::new(), Vec::new());
        let text = crate::grid::normalised(text);
        let lines = text.lines();
        for (line, text) in (1..).zip(lines.flat_map(|line| line.split('\r'))) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if text.is_empty() {
                continue;
            }
            let (held, ticks) = read_line(line, text)?;
            if ticks > Self::MAX_TICKS - route.ticks() {
                return Err(RouteError::TooLong { line });
            }
            route.inputs.extend(iter::repeat_n(held, ticks as usize));
        }
        Ok(route)
    }
}

fn read_line(line: usize, text: &str) -> Result<(Input, u32), RouteError> {
    let (names, ticks) = text
        .rsplit_once(char::is_whitespace)
        .ok_or(RouteError::NoTicks { line })?;
    let ticks = ticks
        .parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => RouteError::TooLong { line },
            _ => RouteError::NoTicks { line },
        })?;
    let mut held = Input::NONE;
    for name in names.split('+').map(str::trim) {
        held |= button(name).ok_or_else(|| RouteError::UnknownButton {
            line,
            name: name.to_owned(),
        })?;
    }
    Ok((held, ticks))
}

fn button(name: &str) -> Option<Input> {
    iter::once((Input::NONE, "NONE"))
        .chain(Input::BUTTONS)
        .find_map(|(button, known)| name.eq_ignore_ascii_case(known).then_some(button))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inputs.chunk_by(Input::eq).try_for_each(|run| {
            let buttons = format!("{:?}", run[0]).replace(" | ", "+");
            writeln!(f, "{buttons} {}", run.len())
        })
    }
}
