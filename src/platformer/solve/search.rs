//! The search for a route. It keeps the cheapest attempt that it has seen in each situation, and
//! again and again tries moves from the most promising one, in the real [`World`].

use std::rc::Rc;

use super::attempt::{Attempt, HostRules, Situation};
use super::bound::Bound;
use super::budget::{Budget, bytes_of_attempt};
use super::frontier::{Frontier, Node, Trail};
use super::heuristic::Heuristic;
use super::moves::{MoveGenerator, play_move};
use super::route::{Route, Trick};
use super::unsolved::Headway;
use crate::platformer::{Input, Item, Level, World};

/// The ticks between two reports of progress.
const REPORT_EVERY: u64 = 50_000;
/// After a route with a trick, it looks for one without for so many times as long as that took,
const SECOND_LOOK: u64 = 5;
/// or for this part of the whole budget, if that is more.
const LEAST_SECOND_LOOK: u64 = 30;
/// About the most bytes that the frontier takes.
const MEMORY: usize = 200 << 20;

/// A kind of trick, as the way to find its first use.
type TrickKind = fn(&Attempt) -> Option<Trick>;
const TRICKS: [TrickKind; 2] = [|it| it.first_death, |it| it.first_head];

pub struct Search<'a> {
    level: &'a Level,
    host: Option<&'a HostRules<'a>>,
    heuristic: Heuristic<'a>,
    moves: MoveGenerator,
    frontier: Frontier,
    /// The kinds of trick that end an attempt.
    forbidden: Vec<TrickKind>,
    budget: Budget,
}

impl<'a> Search<'a> {
    /// For a route that takes some of these keys.
    pub fn new(
        bound: &Bound<'a>,
        keys: Vec<Item>,
        host: Option<&'a HostRules<'a>>,
        budget: u64,
    ) -> Self {
        Self {
            level: bound.level,
            host,
            heuristic: Heuristic::new(bound, keys),
            moves: MoveGenerator::new(bound.level.tuning()),
            frontier: Frontier::default(),
            forbidden: Vec::new(),
            budget: Budget::new(budget),
        }
    }

    /// Finds any route, and then tries to do without each kind of trick in it.
    pub fn run(mut self, mut on_progress: impl FnMut(Headway)) -> Result<Route, Headway> {
        let mut best = self
            .find(u64::MAX, &mut on_progress)
            .ok_or_else(|| self.headway())?;
        let second_look = (self.budget.spent().saturating_mul(SECOND_LOOK))
            .max(self.budget.limit() / LEAST_SECOND_LOOK);
        for kind in TRICKS {
            self.forbidden.push(kind);
            if kind(&best.attempt).is_some() {
                let until = self.budget.spent().saturating_add(second_look);
                match self.find(until, &mut on_progress) {
                    Some(plainer) => best = plainer,
                    None => _ = self.forbidden.pop(),
                }
            }
        }
        let tricks = TRICKS.iter().filter_map(|kind| kind(&best.attempt));
        Ok(Route::new(best.trail.inputs(), tricks.collect()))
    }

    /// Searches afresh for an attempt that ends in the door, until so much of the budget is spent.
    fn find(&mut self, until: u64, on_progress: &mut impl FnMut(Headway)) -> Option<Node> {
        let mut next_report = self.budget.spent();
        self.frontier = Frontier::default();
        let start = Attempt::new(World::new(self.level.clone()));
        self.consider(start, &Trail::default(), &[]);
        while !self.budget.is_spent() && self.budget.spent() < until {
            if self.budget.spent() >= next_report {
                on_progress(self.headway());
                next_report = self.budget.spent().saturating_add(REPORT_EVERY);
            }
            let (node, is_first_try) = self.frontier.next()?;
            for next_move in self.moves.for_attempt(&node.attempt, is_first_try) {
                let mut attempt = node.attempt.clone();
                let inputs = play_move(next_move, &mut attempt, self.host, &mut self.budget);
                self.budget.spend_on_attempt(&attempt.world);
                if self.forbidden.iter().any(|kind| kind(&attempt).is_some()) {
                    continue;
                }
                if attempt.world.is_complete() {
                    let trail = node.trail.followed_by(&inputs);
                    return Some(Node { attempt, trail });
                }
                self.consider(attempt, &node.trail, &inputs);
            }
        }
        None
    }

    fn consider(&mut self, attempt: Attempt, before: &Trail, inputs: &[Input]) {
        let progress = self.heuristic.progress(&attempt);
        let cost = self.heuristic.cost(&attempt, progress, &mut self.budget);
        let situation = Situation::of(&attempt, progress);
        let room = MEMORY / bytes_of_attempt(&attempt.world);
        self.frontier.keep_within(room);
        self.frontier.offer(situation, cost, || {
            let trail = before.followed_by(inputs);
            Rc::new(Node { attempt, trail })
        });
    }

    fn headway(&self) -> Headway {
        Headway::of(&self.frontier.best().attempt.world, self.budget.spent())
    }
}
