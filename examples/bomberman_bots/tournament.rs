//! Four Monte Carlo bots play Pommerman on a board that collapses, on every core.

use std::error::Error;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use kata_games::bomberman::{Action, Board, BomberId, Game, Outcome, Rules};

use crate::dice::Dice;
use crate::monte_carlo::MonteCarlo;

const RULES: Rules = Rules::pommerman().with_collapse(500, 75);
/// The bots, by the number of games that each imagines before an action.
const GUESSES: [u32; 4] = [1, 2, 4, 8];

type Failure = Box<dyn Error + Send + Sync>;

/// One seed gives the same table on any number of cores.
pub fn play(games: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let (mut wins, mut draws) = ([0_u64; GUESSES.len()], 0_u64);
    let next_game = &AtomicU64::new(0);
    let (sender, winners) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            let numbers = (0..).map(|_: u64| next_game.fetch_add(1, Ordering::Relaxed));
            let mut numbers = numbers.take_while(move |&number| number < games);
            scope.spawn(move || {
                numbers.try_for_each(|number| sender.send(winner(seed.wrapping_add(number))))
            });
        }
        drop(sender);
        for (played, winner) in (1_u64..).zip(winners) {
            match winner? {
                Some(bot) => wins[bot] += 1,
                None => draws += 1,
            }
            eprint!("\rPlayed {played} of {games} games.");
        }
        eprintln!();
        Ok::<(), Failure>(())
    })
    .map_err(|failure| failure as Box<dyn Error>)?;

    println!("guesses  wins");
    for (guesses, wins) in GUESSES.iter().zip(wins) {
        println!("{guesses:>7} {wins:>5}");
    }
    println!("{draws} of {games} games were drawn.");
    Ok(())
}

/// Which of the bots wins the game with that seed, if one does. They change seats with each game.
fn winner(seed: u64) -> Result<Option<usize>, Failure> {
    let shift = usize::try_from(seed % 4)?;
    let bot_in = |seat: BomberId| (seat.index() + shift) % GUESSES.len();
    let mut dice = Dice(seed);
    let mut bots = Vec::new();
    for seat in BomberId::ALL {
        bots.push(MonteCarlo::new(
            seat,
            RULES,
            GUESSES[bot_in(seat)],
            dice.roll().rotate_left(32),
        )?);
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
