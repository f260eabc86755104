//! Powers that burn, and the most that they can give.

use kata_games::bomberman::Power;
use rstest::rstest;

use super::*;

fn give(game: &mut Game, power: Power, times: u32) {
    for _ in 0..times {
        game.give_power(ONE, power).unwrap();
    }
}

#[rstest]
#[case::burning(true, "@#...")]
#[case::not_burning(false, "@#b.k")]
fn bp_4_a_blast_burns_the_powers_that_lay_there(#[case] burning: bool, #[case] after: &str) {
    let mut game = start("@#b.k", Rules::pommerman().with_burning_powers(burning));
    plant(&mut game, at(3, 0), 1);
    wait(&mut game, 3);
    assert_drawn(&game, after);
}

#[test]
fn bp_4_what_a_blast_frees_survives_it() {
    let mut game = pommerman("@#$.B");
    plant(&mut game, at(3, 0), 1);
    wait(&mut game, 3);
    assert_drawn(&game, "@#k.t");
}

#[test]
fn bp_4_a_second_blast_burns_a_power_that_is_still_under_a_flame() {
    let mut game = start("@#.$.", Rules::pommerman().with_capacity(2));
    plant(&mut game, at(2, 0), 1);
    plant(&mut game, at(4, 0), 2);
    wait(&mut game, 2);
    assert_eq!(story(&game)[1..], ["the power to kick burned at (3, 0)"]);
    wait(&mut game, 2);
    assert_drawn(&game, "@#...");
}

#[test]
fn bp_4_a_power_is_taken_before_a_blast_of_that_tick_can_burn_it() {
    let mut game = pommerman("@r.");
    plant(&mut game, at(2, 0), 1);
    play(&mut game, &[RIGHT]);
    let bomber = game.bombers()[0];
    assert_eq!((bomber.range(), bomber.is_alive()), (2, false));
}

#[rstest]
#[case(7, 8, 8)]
#[case(8, 9, 9)]
#[case(9, 9, 10)]
#[case(10, 9, 10)]
fn bp_5_range_stops_at_9_and_bombs_in_hand_at_10(
    #[case] taken: u32,
    #[case] range: u16,
    #[case] in_hand: u32,
) {
    let mut game = pommerman("@rb");
    give(&mut game, Power::ExtraRange, taken - 1);
    give(&mut game, Power::ExtraBomb, taken - 1);
    play(&mut game, &[RIGHT, RIGHT]);
    let bomber = game.bombers()[0];
    assert_eq!((bomber.range(), bomber.bombs_available()), (range, in_hand));
}

#[test]
fn bp_5_a_bomb_that_comes_back_to_a_full_hand_is_lost() {
    let mut game = start("@#.", Rules::pommerman().with_max_bombs_in_hand(2));
    let bombs = |game: &Game| {
        (
            game.bombers()[0].bombs_available(),
            game.bombers()[0].capacity(),
        )
    };
    plant(&mut game, at(2, 0), 1);
    give(&mut game, Power::ExtraBomb, 3);
    assert_eq!(bombs(&game), (2, 3));

    wait(&mut game, 1);
    assert_eq!(bombs(&game), (2, 2));
}

#[test]
fn bp_5_a_bomber_who_starts_with_more_keeps_it_and_gains_nothing() {
    let mut game = start("@rb#.", Rules::pommerman().with_range(12).with_capacity(20));
    plant(&mut game, at(4, 0), 1);
    play(&mut game, &[RIGHT, RIGHT]);
    let bomber = game.bombers()[0];
    assert_eq!((bomber.range(), bomber.bombs_available()), (12, 20));
}
