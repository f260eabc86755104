//! Four Monte Carlo bots play Pommerman on a board that collapses, on every core.

use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

use kata_games::bomberman::{Action, Board, BomberId, Game, Outcome, Rules};

use crate::Failure;
use crate::monte_carlo::MonteCarlo;

const RULES: Rules = Rules::pommerman().with_collapse(500, 75);
/// The bots, by the number of games that each imagines before an action.
const GUESSES: [u32; 4] = [1, 2, 4, 8];

#[derive(Default)]
struct Score {
    /// In the order of `GUESSES`.
    wins: [u64; GUESSES.len()],
    draws: u64,
}

pub fn play(
    games: u64,
    seed: u64,
    out: &mut impl Write,
    progress: &mut impl Write,
) -> Result<(), Failure> {
    let Score { wins, draws } = score(games, seed, progress)?;
    writeln!(out, "guesses  wins")?;
    for (guesses, wins) in GUESSES.iter().zip(wins) {
        writeln!(out, "{guesses:>7} {wins:>5}")?;
    }
    writeln!(out, "{draws} of {games} games were drawn.")?;
    Ok(())
}

/// Each game has a seed of its own, so the score is the same on any number of cores.
fn score(games: u64, first_seed: u64, progress: &mut impl Write) -> Result<Score, Failure> {
    let begun = AtomicU64::new(0);
    let next_seed = || {
        let number = begun.fetch_add(1, Ordering::Relaxed);
        (number < games).then(|| first_seed.wrapping_add(number))
    };
    thread::scope(|scope| {
        let (sender, winners) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let (sender, mut seeds) = (sender.clone(), iter::from_fn(next_seed));
            scope.spawn(move || seeds.try_for_each(|seed| sender.send(winner(seed))));
        }
        drop(sender); // Or `winners` would never end.

        let mut score = Score::default();
        for (played, winner) in (1_u64..).zip(winners) {
            match winner? {
                Some(bot) => score.wins[bot] += 1,
                None => score.draws += 1,
            }
            write!(progress, "\rPlayed {played} of {games} games.")?;
        }
        writeln!(progress)?;
        Ok(score)
    })
}

/// Which of the bots wins the game with that seed, if one does. They change seats with each game.
fn winner(seed: u64) -> Result<Option<usize>, Failure> {
    let shift = usize::try_from(seed % 4)?;
    let bot_in = |seat: BomberId| (seat.index() + shift) % GUESSES.len();
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut bots = Vec::new();
    for seat in BomberId::ALL {
        let guesses = GUESSES[bot_in(seat)];
        bots.push(MonteCarlo::new(seat, RULES, guesses, dice.fork())?);
    }

    let mut game = Game::new(Board::pommerman(seed), RULES)?;
    let mut view = vec![0; game.view_len()];
    while !game.is_over() {
        let mut actions = [Action::Wait; 4];
        for bomber in game.bombers().iter().filter(|bomber| bomber.is_alive()) {
            let seat = bomber.id().index();
            game.observe(bomber.id(), &mut view)?;
            actions[seat] = bots[seat].choose(&view)?;
        }
        game.step(&actions)?;
    }
    Ok(match game.outcome() {
        Some(Outcome::Won(seat)) => Some(bot_in(seat)),
        _ => None,
    })
}
