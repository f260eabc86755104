//! The record that a game keeps.

use std::{fmt, slice};

use super::Event;
use crate::transient::Transient;

/// All that has happened since a game started, each cause before its effects.
///
/// It prints as a line for each event, with no line break after the last.
///
/// ```
/// use kata_games::Game;
///
/// let mut game = Game::new();
/// game.start(std::time::UNIX_EPOCH)?;
///
/// assert_eq!(game.history().events().len(), 2);
/// assert_eq!(
///     game.history().to_string(),
///     "The game started at 1970-01-01 00:00:00 UTC\nThe game ended: nobody won"
/// );
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct History {
    events: Vec<Event>,
    /// Where the events of the last accepted action begin.
    mark: Transient<usize>,
}

impl History {
    /// The events, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Goes through the events, oldest first.
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.events.iter()
    }

    pub(super) fn record(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn set_mark(&mut self) {
        *self.mark = self.events.len();
    }

    pub(super) fn since_mark(&self) -> &[Event] {
        &self.events[*self.mark..]
    }
}

impl<'a> IntoIterator for &'a History {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for event in self {
            write!(f, "{separator}{event}")?;
            separator = "\n";
        }
        Ok(())
    }
}
