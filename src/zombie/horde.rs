//! Many zombies that join as one.

use std::iter;

use super::roster::Roster;
use super::{Name, NameError};

/// The zombies `Walker 1` to `Walker 43`, say. It can be checked without making any of them.
pub(super) struct Horde {
    pub(super) name: Name,
    pub(super) count: usize,
}

impl Horde {
    /// The members' names in order, for as long as they are valid.
    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        (1..=self.count).map_while(|number| self.member(number).ok())
    }

    /// Whether every member's name is valid. The last is the longest.
    pub(super) fn check_names(&self) -> Result<(), NameError> {
        match self.count {
            0 => Ok(()),
            last => self.member(last).map(drop),
        }
    }

    /// The length of all the members' names together.
    pub(super) fn name_bytes(&self) -> usize {
        // The numbers from 1 on have a first digit, those from 10 on a second, and so on.
        let digits: usize = iter::successors(Some(1), |from| Some(from * 10))
            .take_while(|&from| from <= self.count)
            .map(|from| self.count - from + 1)
            .sum();
        self.count * (self.name.len() + " ".len()) + digits
    }

    /// The first of the members' names that is taken.
    ///
    /// It goes through the horde's names or through the roster's, whichever are less to read.
    pub(super) fn first_taken(&self, roster: &Roster) -> Option<Name> {
        if self.name_bytes() <= roster.name_bytes() {
            return self.names().find(|name| roster.is_taken(name));
        }
        let taken = roster.names().filter_map(|name| self.number_of(name));
        self.member(taken.min()?).ok()
    }

    fn member(&self, number: usize) -> Result<Name, NameError> {
        format!("{} {number}", self.name).parse()
    }

    fn number_of(&self, name: &str) -> Option<usize> {
        let digits = name.strip_prefix(self.name.as_str())?.strip_prefix(' ')?;
        let number = digits.parse().ok()?;
        (number <= self.count && !digits.starts_with(['0', '+'])).then_some(number)
    }
}
