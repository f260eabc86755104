//! The search for a route. It keeps the cheapest attempt that it has seen in each situation, and
//! again and again tries manoeuvres from the most promising one, in the real [`World`].

mod archive;
mod attempt;
mod cost;
mod dice;
mod errands;
mod field;
mod guide;
mod manoeuvre;
mod pilot;
mod situation;
mod trail;

use std::mem;
use std::rc::Rc;

use super::bound::Layout;
use super::{Headway, Route};
use crate::platformer::{Input, Item, Level, Position, World};
use archive::{Archive, Lead};
use attempt::Attempt;
use errands::Errands;
use guide::Guide;
use manoeuvre::{Manoeuvre, Repertoire};
use situation::Situation;
use trail::Trail;

/// The ticks between two reports of progress.
const REPORT_EVERY: u64 = 50_000;
/// After a route with a death, it looks for one without until it has spent so many times as much.
const SECOND_LOOK: u64 = 6;
/// About the most bytes that the archive takes.
const MEMORY: usize = 200 << 20;

/// Searches for a route that takes some of these keys.
pub(super) fn run(
    layout: &Layout,
    keys: Vec<Item>,
    budget: u64,
    mut on_progress: impl FnMut(Headway),
) -> Result<Route, Headway> {
    let errands = Errands::new(layout.level, keys);
    let mut search = Search {
        errands: &errands,
        guide: Guide::new(layout, &errands),
        repertoire: Repertoire::new(layout.level.tuning()),
        archive: Archive::default(),
        most_deaths: u32::MAX,
        budget,
        spent: 0,
    };
    let Some(found) = search.find(layout.level, &mut on_progress) else {
        return Err(search.headway());
    };
    if found.attempt.world.statistics().deaths() == 0 {
        return Ok(found.trail.route());
    }
    search.most_deaths = 0;
    search.budget = budget.min(search.spent.saturating_mul(SECOND_LOOK));
    let without_a_death = search.find(layout.level, &mut on_progress);
    Ok(without_a_death.unwrap_or(found).trail.route())
}

struct Search<'a> {
    errands: &'a Errands,
    guide: Guide<'a>,
    repertoire: Repertoire,
    archive: Archive,
    most_deaths: u32,
    budget: u64,
    /// The ticks played, and one for each step that the guide has taken.
    spent: u64,
}

impl Search<'_> {
    /// Searches afresh, for an attempt that ends in the door.
    fn find(&mut self, level: &Level, on_progress: &mut impl FnMut(Headway)) -> Option<Lead> {
        self.archive = Archive::default();
        self.consider(
            Attempt::new(World::new(level.clone())),
            &Trail::default(),
            &[],
        );
        let mut next_report = 0;
        while self.spent < self.budget {
            if self.spent >= next_report {
                on_progress(self.headway());
                next_report = self.spent + REPORT_EVERY;
            }
            let (lead, is_first_try) = self.archive.next()?;
            for manoeuvre in self.repertoire.manoeuvres(&lead.attempt, is_first_try) {
                let (attempt, inputs) = self.try_out(manoeuvre, &lead);
                if attempt.world.is_complete() {
                    let trail = lead.trail.followed_by(&inputs);
                    return Some(Lead { attempt, trail });
                }
                if attempt.world.statistics().deaths() <= self.most_deaths {
                    self.consider(attempt, &lead.trail, &inputs);
                }
            }
        }
        None
    }

    fn try_out(&mut self, manoeuvre: Manoeuvre, lead: &Lead) -> (Attempt, Vec<Input>) {
        let mut attempt = lead.attempt.clone();
        let time_left = Route::MAX_TICKS - attempt.world.statistics().ticks();
        let limit = (self.budget - self.spent).min(time_left.into());
        let inputs = pilot::fly(manoeuvre, &mut attempt, self.errands, limit);
        // Even a manoeuvre that plays no tick counts, so that the search ends.
        let work = inputs.len().max(1) as u64 + mem::take(&mut self.guide.work);
        self.spent = self.budget.min(self.spent + work);
        (attempt, inputs)
    }

    fn consider(&mut self, attempt: Attempt, before: &Trail, inputs: &[Input]) {
        let quarry = self.errands.quarry(&attempt.world);
        let quarry_health = quarry.map(|enemy| u64::from(enemy.health())).sum();
        let situation = Situation::of(&attempt, quarry_health);
        let cost = cost::cost(&attempt, self.guide.distance(&attempt), quarry_health);
        let room = MEMORY / bytes_of_an_entry(attempt.world.level());
        if self.archive.len() >= room {
            self.archive.thin_out(room / 4);
        }
        self.archive.offer(situation, cost, || {
            let trail = before.followed_by(inputs);
            Rc::new(Lead { attempt, trail })
        });
    }

    fn headway(&self) -> Headway {
        let world = &self.archive.best().attempt.world;
        let Position { x, y } = world.player().tile();
        Headway {
            ticks_searched: self.spent,
            position: Position::new(x, y.min(world.level().map().height() - 1)),
            keys: world.statistics().keys(),
            keys_needed: world.level().keys_needed(),
        }
    }
}

/// A generous estimate: a world with a projectile for each enemy, and what is kept beside it.
fn bytes_of_an_entry(level: &Level) -> usize {
    1500 + 120 * level.enemies().len() + 3 * level.items().len() + level.scenes().len()
}
