//! Enemies that roam.

use std::collections::BTreeSet;

use kata_games::bomberman::{Event, Outcome, Power};
use rstest::rstest;

use super::*;

fn roaming() -> Rules {
    Rules::classic().with_roam_interval(1)
}

fn walk(seed: u64) -> Vec<Position> {
    let board = "...#@ .e.#. ...#.";
    let mut game = start(board, roaming().with_roam_seed(seed));
    let stroll = |_| {
        wait(&mut game, 1);
        game.enemies()[0].position()
    };
    (0..6).map(stroll).collect()
}

#[test]
fn bc_10_enemies_move_every_k_ticks() {
    let mut game = start("e.#@", roaming().with_roam_interval(3));
    wait(&mut game, 2);
    assert_drawn(&game, "e.#@");

    wait(&mut game, 1);
    assert_drawn(&game, ".e#@");
    assert_eq!(story(&game), ["an enemy moved from (0, 0) to (1, 0)"]);

    wait(&mut game, 2);
    assert_drawn(&game, ".e#@");
    wait(&mut game, 1);
    assert_drawn(&game, "e.#@");
}

#[test]
fn bc_10_the_seed_decides_where_they_go() {
    assert_eq!(
        walk(1),
        [at(1, 2), at(0, 2), at(0, 1), at(1, 1), at(1, 2), at(2, 2)]
    );

    let first_steps: BTreeSet<Position> = (0..20).map(|seed| walk(seed)[0]).collect();
    assert_eq!(first_steps, [at(1, 0), at(0, 1), at(2, 1), at(1, 2)].into());
}

#[test]
fn bc_10_they_never_go_into_a_wall_a_bomb_or_another_enemy() {
    let mut game = start("#+##@ .eB#.", roaming());
    plant(&mut game, at(0, 1), 99);
    wait(&mut game, 20);

    assert_drawn(&game, "#+##@ *eB#.");
    assert_eq!(game.events(), []);
}

#[test]
fn bc_10_of_two_that_want_one_cell_the_first_gets_it() {
    let mut game = start("B.J#@", roaming());
    wait(&mut game, 1);
    assert_drawn(&game, ".BJ#@");
}

#[rstest]
#[case::he_waits("B@", WAIT, 1)]
#[case::they_meet_half_way("B.@", LEFT, 1)]
#[case::they_swap("B@", LEFT, 0)]
fn bc_10_meeting_a_bomber_or_swapping_with_him_kills_him(
    #[case] board: &str,
    #[case] action: Action,
    #[case] x: u16,
) {
    let mut game = start(board, roaming());
    play(&mut game, &[action]);

    let death = format!("bomber 1 was killed by Bagulaa at ({x}, 0)");
    assert!(story(&game).ends_with(&[death, Outcome::Lost.to_string()]));
}

#[test]
fn bc_10_he_dies_once_if_he_swaps_with_one_enemy_and_meets_another() {
    let mut game = start("@B #J", roaming());
    play(&mut game, &[RIGHT]);

    let is_death = |event: &&Event| matches!(event, Event::BomberDied { .. });
    assert_eq!(game.events().iter().filter(is_death).count(), 1);
}

#[test]
fn bc_10_an_enemy_may_follow_him_without_catching_him() {
    let mut game = start("e@.", roaming());
    play(&mut game, &[RIGHT]);
    assert_drawn(&game, ".e@");
}

#[test]
fn bc_10_he_may_follow_an_enemy_without_meeting_him() {
    let mut game = start("@e.", roaming());
    plant(&mut game, at(0, 0), 9);
    play(&mut game, &[RIGHT]);
    assert_drawn(&game, "*@e");
}

#[test]
fn a_boss_who_roams_into_a_flame_dies_and_his_power_joins_what_lies_there() {
    let mut game = start("Bb.#@", roaming().with_roam_interval(2));
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, 2);

    assert!(game.is_cleared() && game.events().contains(&Event::Cleared));
    let powers: Vec<Power> = game.cell(at(1, 0)).unwrap().powers().collect();
    assert_eq!(powers, [Power::Throw, Power::ExtraBomb]);

    wait(&mut game, 2);
    assert_drawn(&game, ".t.#@");
    assert_eq!(game.events(), []);
}

#[test]
fn he_takes_all_the_powers_on_a_cell() {
    let mut game = start("Bb.@", roaming().with_range(0));
    plant(&mut game, at(1, 0), 1);
    play(&mut game, &[WAIT, WAIT, WAIT, LEFT, LEFT]);

    let bomber = game.bombers()[0];
    assert!(bomber.can_throw() && bomber.capacity() == 2);
}
