//! The Monte Carlo bot and the command line. The short bot checks its own score.

use std::io;
use std::process::ExitCode;

use kata_games::bomberman::{Action, Board, Bomb, BomberId, Game, Rules};
use rstest::rstest;

use super::{USAGE, run};
use crate::monte_carlo::MonteCarlo;

#[rstest]
fn the_monte_carlo_bot_gets_away_from_a_bomb_at_his_feet(#[values(0, 1, 2, 3)] seed: u64) {
    let (me, rules) = (BomberId::ONE, Rules::pommerman());
    let mut game = Game::new(Board::pommerman(seed), rules).unwrap();
    let bomb = Bomb::new(me, game.bombers()[0].position()).with_fuse(2);
    game.place_bomb(bomb).unwrap();
    let mut bot = MonteCarlo::new(me, rules, 8, fastrand::Rng::with_seed(seed)).unwrap();

    let mut view = vec![0; game.view_len()];
    for _ in 0..4 {
        game.observe(me, &mut view).unwrap();
        let mut actions = [Action::Wait; 4];
        actions[me.index()] = bot.choose(&view).unwrap();
        game.step(&actions).unwrap();
    }
    assert!(game.bombers()[0].is_alive(), "{game}");
}

#[rstest]
#[case("--turnament", "--turnament")]
#[case("7", "7")]
#[case("--tournament 1 2 3", "3")]
#[case("--tournament many", "many")]
#[case("--tournament 1 -1", "-1")]
fn a_wrong_command_line_is_named_and_exits_with_2(#[case] line: &str, #[case] mistake: &str) {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    assert_eq!(run(line.split(' '), &mut out, &mut err), ExitCode::from(2));

    let err = String::from_utf8(err).unwrap();
    let (complaint, usage) = err.split_once("\n\n").unwrap();
    assert!(complaint.contains(mistake), "{complaint}");
    assert_eq!((usage.trim_end(), out.len()), (USAGE, 0));
}

#[rstest]
fn a_closed_pipe_ends_it_quietly(#[values("--help", "--tournament 0")] line: &str) {
    let (_, mut closed) = io::pipe().unwrap();
    let mut err = Vec::new();
    assert_eq!(
        run(line.split(' '), &mut closed, &mut err),
        ExitCode::SUCCESS
    );
    assert_eq!(err.trim_ascii(), b"");
}
