//! Seeded random games, and the shrinking of one that goes wrong to a few moves.

use std::ops::Range;

use super::dice::Dice;
use super::failure::{Mismatch, Verdict};
use super::log::Log;
use super::panics::{caught, hushed};
use super::text::Text;

/// A game on a pair's adapter that chooses its own moves and judges each.
pub(super) trait RandomGame<'a>: Sized {
    /// All that is settled before the first move.
    type Setup: Clone;
    type Move: Clone;

    /// Begins a game. The log is empty.
    fn begin(log: &'a Log, setup: &Self::Setup) -> Verdict<Self>;

    /// The next move, or `None` to end the game. It must come to that.
    fn choose(&mut self, dice: &mut Dice) -> Option<Self::Move>;

    /// Notes a move, makes it and judges it. Shrinking offers moves where they were not chosen:
    /// one that cannot be judged there is passed over.
    fn make(&mut self, next: &Self::Move) -> Verdict;

    /// Setups that are strictly simpler, the simplest first.
    fn simpler_setups(setup: &Self::Setup) -> Vec<Self::Setup>;

    /// Moves that are strictly simpler, the simplest first.
    fn simpler_moves(next: &Self::Move) -> Vec<Self::Move>;
}

/// Plays a game for each seed. The first that goes wrong is shrunk, and left in the log.
pub(super) fn play<'a, G: RandomGame<'a>>(
    log: &'a Log,
    seeds: Range<u64>,
    deal: impl Fn(&mut Dice) -> G::Setup,
) -> Verdict {
    let found = hushed(|| {
        let mut found = seeds.map(Dice::seeded).find_map(|mut dice| {
            let setup = deal(&mut dice);
            Counterexample::<G>::sought(log, setup, |game| game.choose(&mut dice))
        })?;
        while found.shrink(log) {}
        Some(found)
    });
    let Some(found) = found else { return Ok(()) };

    // Once more aloud, so that a panic prints its place. A game with chance of its own may pass now.
    let found = Counterexample::<G>::replayed(log, &found.setup, &found.moves).unwrap_or(found);
    log.clear();
    found.notes.into_iter().for_each(|what| log.note(what));
    Err(found.mismatch)
}

/// A game whose last move went wrong.
struct Counterexample<'a, G: RandomGame<'a>> {
    setup: G::Setup,
    moves: Vec<G::Move>,
    notes: Vec<Text>,
    mismatch: Mismatch,
}

impl<'a, G: RandomGame<'a>> Counterexample<'a, G> {
    fn sought(
        log: &'a Log,
        setup: G::Setup,
        mut choose: impl FnMut(&mut G) -> Option<G::Move>,
    ) -> Option<Self> {
        log.clear();
        let mut moves = Vec::new();
        let verdict = caught(|| {
            let mut game = G::begin(log, &setup)?;
            while let Some(next) = choose(&mut game) {
                moves.push(next.clone());
                game.make(&next)?;
            }
            Ok(())
        });
        verdict.err().map(|mismatch| Self {
            setup,
            moves,
            notes: log.take(),
            mismatch,
        })
    }

    fn replayed(log: &'a Log, setup: &G::Setup, moves: &[G::Move]) -> Option<Self> {
        let mut moves = moves.iter().cloned();
        Self::sought(log, setup.clone(), |_| moves.next())
    }

    /// Tries each way to make the game shorter or simpler, and tells whether any worked.
    fn shrink(&mut self, log: &'a Log) -> bool {
        let mut shrunk = false;
        for length in [32, 16, 8, 4, 2, 1] {
            let mut start = 0;
            while start + length < self.moves.len() {
                if self.still_fails_with(log, start..start + length, None) {
                    shrunk = true;
                } else {
                    start += length.div_ceil(2);
                }
            }
        }
        let mut index = 0;
        while let Some(next) = self.moves.get(index) {
            let place = index..index + 1;
            let mut simpler = G::simpler_moves(next).into_iter();
            shrunk |= simpler.any(|next| self.still_fails_with(log, place.clone(), Some(next)));
            index += 1;
        }
        while let Some(simpler) = G::simpler_setups(&self.setup)
            .iter()
            .find_map(|setup| Self::replayed(log, setup, &self.moves))
        {
            (*self, shrunk) = (simpler, true);
        }
        shrunk
    }

    /// Replaces some moves with one or none, and keeps the change if the game still goes wrong.
    fn still_fails_with(&mut self, log: &'a Log, old: Range<usize>, new: Option<G::Move>) -> bool {
        let mut moves = self.moves.clone();
        moves.splice(old, new);
        let simpler = Self::replayed(log, &self.setup, &moves);
        simpler.map(|simpler| *self = simpler).is_some()
    }
}
