//! The checksum of a game.

use std::collections::HashSet;

use kata_games::Checksum;
use kata_games::chrono::TimeDelta;
use kata_games::zombie::Equipment::{BottledWater, Katana, Pistol};
use kata_games::zombie::{Equipment, Game, SkillTree};

use super::support::{
    ana_carrying, ana_with, eventful_game, noon, own_tree, set_up, two_a_side, with_skills,
};

#[test]
fn the_checksum_of_a_game_never_changes() {
    assert_eq!(eventful_game().checksum(), 12_975_588_499_825_157_716);
}

#[test]
fn the_events_of_the_last_action_are_no_part_of_it() {
    let before = ana_carrying(&[BottledWater]);
    let mut after = before.clone();

    after.attack("Ana", "Walker", BottledWater).unwrap();

    assert_ne!(after.events(), before.events());
    assert_eq!(after.checksum(), before.checksum());
}

#[test]
fn games_that_differ_in_one_fact_have_different_checksums() {
    let custom = |name, wounds| ana_carrying(&[Equipment::custom(name, wounds).unwrap()]);
    let started_late = |delay| {
        let mut game = set_up(&["Ana", "Ben"], &["Walker", "Runner"]);
        game.start(noon() + delay).unwrap();
        game
    };
    let mut only_the_history_differs = ana_carrying(&[Katana]);
    only_the_history_differs.discard("Ana", Katana).unwrap();
    let mut armed = with_skills(0);
    armed.pick_up("Ana", BottledWater).unwrap();
    let mut an_action_poorer = armed.clone();
    an_action_poorer
        .attack("Ana", "Walker", BottledWater)
        .unwrap();
    let games = [
        Game::new(),
        set_up(&["Ana"], &[]),
        set_up(&["Ben"], &[]),
        set_up(&[], &["Ana"]),
        set_up(&[], &["Ben"]),
        two_a_side(),
        started_late(TimeDelta::seconds(1)),
        started_late(TimeDelta::nanoseconds(1)),
        only_the_history_differs,
        ana_carrying(&[Katana]),
        ana_carrying(&[Pistol]),
        custom("crowbar", 1),
        custom("crowbar", 2),
        custom("axe", 2),
        Game::with_skills(),
        ana_with(SkillTree::default(), 0),
        ana_with(own_tree(), 0),
        armed,
        an_action_poorer,
    ];

    let checksums: HashSet<u64> = games.iter().map(Game::checksum).collect();

    assert_eq!(checksums.len(), games.len());
}
