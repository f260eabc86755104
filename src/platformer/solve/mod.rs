//! Proving that a level can be finished. Start at [`Level::solve`], or at the
//! [manual](crate::manual::solving).

mod bound;
mod route;
mod search;
mod trap;
mod unsolved;
mod warning;

pub use route::{Route, RouteError};
pub use unsolved::{Headway, Obstacle, Unsolved};
pub use warning::Warning;

use super::Level;
use bound::Bound;

/// The ticks that [`Level::solve`] searches before it gives up.
pub const DEFAULT_BUDGET: u64 = 30_000_000;

impl Level {
    /// Finds a route from the start to the door by playing the level, which proves that it can be
    /// finished (`r16`). The same level always gives the same answer.
    ///
    /// # Errors
    /// If the level is certainly impossible, or no route is found within [`DEFAULT_BUDGET`].
    ///
    /// # Examples
    /// ```
    /// use kata_games::platformer::Level;
    ///
    /// let open: Level = "@..k.D\n######".parse()?;
    /// assert!(open.solve()?.duration().as_secs() < 5 * 60);
    ///
    /// let walled: Level = "@..#.D\n######".parse()?;
    /// assert!(walled.solve().unwrap_err().is_impossible());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Route, Unsolved> {
        self.solve_with(DEFAULT_BUDGET, |_| ())
    }

    /// The same as [`solve`](Self::solve), with a budget of so many ticks. The search tells
    /// `on_progress` how far it has got as it begins, and then about every 50,000 ticks.
    ///
    /// # Errors
    /// If the level is certainly impossible, or no route is found within the budget.
    pub fn solve_with(
        &self,
        budget: u64,
        on_progress: impl FnMut(Headway),
    ) -> Result<Route, Unsolved> {
        let bound = Bound::of(self);
        let keys = bound.usable_keys().map_err(Unsolved::Impossible)?;
        search::run(&bound.layout, keys, budget, on_progress).map_err(Unsolved::GaveUp)
    }

    /// What is likely a mistake, even if the level can be finished: traps, items out of reach, and
    /// enemies that fall to their death. It takes no search.
    pub fn warnings(&self) -> Vec<Warning> {
        warning::of(self)
    }
}
