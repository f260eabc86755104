//! Proving that a level can be finished. Start at [`Level::solve`], or at the
//! [manual](crate::manual::solving).

// The answers.
mod route;
mod unsolved;
// What is known without playing a tick.
mod bound;
mod grid;
mod jump;
mod warnings;
// The search, which plays the real world.
mod attempt;
mod budget;
mod frontier;
mod heuristic;
mod moves;
mod search;

pub use route::{Route, RouteError, Trick};
pub use unsolved::{Headway, Obstacle, Unsolved};
pub use warnings::Warning;

use std::fmt;

use super::{Level, Position, Tile, World};
use attempt::HostRules;
use bound::Bound;
use search::Search;
use unsolved::MissingHost;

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
        Solver::new(self).solve()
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
        Solver::new(self).solve_with(budget, on_progress)
    }

    /// What is likely a mistake, even if the level can be finished: traps, items out of reach, and
    /// enemies that fall to their death. It takes no search.
    pub fn warnings(&self) -> Vec<Warning> {
        Solver::new(self).warnings()
    }
}

/// Answers several questions about one level for the price of one, and can play a host's rules.
///
/// ```
/// use kata_games::platformer::{Level, Position, solve::Solver};
///
/// let level: Level = "@.D#o\n#####".parse()?;
/// let solver = Solver::new(&level);
/// assert!(solver.solve().is_ok());
/// assert_eq!(solver.warnings().len(), 1);
/// assert!(!solver.may_reach(Position::new(4, 0)));
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
pub struct Solver<'a> {
    bound: Bound<'a>,
    host: Option<Box<HostRules<'a>>>,
}

impl<'a> Solver<'a> {
    /// Works out where the player could possibly get. It plays no tick.
    pub fn new(level: &'a Level) -> Self {
        Self {
            bound: Bound::of(level),
            host: None,
        }
    }

    /// Has the search run `rules` after each tick, as the host does. They must depend on the world
    /// alone, since the search goes back and forth between many.
    ///
    /// A host can do anything, so no level is then [`Unsolved::Impossible`].
    #[must_use]
    pub fn with_host(mut self, rules: impl Fn(&mut World) + 'a) -> Self {
        self.host = Some(Box::new(rules));
        self
    }

    /// As [`Level::solve`].
    ///
    /// # Errors
    /// If the level is certainly impossible, or no route is found within [`DEFAULT_BUDGET`].
    pub fn solve(&self) -> Result<Route, Unsolved> {
        self.solve_with(DEFAULT_BUDGET, |_| ())
    }

    /// As [`Level::solve_with`].
    ///
    /// # Errors
    /// If the level is certainly impossible, or no route is found within the budget.
    pub fn solve_with(
        &self,
        budget: u64,
        on_progress: impl FnMut(Headway),
    ) -> Result<Route, Unsolved> {
        let level = self.bound.level;
        let lacks_its_host = self.host.is_none() && !level.markers().is_empty();
        let keys = match self.bound.usable_keys() {
            _ if self.host.is_some() => bound::keys(level).collect(),
            Ok(keys) => keys,
            Err(obstacle) if lacks_its_host => {
                let headway = Headway::of(&World::new(level.clone()), 0);
                return Err(headway.lacking(MissingHost::IsNeeded(obstacle)));
            }
            Err(obstacle) => return Err(Unsolved::Impossible(obstacle)),
        };
        match Search::new(&self.bound, keys, self.host.as_deref(), budget).run(on_progress) {
            Ok(route) => Ok(route),
            Err(headway) if lacks_its_host => Err(headway.lacking(MissingHost::MayHelp)),
            Err(headway) => Err(Unsolved::GaveUp(headway)),
        }
    }

    /// As [`Level::warnings`].
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = warnings::traps(&self.bound);
        if self.host.is_none() && self.bound.level.markers().is_empty() {
            warnings.extend(warnings::out_of_reach(&self.bound));
        }
        warnings.extend(warnings::falling_enemies(&self.bound));
        warnings
    }

    /// What makes the level impossible with no help from a host, if that is certain.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.bound.usable_keys().err()
    }

    /// Whether he may be able to touch a tile with no help from a host. A `false` is certain.
    pub fn may_reach(&self, tile: Position) -> bool {
        let found = self.bound.level.map().tile(tile);
        found.is_some_and(|found| found != Tile::Solid) && self.bound.touches(tile)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("level", &self.bound.level.id())
            .finish_non_exhaustive()
    }
}
