//! What a referee finds in a random game, and which check reports it.

use super::failure::{Mismatch, Verdict};
use super::rule::Rule;

/// How a referee finds a move.
pub(super) type Ruling = Result<(), Breach>;

/// A rule, and how a game broke it.
pub(super) struct Breach(pub(super) Rule, pub(super) Mismatch);

impl Breach {
    /// Fails the check of the broken rule, and leaves any other alone.
    ///
    /// But an earlier rule may hold in its own games, and break only where it meets a later one.
    /// So the checks of the `hosts` fail for the rules of earlier steps too, and name both.
    pub(super) fn verdict_for(self, checked: Rule, hosts: &[Rule]) -> Verdict {
        let Self(broken, mismatch) = self;
        if broken == checked {
            Err(mismatch)
        } else if broken.is_earlier_than(checked) && hosts.contains(&checked) {
            Err(mismatch.under(broken.heading()))
        } else {
            Ok(())
        }
    }
}
