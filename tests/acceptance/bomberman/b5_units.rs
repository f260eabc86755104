//! Proto-Max Units, and the power to jump or throw several bombs.

use rstest::rstest;

use super::*;

#[test]
fn b5_1_proto_max_units_killed_by_a_blast_drops_his_power() {
    let mut game = start("@U", immune());
    play(&mut game, &[DROP]);
    wait(&mut game, 5);

    assert_drawn(&game, "@u");
    assert_eq!(
        story(&game)[1..3],
        [
            "Proto-Max Units was killed at (1, 0)",
            "the power of Proto-Max Units appeared at (1, 0)",
        ]
    );
}

#[test]
fn b5_1_with_it_he_can_jump() {
    let mut game = kata("@u#.");
    play(&mut game, &[RIGHT, JUMP_RIGHT]);
    assert_drawn(&game, "..#@");
}

#[test]
fn b5_1_with_it_he_can_throw_as_many_bombs_as_he_has() {
    let mut game = kata("@u.....");
    play(&mut game, &[RIGHT, THROW_RIGHT, THROW_RIGHT, THROW_RIGHT]);

    assert_drawn(&game, ".@.***.");
    assert!(game.bombers()[0].can_throw_several());
    assert_refused(&mut game, THROW_RIGHT, Refusal::NoBombLeft);
}

#[rstest]
#[case("@tt", "@.t")]
#[case("@jj", "@.j")]
#[case("@uu", "@.u")]
#[case("@ut", "@.u")]
#[case("@tu", "@.u")]
#[case("@uj", "@.u")]
fn a_power_that_he_already_has_is_taken_and_adds_nothing(#[case] two: &str, #[case] one: &str) {
    let (mut with_two, mut with_one) = (kata(two), kata(one));
    play(&mut with_two, &[RIGHT, RIGHT]);
    play(&mut with_one, &[RIGHT, RIGHT]);
    assert_eq!(with_two, with_one);
}
