//! Iteration 1: who is in a game, and how they die.

use kata_games::zombie::Equipment::{FryingPan, Katana, Molotov};
use kata_games::zombie::{Error, Game, Outcome, Survivor, Zombie};
use rstest::rstest;

use super::support::{
    ana, ana_carrying, kill_survivor, name, noon, refusal, set_up, started, two_a_side, walker,
};

#[test]
fn z1_1_a_game_holds_survivors_and_zombies_in_order_of_arrival() {
    let game = set_up(&["Ben", "Ana"], &["Walker", "Runner"]);

    let survivors: Vec<_> = game.survivors().iter().map(Survivor::name).collect();
    let zombies: Vec<_> = game.zombies().iter().map(Zombie::name).collect();
    assert_eq!(survivors, ["Ben", "Ana"]);
    assert_eq!(zombies, ["Walker", "Runner"]);
}

#[test]
fn z1_1_a_character_is_found_by_name_on_their_own_side_only() {
    let game = two_a_side();

    assert_eq!(game.survivor("Ben"), Some(&game.survivors()[1]));
    assert_eq!(game.zombie("Runner"), Some(&game.zombies()[1]));
    assert_eq!((game.survivor("Runner"), game.zombie("Ben")), (None, None));
    assert_eq!(
        (game.survivor("Nobody"), game.zombie("Nobody")),
        (None, None)
    );
}

#[test]
fn z1_1_what_one_survivor_does_leaves_the_others_as_they_were() {
    let mut game = two_a_side();
    game.pick_up("Ben", FryingPan).unwrap();
    let before = game.clone();

    game.pick_up("Ana", Molotov).unwrap();
    game.bite("Walker", "Ana").unwrap();
    game.attack("Ana", "Walker", Molotov).unwrap();

    assert_eq!(game.survivors().len(), 2);
    assert_eq!(game.survivor("Ben"), before.survivor("Ben"));
    assert_eq!(game.zombie("Runner"), before.zombie("Runner"));
}

#[test]
fn z1_2_a_new_game_has_nobody() {
    let game = Game::new();

    assert_eq!(game.survivors(), []);
    assert_eq!(game.zombies(), []);
}

#[test]
fn z1_3_survivors_join_until_the_start() {
    let mut game = set_up(&["Ana"], &["Walker"]);
    assert_eq!(game.add_survivor("Ben"), Ok(()));

    game.start(noon()).unwrap();

    let reason = refusal(&game, |game| game.add_survivor("Cora"));
    assert_eq!(reason, Error::TooLateToJoin(name("Cora")));
}

#[test]
fn z1_4_zombies_join_until_the_start() {
    let mut game = set_up(&["Ana"], &["Walker"]);
    assert_eq!(game.add_zombie("Runner"), Ok(()));

    game.start(noon()).unwrap();

    let reason = refusal(&game, |game| game.add_zombie("Crawler"));
    assert_eq!(reason, Error::TooLateToJoin(name("Crawler")));
}

#[test]
fn z1_5_the_game_ends_with_the_last_zombie() {
    let mut game = ana_carrying(&[Molotov]);

    game.attack("Ana", "Walker", Molotov).unwrap();
    assert_eq!((game.is_over(), game.outcome()), (false, None));

    game.attack("Ana", "Runner", Molotov).unwrap();
    assert_eq!(
        (game.is_over(), game.outcome()),
        (true, Some(Outcome::SurvivorsWon))
    );
}

#[test]
fn z1_5_the_game_ends_with_the_last_survivor() {
    let mut game = two_a_side();

    kill_survivor(&mut game, "Ana");
    assert_eq!(game.outcome(), None);

    kill_survivor(&mut game, "Ben");
    assert_eq!(game.outcome(), Some(Outcome::ZombiesWon));
}

#[rstest]
fn z1_6_a_name_is_unique_across_both_sides(#[values("Ana", "Walker")] taken: &str) {
    let game = set_up(&["Ana"], &["Walker"]);

    let expected = Error::NameTaken(name(taken));
    assert_eq!(refusal(&game, |game| game.add_survivor(taken)), expected);
    assert_eq!(refusal(&game, |game| game.add_zombie(taken)), expected);
}

#[test]
fn z1_6_a_duplicate_name_does_not_replace_its_first_owner() {
    let mut game = set_up(&["Ana"], &[]);

    game.add_zombie("Ana").unwrap_err();

    assert_eq!(game.survivor("Ana"), Some(&game.survivors()[0]));
    assert_eq!(game.zombie("Ana"), None);
}

#[test]
fn z1_7_everyone_begins_alive_and_unwounded() {
    let game = two_a_side();

    assert_eq!((ana(&game).is_alive(), ana(&game).wounds()), (true, 0));
    assert_eq!(
        (walker(&game).is_alive(), walker(&game).wounds()),
        (true, 0)
    );
}

#[test]
fn z1_8_a_bite_gives_one_wound() {
    let mut game = two_a_side();

    game.bite("Walker", "Ana").unwrap();

    assert_eq!((ana(&game).is_alive(), ana(&game).wounds()), (true, 1));
}

#[test]
fn z1_9_at_two_wounds_a_survivor_dies_and_becomes_an_unwounded_zombie() {
    let mut game = two_a_side();

    game.bite("Walker", "Ana").unwrap();
    assert_eq!(game.zombie("Ana"), None);
    game.bite("Runner", "Ana").unwrap();

    assert_eq!((ana(&game).is_alive(), ana(&game).wounds()), (false, 2));
    let turned = game.zombie("Ana").unwrap();
    assert_eq!((turned.is_alive(), turned.wounds()), (true, 0));
    assert_eq!(game.zombies().last(), Some(turned));
}

#[test]
fn z1_9_the_new_zombie_can_bite_at_once() {
    let mut game = two_a_side();
    kill_survivor(&mut game, "Ana");

    game.bite("Ana", "Ben").unwrap();

    assert_eq!(game.survivor("Ben").unwrap().wounds(), 1);
}

#[test]
fn z1_9_the_new_zombie_must_be_killed_and_is_worth_one_experience() {
    let mut game = started(&["Ana", "Ben"], &["Walker"]);
    game.pick_up("Ana", Molotov).unwrap();
    kill_survivor(&mut game, "Ben");

    game.attack("Ana", "Walker", Molotov).unwrap();
    assert_eq!((game.outcome(), ana(&game).experience()), (None, 1));

    game.attack("Ana", "Ben", Molotov).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::SurvivorsWon));
    assert_eq!(ana(&game).experience(), 2);
}

#[test]
fn z1_9_the_last_survivor_turns_too() {
    let mut game = started(&["Ana"], &["Walker"]);

    kill_survivor(&mut game, "Ana");

    assert!(game.zombie("Ana").unwrap().is_alive());
}

#[test]
fn z1_9_a_dead_survivor_keeps_their_experience_and_carries_nothing() {
    let mut game = ana_carrying(&[Molotov, Katana, FryingPan]);
    game.attack("Ana", "Runner", Molotov).unwrap();

    kill_survivor(&mut game, "Ana");

    assert_eq!(ana(&game).experience(), 1);
    assert_eq!(ana(&game).equipment(), []);
}

#[test]
fn z1_10_at_five_wounds_a_zombie_dies() {
    let mut game = ana_carrying(&[Katana, FryingPan]);

    game.attack("Ana", "Walker", Katana).unwrap();
    assert_eq!(
        (walker(&game).is_alive(), walker(&game).wounds()),
        (true, 4)
    );

    game.attack("Ana", "Walker", FryingPan).unwrap();
    assert_eq!(
        (walker(&game).is_alive(), walker(&game).wounds()),
        (false, 5)
    );
}

#[test]
fn z1_10_the_wounds_of_a_zombie_stop_at_five() {
    let mut game = ana_carrying(&[Katana]);

    game.attack("Ana", "Walker", Katana).unwrap();
    game.attack("Ana", "Walker", Katana).unwrap();

    assert_eq!(walker(&game).wounds(), 5);
}
