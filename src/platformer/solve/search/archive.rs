//! The attempts that are kept, and which of them to go on from.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::rc::Rc;

use super::attempt::Attempt;
use super::situation::{Place, Situation, Tier};
use super::trail::Trail;

/// For so many tries after a new best attempt, the search follows only what is most promising.
const PATIENCE: u64 = 150;

/// An attempt that can be gone on from, and how it came about.
pub struct Lead {
    pub attempt: Attempt,
    pub trail: Trail,
}

/// The cheapest lead in a situation.
struct Entry {
    lead: Rc<Lead>,
    situation: Situation,
    cost: u64,
    tries: u64,
}

impl Entry {
    /// As with every rank here, the least comes first.
    fn rank(&self) -> u64 {
        self.cost + 100 * self.tries
    }
}

/// The entries of one place.
#[derive(Default)]
struct Site {
    tries: u64,
    /// Their ranks and indexes.
    entries: BTreeSet<(u64, usize)>,
}

impl Site {
    /// Its rank by promise, which tries wear down slowly, and by fairness, in which they count most.
    fn ranks(&self) -> impl Iterator<Item = u64> + use<> {
        let tries = self.tries;
        let ranks =
            |&(best, _): &(u64, usize)| [best + 10 * tries * (tries + 4), best + 1000 * tries];
        self.entries.first().map(ranks).into_iter().flatten()
    }
}

/// The places of one tier.
#[derive(Default)]
struct League {
    /// Those made when the search was stuck.
    tries: u64,
    /// By each of their two ranks.
    places: [BTreeSet<(u64, Place)>; 2],
}

#[derive(Default)]
pub struct Archive {
    entries: Vec<Entry>,
    indexes: BTreeMap<Situation, usize>,
    sites: BTreeMap<Place, Site>,
    leagues: BTreeMap<Tier, League>,
    /// The index of the cheapest entry of the best tier.
    best: usize,
    tries_since_the_best: u64,
}

impl Archive {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn best(&self) -> &Lead {
        &self.entries[self.best].lead
    }

    /// Keeps the lead if its situation is new, or has been reached only at a greater cost.
    pub fn offer(&mut self, situation: Situation, cost: u64, lead: impl FnOnce() -> Rc<Lead>) {
        let index = *self.indexes.entry(situation).or_insert(self.entries.len());
        let known = self.entries.get(index);
        if known.is_some_and(|known| known.cost <= cost) {
            return;
        }
        let is_outdone =
            |best: &Entry| (situation.place.tier, cost) < (best.situation.place.tier, best.cost);
        if self.entries.get(self.best).is_some_and(is_outdone) {
            (self.best, self.tries_since_the_best) = (index, 0);
        }
        if known.is_none() {
            self.entries.push(Entry {
                lead: lead(),
                situation,
                cost,
                tries: 0,
            });
            self.change(index, |_, _| ());
        } else {
            self.change(index, |entry, _| (entry.lead, entry.cost) = (lead(), cost));
        }
    }

    /// The lead to go on from, and whether this is the first try in its situation.
    ///
    /// When the search is stuck, every other try goes to a place that has had few. And the lesser
    /// tiers get a share, as he may have shut himself out on the way to the best.
    pub fn next(&mut self) -> Option<(Rc<Lead>, bool)> {
        self.tries_since_the_best += 1;
        let places = if self.tries_since_the_best <= PATIENCE {
            &self.leagues.values().next()?.places[0]
        } else {
            let leagues = (1..).zip(self.leagues.values_mut());
            let (_, league) =
                leagues.min_by_key(|(nth, league)| nth * (league.tries + PATIENCE))?;
            league.tries += 1;
            &league.places[usize::from(league.tries.is_multiple_of(2))]
        };
        let &(_, index) = self.sites[&places.first()?.1].entries.first()?;
        self.change(index, |entry, site| {
            entry.tries += 1;
            site.tries += 1;
        });
        let entry = &self.entries[index];
        Some((entry.lead.clone(), entry.tries == 1))
    }

    /// Forgets all but so many entries: the first of each tier, in equal shares.
    pub fn thin_out(&mut self, keep: usize) {
        let mut entries = mem::take(self).entries;
        entries.sort_by_key(|entry| (entry.cost, entry.situation.place.tier));
        let mut counts: BTreeMap<Tier, usize> = BTreeMap::new();
        entries.sort_by_cached_key(|entry| {
            let tier = entry.situation.place.tier;
            (
                *counts
                    .entry(tier)
                    .and_modify(|count| *count += 1)
                    .or_default(),
                tier,
            )
        });
        for entry in entries.into_iter().take(keep) {
            self.offer(entry.situation, entry.cost, || entry.lead);
        }
    }

    /// Changes an entry and its site, and ranks both anew.
    fn change(&mut self, index: usize, change: impl FnOnce(&mut Entry, &mut Site)) {
        let entry = &mut self.entries[index];
        let place = entry.situation.place;
        let site = self.sites.entry(place).or_default();
        let league = self.leagues.entry(place.tier).or_default();
        for (places, rank) in league.places.iter_mut().zip(site.ranks()) {
            places.remove(&(rank, place));
        }
        site.entries.remove(&(entry.rank(), index));
        change(entry, site);
        site.entries.insert((entry.rank(), index));
        for (places, rank) in league.places.iter_mut().zip(site.ranks()) {
            places.insert((rank, place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platformer::solve::search::errands::Errands;
    use crate::platformer::{Input, Level, LevelError, World};

    /// No small level fills the memory, so this cannot be seen from outside.
    #[test]
    fn thinning_out_keeps_the_cheapest_of_each_tier() -> Result<(), LevelError> {
        let level: Level = "@..k...k.D\n##########".parse()?;
        let errands = Errands::new(&level, level.items().to_vec());
        let (mut archive, mut attempt) = (Archive::default(), Attempt::new(World::new(level)));
        for cost in 0..45 {
            attempt.tick(Input::RIGHT, &errands);
            let lead = Lead {
                attempt: attempt.clone(),
                trail: Trail::default(),
            };
            archive.offer(Situation::of(&attempt, 0), cost, || Rc::new(lead));
        }

        archive.thin_out(3);

        assert_eq!(archive.len(), 3);
        let keys = |entry: &Entry| entry.lead.attempt.world.statistics().keys();
        let kept: Vec<_> = archive
            .entries
            .iter()
            .map(|entry| (keys(entry), entry.cost))
            .collect();
        assert_eq!(kept, [(1, 21), (0, 0), (1, 26)]);
        assert_eq!(archive.best().attempt.world.statistics().ticks(), 22);
        Ok(())
    }
}
