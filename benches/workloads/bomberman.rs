//! The work that is measured in the Bomberman rules.

use std::hint::black_box;

use kata_games::bomberman::{Action, Board, BomberId, Direction, Game, Power, Rules};

use super::{Run, Workload};

pub const ALL: &[Workload] = &[
    Workload {
        name: "bomberman step",
        prepare: random_play,
    },
    Workload {
        name: "bomberman kicking step",
        prepare: random_kicks,
    },
    Workload {
        name: "bomberman observe",
        prepare: observe,
    },
    Workload {
        name: "bomberman imagine",
        prepare: imagine,
    },
    Workload {
        name: "bomberman useful_actions",
        prepare: || ask(|game| game.useful_actions(BomberId::ONE)),
    },
    Workload {
        name: "bomberman position_key",
        prepare: || ask(Game::position_key),
    },
    Workload {
        name: "bomberman flames",
        prepare: || ask(|game| game.flames().last()),
    },
    Workload {
        name: "bomberman forecast",
        prepare: || ask(Game::forecast),
    },
    Workload {
        name: "bomberman clone_from",
        prepare: restore,
    },
    Workload {
        name: "bomberman clone_from and step",
        prepare: restore_and_step,
    },
    Workload {
        name: "bomberman clone and step",
        prepare: clone_and_step,
    },
    Workload {
        name: "bomberman new board and game",
        prepare: new_games,
    },
    Workload {
        name: "bomberman rollout step",
        prepare: rollouts,
    },
    Workload {
        name: "bomberman endless step, 11 x 11",
        prepare: || endless_play(11),
    },
    Workload {
        name: "bomberman endless step, 1024 x 1024",
        prepare: || endless_play(1024),
    },
];

const BOARD: &str = "\
1..+..#.%.2
.#.........
......+..#.
..#.&......
+......#..%
...%.+.....
.#......+..
.....#.&...
&........#.
....#......
4..#.+....3";

fn game(board: &str, rules: Rules) -> Game {
    Game::new(board.parse().expect("the board is valid"), rules).expect("the rules are valid")
}

fn pommerman(seed: u64) -> Game {
    Game::new(Board::pommerman(seed), Rules::pommerman()).expect("the rules are valid")
}

/// Joint actions that are uniform over wait, the four moves and drop.
fn action_table() -> Vec<[Action; 4]> {
    let [up, down, left, right] = Direction::ALL.map(Action::Move);
    let choices = [Action::Wait, up, down, left, right, Action::Drop];
    let mut random = fastrand::Rng::with_seed(2026);
    let mut choose = |_| choices[random.usize(..choices.len())];
    (0..1 << 15)
        .map(|_| std::array::from_fn(&mut choose))
        .collect()
}

/// Steps through the table, round and round, and goes back to `start` whenever the game ends.
fn play_from(start: Game) -> Run {
    let table = action_table();
    let mut game = start.clone();
    let mut next = 0;
    Box::new(move |steps| {
        for _ in 0..steps {
            game.step(&table[next]).expect("the game is not over");
            black_box(game.events());
            if game.is_over() {
                game.clone_from(&start);
            }
            next = if next + 1 == table.len() { 0 } else { next + 1 };
        }
    })
}

/// Four random bombers under the classic rules, resets included.
fn random_play() -> Run {
    play_from(game(BOARD, Rules::classic()))
}

/// The same under Pommerman's rules, and everybody has the kick.
fn random_kicks() -> Run {
    let mut start = game(BOARD, Rules::pommerman());
    for bomber in BomberId::ALL {
        start
            .give_power(bomber, Power::Kick)
            .expect("there are four bombers");
    }
    play_from(start)
}

/// The same board in the corner of a larger one, fenced off so that the same things happen at any
/// size. The bombers are immune, so there is no reset.
fn endless_play(side: usize) -> Run {
    let fence = "#".repeat(11);
    let rows = BOARD
        .lines()
        .chain([fence.as_str()])
        .chain(std::iter::repeat(""));
    let widen = |row: &str| format!("{row}#{}", ".".repeat(side))[..side].to_owned();
    let board: Vec<String> = rows.take(side).map(widen).collect();
    play_from(game(
        &board.join("\n"),
        Rules::classic().with_immune_bombers(true),
    ))
}

/// Rolls back to a saved game that has live bombs.
fn restore() -> Run {
    let mut saved = game(BOARD, Rules::classic());
    for actions in &action_table()[..10] {
        saved.step(actions).expect("no bomb has exploded yet");
    }
    let mut game = saved.clone();
    Box::new(move |restores| {
        for _ in 0..restores {
            black_box(&mut game).clone_from(&saved);
        }
    })
}

/// A tick of random actions on a copy of each position in turn.
fn restore_and_step() -> Run {
    let (mut actions, mut trial) = (action_table().into_iter().cycle(), pommerman(0));
    ask(move |game| {
        trial.clone_from(game);
        trial.step(&actions.next().unwrap_or_default())
    })
}

/// The same on a new clone.
fn clone_and_step() -> Run {
    let mut actions = action_table().into_iter().cycle();
    ask(move |game| {
        let mut trial = game.clone();
        (trial.step(&actions.next().unwrap_or_default()), trial)
    })
}

fn new_games() -> Run {
    let mut seeds = 0..;
    Box::new(move |games| {
        for seed in seeds.by_ref().take(games) {
            black_box(pommerman(seed));
        }
    })
}

/// Each bomber picks at random among his useful actions, resets included.
fn rollouts() -> Run {
    let start = pommerman(2026);
    let (mut game, mut random) = (start.clone(), fastrand::Rng::with_seed(2026));
    Box::new(move |steps| {
        for _ in 0..steps {
            let actions = BomberId::ALL.map(|bomber| {
                let options = game.useful_actions(bomber);
                options
                    .nth(random.usize(..options.len()))
                    .unwrap_or_default()
            });
            game.step(&actions).expect("the game is not over");
            if game.is_over() {
                game.clone_from(&start);
            }
        }
    })
}

/// Asks a question of 100 positions in turn: every third of a random game on a Pommerman board.
/// The bombers are immune, so that it goes on.
fn ask<T>(mut question: impl FnMut(&Game) -> T + 'static) -> Run {
    let rules = Rules::pommerman().with_immune_bombers(true);
    let mut game = Game::new(Board::pommerman(2026), rules).expect("the rules are valid");
    let mut play = |actions: &[Action; 4]| {
        game.step(actions).expect("nobody dies");
        game.clone()
    };
    let states: Vec<Game> = action_table()[..300].iter().map(&mut play).collect();
    let positions: Vec<Game> = states.into_iter().step_by(3).collect();
    let mut next = (0..positions.len()).cycle();
    Box::new(move |times| {
        for index in next.by_ref().take(times) {
            black_box(question(black_box(&positions[index])));
        }
    })
}

fn observe() -> Run {
    let mut view = Vec::new();
    ask(move |game| {
        view.resize(game.view_len(), 0);
        game.observe(BomberId::ONE, black_box(&mut view))
            .expect("the view fits");
    })
}

/// It includes the look that a game is imagined from.
fn imagine() -> Run {
    let (mut view, mut guess) = (Vec::new(), None);
    ask(move |game| {
        view.resize(game.view_len(), 0);
        game.observe(BomberId::ONE, &mut view)
            .expect("the view fits");
        let guess = guess.get_or_insert_with(|| game.clone());
        black_box(guess)
            .imagine(&view, game.ticks())
            .expect("the view is of a game");
    })
}
