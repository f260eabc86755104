//! The attempts that are kept, and which of them to go on from.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::{iter, mem};

use super::attempt::{Attempt, Place, Situation};
use crate::platformer::Input;
use crate::rng::Rng;

/// For so many tries after a new best attempt, the search follows only what is most promising.
const PATIENCE: u64 = 50;
/// When it is stuck, it comes back again and again to the cheapest places: at most 2 to this power.
const FOCUS: usize = 5;

/// An attempt, and how it came about.
pub struct Node {
    pub attempt: Attempt,
    pub trail: Trail,
}

/// The cheapest node in a situation.
struct Kept {
    node: Rc<Node>,
    situation: Situation,
    cost: u64,
    tries: u64,
}

impl Kept {
    /// As with every rank here, the least comes first.
    fn rank(&self) -> u64 {
        self.cost + 100 * self.tries
    }

    fn tier(&self) -> usize {
        self.situation.place.progress.tier
    }
}

/// The nodes of one place.
#[derive(Default)]
struct Bucket {
    tries: u64,
    least_cost: Option<u64>,
    /// Their ranks and indexes.
    nodes: BTreeSet<(u64, usize)>,
}

/// A way to rank places.
#[derive(Clone, Copy)]
enum Order {
    /// By cost, which tries wear down: slowly at first.
    Promise,
    /// Mostly by tries, so that every place has its turn.
    Fairness,
    /// By cost alone, as the hard jump that blocks the way needs many tries from one ledge.
    Cost,
}

impl Order {
    const ALL: [Self; 3] = [Self::Promise, Self::Fairness, Self::Cost];

    fn rank(self, bucket: &Bucket) -> Option<u64> {
        let (&(best, _), tries) = (bucket.nodes.first()?, bucket.tries);
        match self {
            Self::Promise => Some(best.saturating_add(tries.saturating_mul(10 * (tries + 4)))),
            Self::Fairness => Some(best + 1000 * tries),
            Self::Cost => bucket.least_cost,
        }
    }
}

/// The places in which he has gained as much.
#[derive(Default)]
struct Tier {
    /// Those made when the search was stuck.
    tries: u64,
    /// In each [`Order`].
    places: [BTreeSet<(u64, Place)>; 3],
}

#[derive(Default)]
pub struct Frontier {
    kept: Vec<Kept>,
    indexes: BTreeMap<Situation, usize>,
    buckets: BTreeMap<Place, Bucket>,
    tiers: BTreeMap<usize, Tier>,
    /// The index of the cheapest node of the best tier.
    best: usize,
    tries_since_the_best: u64,
    rng: Rng,
}

impl Frontier {
    pub fn best(&self) -> &Node {
        &self.kept[self.best].node
    }

    /// Keeps the node if its situation is new, or has been reached only at a greater cost.
    pub fn offer(&mut self, situation: Situation, cost: u64, node: impl FnOnce() -> Rc<Node>) {
        let index = *self.indexes.entry(situation).or_insert(self.kept.len());
        let known = self.kept.get(index);
        if known.is_some_and(|known| known.cost <= cost) {
            return;
        }
        let new = Kept {
            node: node(),
            situation,
            cost,
            tries: known.map_or(0, |known| known.tries),
        };
        let is_outdone = |best: &Kept| (new.tier(), cost) < (best.tier(), best.cost);
        if self.kept.get(self.best).is_some_and(is_outdone) {
            (self.best, self.tries_since_the_best) = (index, 0);
        }
        if known.is_some() {
            self.change(index, |kept, _| *kept = new);
        } else {
            self.kept.push(new);
            self.change(index, |_, _| ());
        }
    }

    /// The node to go on from, and whether this is the first try in its situation.
    pub fn next(&mut self) -> Option<(Rc<Node>, bool)> {
        let place = self.next_place()?;
        let &(_, index) = self.buckets[&place].nodes.first()?;
        self.change(index, |kept, bucket| {
            kept.tries += 1;
            bucket.tries += 1;
        });
        let kept = &self.kept[index];
        Some((kept.node.clone(), kept.tries == 1))
    }

    /// When the search is stuck, the orders take turns. And the lesser tiers get a share, as he may
    /// have shut himself out on the way to the best.
    fn next_place(&mut self) -> Option<Place> {
        self.tries_since_the_best += 1;
        let (tier, order) = if self.tries_since_the_best <= PATIENCE {
            (self.tiers.values_mut().next()?, Order::Promise)
        } else {
            let tiers = (1..).zip(self.tiers.values_mut());
            let (_, tier) = tiers.min_by_key(|(nth, tier)| nth * (tier.tries + PATIENCE))?;
            tier.tries += 1;
            let order = Order::ALL[(tier.tries % 3) as usize];
            (tier, order)
        };
        let places = &tier.places[order as usize];
        let choices = match order {
            Order::Cost => places.len().min(1 << self.rng.below(FOCUS + 1)),
            Order::Promise | Order::Fairness => 1,
        };
        let &(_, place) = places.iter().nth(self.rng.below(choices))?;
        Some(place)
    }

    /// If it has so many nodes, it forgets all but a quarter: the cheapest of each tier, in equal
    /// shares.
    pub fn keep_within(&mut self, most: usize) {
        if self.kept.len() < most {
            return;
        }
        let mut all = mem::take(self).kept;
        all.sort_by_key(|kept| kept.cost);
        let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
        all.sort_by_cached_key(|kept| {
            let count = counts.entry(kept.tier()).or_default();
            (mem::replace(count, *count + 1), kept.tier())
        });
        for kept in all.into_iter().take(most.div_ceil(4)) {
            self.offer(kept.situation, kept.cost, || kept.node);
        }
    }

    /// Changes a node and its bucket, and ranks both anew.
    fn change(&mut self, index: usize, change: impl FnOnce(&mut Kept, &mut Bucket)) {
        let kept = &mut self.kept[index];
        let place = kept.situation.place;
        let bucket = self.buckets.entry(place).or_default();
        let before = Order::ALL.map(|order| order.rank(bucket));
        bucket.nodes.remove(&(kept.rank(), index));
        change(kept, bucket);
        bucket.nodes.insert((kept.rank(), index));
        bucket.least_cost = bucket.least_cost.into_iter().chain([kept.cost]).min();

        let tier = self.tiers.entry(kept.tier()).or_default();
        for order in Order::ALL {
            let places = &mut tier.places[order as usize];
            if let Some(rank) = before[order as usize] {
                places.remove(&(rank, place));
            }
            places.extend(order.rank(bucket).map(|rank| (rank, place)));
        }
    }
}

/// The input that led to an attempt. Attempts share as much of it as they have in common.
#[derive(Clone, Default)]
pub struct Trail(Option<Rc<(Trail, Box<[Input]>)>>);

impl Trail {
    pub fn followed_by(&self, inputs: &[Input]) -> Self {
        Self(Some(Rc::new((self.clone(), inputs.into()))))
    }

    pub fn inputs(&self) -> Vec<Input> {
        let pieces = iter::successors(self.0.as_deref(), |(before, _)| before.0.as_deref());
        let mut pieces: Vec<&[Input]> = pieces.map(|(_, inputs)| &**inputs).collect();
        pieces.reverse();
        pieces.concat()
    }
}

/// Piece by piece, as a long one would otherwise overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        while let Some((mut before, _)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = before.0.take();
        }
    }
}

/// No small level fills the memory or the stack, so these cannot be seen from outside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::platformer::solve::attempt::Progress;
    use crate::platformer::{LevelError, World};

    #[test]
    fn a_full_frontier_keeps_the_cheapest_of_each_tier() -> Result<(), LevelError> {
        let mut attempt = Attempt::new(World::new("@..k...k.D\n##########".parse()?));
        let mut frontier = Frontier::default();
        for cost in 0..45 {
            attempt.tick(Input::RIGHT, None);
            let progress = Progress {
                stage: 0,
                target_health: 0,
                markers_left: 0,
                tier: 2 - usize::from(attempt.world.statistics().keys()),
            };
            let node = Node {
                attempt: attempt.clone(),
                trail: Trail::default(),
            };
            frontier.offer(Situation::of(&attempt, progress), cost, || Rc::new(node));
        }

        frontier.keep_within(10);

        let kept = frontier.kept.iter().map(|kept| (kept.tier(), kept.cost));
        assert_eq!(kept.collect::<Vec<_>>(), [(1, 21), (2, 0), (1, 26)]);
        assert_eq!(frontier.best().attempt.ticks, 22);
        Ok(())
    }

    #[test]
    fn a_long_trail_is_dropped_without_overflowing_the_stack() {
        let extend = |trail: Trail, _| trail.followed_by(&[Input::RIGHT]);
        let trail = (0..100_000).fold(Trail::default(), extend);
        assert_eq!(trail.inputs().len(), 100_000);
    }
}
