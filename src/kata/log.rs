//! The moves that a check has made.

use std::cell::RefCell;

use super::failure::Verdict;
use super::text::Text;

/// Outlives the game under test, so that the moves can be told even after a panic.
#[derive(Default)]
pub(super) struct Log(RefCell<Vec<Text>>);

impl Log {
    pub(super) fn note(&self, what: Text) {
        self.0.borrow_mut().push(what);
    }

    /// Takes back the last note, so that another can say more.
    pub(super) fn retract(&self) {
        self.0.borrow_mut().pop();
    }

    /// Forgets the games played so far: only the one that goes wrong is worth reading.
    pub(super) fn clear(&self) {
        self.0.take();
    }

    /// Tells a long run of moves in one line, unless it goes wrong on the way.
    pub(super) fn summarise(&self, summary: Text, moves: impl FnOnce() -> Verdict) -> Verdict {
        let before = self.0.borrow().len();
        moves()?;
        self.0.borrow_mut().truncate(before);
        self.note(summary);
        Ok(())
    }

    pub(super) fn take(&self) -> Vec<Text> {
        self.0.take()
    }
}
