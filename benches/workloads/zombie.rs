//! The work that is measured in the zombie rules: each piece of it in games of two sizes.
//!
//! For one accepted action, survivors and zombies fight in pairs, one pair after another, each time
//! to the death. That uses characters up, so both sizes prepare a million: as one game, or as ten
//! thousand small ones.

use std::hint::black_box;

use kata_games::chrono::DateTime;
use kata_games::zombie::Equipment::{BaseballBat, FryingPan, Katana, Molotov, Pistol};
use kata_games::zombie::{Action, Error, Game};

use super::{Run, Workload};

pub const ALL: &[Workload] = &[
    Workload {
        name: "zombie action, 100 characters",
        prepare: || duels(100),
    },
    Workload {
        name: "zombie action, 1,000,000 characters",
        prepare: || duels(1_000_000),
    },
    Workload {
        name: "zombie first legal attack, 100 dead",
        prepare: || first_attack(100),
    },
    Workload {
        name: "zombie first legal attack, 100,000 dead",
        prepare: || first_attack(100_000),
    },
    Workload {
        name: "zombie turn of one action, 100 survivors",
        prepare: || turns(100),
    },
    Workload {
        name: "zombie turn of one action, 100,000 survivors",
        prepare: || turns(100_000),
    },
];

const CHARACTERS_PREPARED: usize = 1_000_000;

/// One action of a duel, given the names of its survivor and its zombie.
type Move = fn(&mut Game, &str, &str) -> Result<(), Error>;

/// Two duels that between them use every action of a game in play. Each side wins one, so a game
/// never ends early.
const DUELS: [[Move; 8]; 2] = [
    [
        |game, survivor, _| game.pick_up(survivor, FryingPan),
        |game, survivor, _| game.pick_up(survivor, Pistol),
        |game, survivor, _| game.pick_up(survivor, Katana),
        |game, survivor, zombie| game.attack(survivor, zombie, FryingPan),
        |game, survivor, zombie| game.bite(zombie, survivor),
        |game, survivor, _| game.swap(survivor, FryingPan, Katana),
        |game, survivor, zombie| game.attack(survivor, zombie, Katana),
        |game, survivor, _| game.discard(survivor, FryingPan),
    ],
    [
        |game, survivor, _| game.pick_up(survivor, FryingPan),
        |game, survivor, zombie| game.attack(survivor, zombie, FryingPan),
        |game, survivor, _| game.exchange(survivor, FryingPan, BaseballBat),
        |game, survivor, zombie| game.bite(zombie, survivor),
        |game, survivor, zombie| game.attack(survivor, zombie, BaseballBat),
        |game, survivor, _| game.pick_up(survivor, Pistol),
        |game, survivor, _| game.discard(survivor, BaseballBat),
        |game, survivor, zombie| game.bite(zombie, survivor),
    ],
];

fn duels(characters: usize) -> Run {
    let pairs: Vec<_> = (0..characters / 2).map(pair_names).collect();
    let start = started_game(Game::new(), &pairs);
    let mut games = vec![start.clone(); CHARACTERS_PREPARED / characters];
    let mut played = 0;
    Box::new(move |actions| {
        for _ in 0..actions {
            let (duel, turn) = (played / DUELS[0].len(), played % DUELS[0].len());
            let (survivor, zombie) = &pairs[duel % pairs.len()];
            let game = &mut games[duel / pairs.len()];
            DUELS[duel % DUELS.len()][turn](game, survivor, zombie).expect("a legal action");
            black_box(game.events());

            played += 1;
            if played == CHARACTERS_PREPARED / 2 * DUELS[0].len() {
                games.fill(start.clone());
                played = 0;
            }
        }
    })
}

/// What a bot pays to find its next attack, once this many zombies are dead.
fn first_attack(dead: usize) -> Run {
    let pairs: Vec<_> = (0..=dead).map(pair_names).collect();
    let mut game = started_game(Game::new(), &pairs);
    let hero = &pairs[0].0;
    game.pick_up(hero, Molotov).expect("a free hand");
    for (_, zombie) in &pairs[..dead] {
        game.attack(hero, zombie, Molotov).expect("a living zombie");
    }
    Box::new(move |searches| {
        for _ in 0..searches {
            let mut actions = black_box(&game).legal_actions();
            black_box(actions.find(|action| matches!(action, Action::Attack { .. })));
        }
    })
}

/// In a game with skills, one survivor acts and a new turn starts.
fn turns(survivors: usize) -> Run {
    let pairs: Vec<_> = (0..survivors).map(pair_names).collect();
    let mut start = started_game(Game::with_skills(), &pairs);
    let hero = pairs[0].0.clone();
    start.pick_up(&hero, Katana).expect("a free hand");
    let mut game = start.clone();
    Box::new(move |turns| {
        for _ in 0..turns {
            game.exchange(&hero, Katana, Katana)
                .expect("an action left");
            game.new_turn().expect("a game in play");
            // Every turn adds to the history, which would fill the memory in a long run.
            if black_box(game.turn()) == Some(1_000_000) {
                game = start.clone();
            }
        }
    })
}

/// Names of one length, so that both sizes of game hash as many bytes.
fn pair_names(number: usize) -> (String, String) {
    (format!("Ana {number:06}"), format!("Walker {number:06}"))
}

fn started_game(mut game: Game, pairs: &[(String, String)]) -> Game {
    for (survivor, zombie) in pairs {
        game.add_survivor(survivor).expect("a free name");
        game.add_zombie(zombie).expect("a free name");
    }
    game.start(DateTime::UNIX_EPOCH).expect("a new game");
    game
}
