//! The Monte Carlo bot and the command line. The short bot checks its own score.

use kata_games::bomberman::{Action, Board, Bomb, BomberId, Game, Rules};
use rstest::rstest;

use super::{USAGE, run};
use crate::dice::Dice;
use crate::monte_carlo::MonteCarlo;

#[rstest]
fn the_monte_carlo_bot_gets_away_from_a_bomb_at_his_feet(#[values(0, 1, 2, 3)] seed: u64) {
    let (me, rules) = (BomberId::ONE, Rules::pommerman());
    let mut game = Game::new(Board::pommerman(seed), rules).unwrap();
    let bomb = Bomb::new(me, game.bombers()[0].position()).with_fuse(2);
    game.place_bomb(bomb).unwrap();
    let mut bot = MonteCarlo::new(me, rules, 8, Dice(seed)).unwrap();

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
#[case("--turnament", "")]
#[case("--tournament 1 2 3", "")]
#[case("--tournament many", "\"many\" is not a whole number\n\n")]
#[case("--tournament 1 -1", "\"-1\" is not a whole number\n\n")]
fn a_wrong_command_line_gets_the_usage(#[case] line: &str, #[case] mistake: &str) {
    let words: Vec<_> = line.split(' ').map(String::from).collect();
    let complaint = run(&words).unwrap_err().to_string();
    assert_eq!(complaint, format!("{mistake}{USAGE}"));
}
