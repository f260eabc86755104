//! Iteration 3: experience, and the levels of survivors and of the game.

use kata_games::zombie::Equipment::{FryingPan, Katana, Molotov};
use kata_games::zombie::Level::{Blue, Orange, Red, Yellow};
use kata_games::zombie::{Error, Game, Level};
use rstest::rstest;

use super::support::{
    against_a_horde, ana, ana_carrying, kill_survivor, kill_zombies, name, refusal, two_a_side,
};

fn after_kills_by_ana(kills: u32) -> Game {
    let mut game = against_a_horde(100);
    kill_zombies(&mut game, "Ana", kills);
    game
}

#[test]
fn z3_1_experience_accumulates() {
    assert_eq!(ana(&after_kills_by_ana(3)).experience(), 3);
}

#[test]
fn z3_2_experience_starts_at_zero() {
    assert_eq!(ana(&two_a_side()).experience(), 0);
}

#[test]
fn z3_3_each_survivor_has_their_own_level() {
    let game = after_kills_by_ana(7);

    assert_eq!(ana(&game).level(), Yellow);
    assert_eq!(game.survivor("Ben").unwrap().level(), Blue);
}

#[test]
fn z3_4_a_survivor_starts_at_blue() {
    assert_eq!(ana(&two_a_side()).level(), Blue);
}

#[test]
fn z3_5_a_kill_is_worth_one_experience_to_whoever_deals_the_last_wound() {
    let mut game = ana_carrying(&[FryingPan]);
    game.pick_up("Ben", Katana).unwrap();

    game.attack("Ben", "Walker", Katana).unwrap();
    game.attack("Ana", "Walker", FryingPan).unwrap();

    assert_eq!(ana(&game).experience(), 1);
    assert_eq!(game.survivor("Ben").unwrap().experience(), 0);
}

#[test]
fn z3_5_hitting_a_dead_zombie_gives_no_experience() {
    let mut game = ana_carrying(&[Molotov]);
    game.attack("Ana", "Walker", Molotov).unwrap();

    let reason = refusal(&game, |game| game.attack("Ana", "Walker", Molotov));

    assert_eq!(reason, Error::DeadZombie(name("Walker")));
}

#[test]
fn z3_6_the_levels_are_blue_yellow_orange_and_red_in_that_order() {
    assert_eq!(Level::ALL, [Blue, Yellow, Orange, Red]);
    assert!(Level::ALL.is_sorted());
    assert_eq!(
        Level::ALL.map(|level| level.to_string()),
        ["Blue", "Yellow", "Orange", "Red"]
    );
}

#[test]
fn z3_7_yellow_comes_at_7_and_not_at_6() {
    assert_eq!(ana(&after_kills_by_ana(6)).level(), Blue);
    assert_eq!(ana(&after_kills_by_ana(7)).level(), Yellow);
}

#[test]
fn z3_8_orange_comes_at_19_and_not_at_18() {
    assert_eq!(ana(&after_kills_by_ana(18)).level(), Yellow);
    assert_eq!(ana(&after_kills_by_ana(19)).level(), Orange);
}

#[test]
fn z3_9_red_comes_at_43_and_not_at_42() {
    assert_eq!(ana(&after_kills_by_ana(42)).level(), Orange);
    assert_eq!(ana(&after_kills_by_ana(43)).level(), Red);
}

#[test]
fn z3_9_red_does_not_wrap_round_to_blue() {
    let mut game = after_kills_by_ana(43);

    for _ in 44..=100 {
        kill_zombies(&mut game, "Ana", 1);
        assert_eq!((ana(&game).level(), game.level()), (Red, Red));
    }
    assert_eq!(Level::for_experience(u32::MAX), Red);
}

#[rstest]
#[case(6, Blue)]
#[case(7, Yellow)]
#[case(19, Orange)]
#[case(43, Red)]
fn z3_10_the_game_has_a_level_too(#[case] kills: u32, #[case] level: Level) {
    assert_eq!(after_kills_by_ana(kills).level(), level);
}

#[test]
fn z3_11_the_game_starts_at_blue() {
    assert_eq!(Game::new().level(), Blue);
    assert_eq!(two_a_side().level(), Blue);
}

#[test]
fn z3_12_the_game_has_the_level_of_its_best_survivor_and_not_of_its_latest() {
    let mut game = after_kills_by_ana(19);

    kill_zombies(&mut game, "Ben", 7);

    assert_eq!(game.level(), Orange);
}

#[test]
fn z3_12_the_level_falls_when_the_best_survivor_dies_and_is_blue_with_nobody_alive() {
    let mut game = after_kills_by_ana(43);
    kill_zombies(&mut game, "Ben", 7);

    kill_survivor(&mut game, "Ana");
    assert_eq!(game.level(), Yellow);

    kill_survivor(&mut game, "Ben");
    assert_eq!(game.level(), Blue);
}

#[test]
fn z3_12_the_level_stays_while_an_equal_survivor_lives() {
    let mut game = after_kills_by_ana(7);
    kill_zombies(&mut game, "Ben", 7);

    kill_survivor(&mut game, "Ana");

    assert_eq!(game.level(), Yellow);
}
