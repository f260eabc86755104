//! A short bot plays 100 seeded matches against three random players.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Write};

use kata_games::bomberman::{
    Action, Board, Bomber, BomberId, Cell, Direction, Game, Outcome, Position, Rules, Terrain,
};

use crate::Failure;

const BOT: BomberId = BomberId::ONE;
const RULES: Rules = Rules::classic().with_tick_limit(400);
const MATCHES: u64 = 100;
const WINS_EXPECTED: u32 = 80;

/// Fails if the bot wins too few, so that CI notices.
pub fn play_matches(out: &mut impl Write) -> Result<(), Failure> {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for seed in 0..MATCHES {
        let states = play_match(seed)?;
        if seed == 0 {
            show_the_end(&states, out)?;
        }
        match states.last().and_then(Game::outcome) {
            Some(Outcome::Won(BOT)) => won += 1,
            Some(Outcome::Draw) => drawn += 1,
            _ => lost += 1,
        }
    }
    writeln!(
        out,
        "In {MATCHES} matches the bot, {BOT}, won {won}, drew {drawn} and lost {lost}."
    )?;
    if won < WINS_EXPECTED {
        return Err(format!("the bot should win at least {WINS_EXPECTED}").into());
    }
    Ok(())
}

/// The game after each of its ticks.
fn play_match(seed: u64) -> Result<Vec<Game>, Failure> {
    let mut game = Game::new(Board::arena(11, 11, 4, seed)?, RULES)?;
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut states = Vec::new();
    while !game.is_over() {
        let actions = BomberId::ALL.map(|id| match id {
            BOT => best_action(&game),
            _ => random_action(&game, id, &mut dice),
        });
        game.step(&actions)?;
        states.push(game.clone());
    }
    Ok(states)
}

fn show_the_end(states: &[Game], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "The end of the first match:\n")?;
    for game in &states[states.len().saturating_sub(3)..] {
        write!(out, "Tick {}\n{game}", game.ticks())?;
        for event in game.events() {
            writeln!(out, "- {event}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn random_action(game: &Game, bomber: BomberId, dice: &mut fastrand::Rng) -> Action {
    let options = game.useful_actions(bomber);
    options.nth(dice.usize(..options.len())).unwrap_or_default()
}

fn best_action(game: &Game) -> Action {
    let options = game.legal_actions(BOT);
    let best = options.max_by_key(|&action| merit(game, action));
    best.unwrap_or_default()
}

/// How good a position is. Each field counts for more than all those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_a_way_out: bool,
    has_bombed_a_target: bool,
    ticks_of_safety: u32,
    nearness_to_a_rival: Reverse<Option<u16>>,
}

/// Tries the action on a clone, while the others wait. One that kills him has no merit.
fn merit(game: &Game, action: Action) -> Option<Merit> {
    let mut next = game.clone();
    // Or the clone would give away what the walls hide.
    next.reshuffle_hidden_powers(game.ticks());
    let mut actions = [Action::Wait; 4];
    actions[BOT.index()] = action;
    next.step(&actions).ok()?;

    let here = next.bomber(BOT).filter(|bot| bot.is_alive())?.position();
    let fire = next.forecast().ticks_until_burning(here);
    Some(Merit {
        has_a_way_out: can_survive(&next, here),
        has_bombed_a_target: action == Action::Drop && is_next_to_a_target(game, here),
        ticks_of_safety: fire.unwrap_or(u32::MAX),
        nearness_to_a_rival: Reverse(rivals(&next).map(|rival| distance(here, rival)).min()),
    })
}

/// Follows every cell that he could be on, tick by tick, until the last flame is out.
fn can_survive(game: &Game, start: Position) -> bool {
    let forecast = game.forecast();
    let is_free = |at| game.cell(at).is_some_and(Cell::is_open) && rivals(game).all(|r| r != at);
    let mut places = BTreeSet::from([start]);
    for ticks in 1..=u32::from(RULES.fuse() + RULES.flame_ticks()) {
        places = places
            .iter()
            .flat_map(|&at| neighbours(game, at).filter(|&to| is_free(to)).chain([at]))
            .filter(|&at| !forecast.is_burning_in(at, ticks))
            .collect();
    }
    !places.is_empty()
}

fn is_next_to_a_target(game: &Game, here: Position) -> bool {
    let mut around = neighbours(game, here).filter_map(|at| game.cell(at));
    around.any(|cell| cell.terrain() == Terrain::Melamine)
        || rivals(game).any(|rival| distance(here, rival) == 1)
}

fn neighbours(game: &Game, of: Position) -> impl Iterator<Item = Position> {
    let next = move |direction| game.neighbour(of, direction);
    Direction::ALL.into_iter().filter_map(next)
}

fn rivals(game: &Game) -> impl Iterator<Item = Position> {
    let is_rival = |bomber: &&Bomber| bomber.is_alive() && bomber.id() != BOT;
    game.bombers().iter().filter(is_rival).map(Bomber::position)
}

fn distance(a: Position, b: Position) -> u16 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}
