//! The work that is measured in the Bomberman rules.

use std::hint::black_box;

use kata_games::bomberman::{Action, Direction, Game, Rules};

use super::{Run, Workload};

pub const ALL: &[Workload] = &[
    Workload {
        name: "bomberman step",
        prepare: random_play,
    },
    Workload {
        name: "bomberman clone_from",
        prepare: restore,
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

/// Joint actions that are uniform over wait, the four moves and drop.
fn action_table() -> Vec<[Action; 4]> {
    let [up, down, left, right] = Direction::ALL.map(Action::Move);
    let choices = [Action::Wait, up, down, left, right, Action::Drop];
    let mut state = 2026_u64;
    let mut choose = |_| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        choices[(state >> 33) as usize % choices.len()]
    };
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
