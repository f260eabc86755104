//! What a failure says.

use kata_games::kata::Language::{English, Spanish};
use rstest::rstest;

use super::caught_by;
use super::numbers::declare_numbers;
use super::solution_a::{Choice, Fault, SolutionA};
use super::solution_b::Fault::{DeadEnemyStillKills, JumpBreaksMelamine, OneExplosionATick};
use super::solution_b::{self, SolutionB};

#[track_caller]
fn assert_says(story: &str, words: &str) {
    assert!(story.contains(words), "{story}");
}

#[test]
fn a_failure_draws_the_board_and_is_cut_down_to_what_matters() {
    solution_b::Fault::DeadHeWalks.switch_on();
    assert_eq!(
        caught_by::<SolutionB>("b1_3").explain(English),
        "\
Rule b1_3: If an enemy is in the cell he moves to, he dies.

Moves:
  1. A new game, with Bomberman at (1, 3):
       e....
       .e...
       .....
       .@...
       .....
  2. He walks up 2 times.
     (Bomberman dies.)
  3. He walks up.

Checked: where Bomberman is
Expected: (1, 1): the dead do not move
Got: (1, 0)"
    );
}

#[test]
fn a_failure_tells_in_spanish_how_the_power_was_won() {
    Fault::ThrownBombIsLate.switch_on();
    let story = caught_by::<SolutionA>("b3_1").explain(Spanish);
    for words in [
        "Regla b3_1: Bagulaa",
        "Deja una bomba.",
        "(Bagulaa muere).",
        "Lanza una bomba hacia",
        "ya debería haber explotado",
    ] {
        assert_says(&story, words);
    }
}

#[rstest]
#[case(Fault::ExplodesEarly, "b2_1", "did this, it exploded too early")]
#[case(Fault::RadiusIsFour, "b2_1", "or its blast goes too far")]
fn a_blast_that_no_bomb_explains_is_put_down_to_the_likeliest(
    #[case] fault: Fault,
    #[case] rule: &str,
    #[case] reason: &str,
) {
    fault.switch_on();
    assert_says(&caught_by::<SolutionA>(rule).to_string(), reason);
}

#[rstest]
#[case(DeadEnemyStillKills, "b2_1", "yes: he has met no living enemy")]
#[case(JumpBreaksMelamine, "b4_1", "yes: a jump breaks no wall")]
#[case(OneExplosionATick, "b6_1", "did this, it exploded too late")]
fn a_loss_that_should_not_be_is_told_with_the_reason(
    #[case] fault: solution_b::Fault,
    #[case] rule: &str,
    #[case] reason: &str,
) {
    fault.switch_on();
    assert_says(&caught_by::<SolutionB>(rule).to_string(), reason);
}

#[test]
fn a_random_game_is_told_the_same_on_every_run() {
    solution_b::Fault::DeadHeDrops.switch_on();
    let [first, second] = [(); 2].map(|()| caught_by::<SolutionB>("b2_1"));
    assert_says(&first.to_string(), "Expected: yes: the dead do nothing");
    assert_eq!(first, second);
}

#[rstest]
#[case([0, 4, 2], "b2_1", "`fuse()` declares\nExpected: at least 1")]
#[case([1001, 4, 2], "b2_1", "`fuse()` declares\nExpected: at most 1000")]
#[case([3, 4, 2], "b2_1", "`fuse()` declares\nExpected: time to get away")]
#[case([5, 0, 2], "b3_1", "`throw_distance()` declares\nExpected: at least 1")]
#[case([5, 51, 2], "b3_1", "`throw_distance()` declares\nExpected: at most 50")]
#[case([5, 1, 2], "b3_1", "`throw_distance()` declares\nExpected: a throw that he outlives")]
#[case([5, 4, 0], "b3_1", "`throw_fuse()` declares\nExpected: at least 1")]
#[case([5, 4, u32::MAX], "b3_1", "`throw_fuse()` declares\nExpected: at most 1000")]
fn a_number_that_cannot_be_played_is_refused_with_the_reason(
    #[case] numbers: [u32; 3],
    #[case] rule: &str,
    #[case] reason: &str,
) {
    declare_numbers(numbers);
    Choice::MovesTakeATickAfterwards.switch_on();
    assert_says(&caught_by::<SolutionA>(rule).to_string(), reason);
}

#[test]
fn a_fuse_too_short_to_show_a_second_bomb_is_refused_with_the_reason() {
    declare_numbers([4, 4, 2]);
    Choice::MovesTakeATickAfterwards.switch_on();
    Choice::DeathCutsTheBlastShort.switch_on();
    Choice::UnitsGivesOnlyTheJump.switch_on();
    Choice::ThrowsInsteadOfDropping.switch_on();
    let story = caught_by::<SolutionA>("b6_1").to_string();
    assert_says(&story, "Expected: time to drop two bombs and get away");
}

#[rstest]
#[case(Fault::UnitsGivesNothing, "Got: nothing: he does not jump")]
#[case(
    Fault::UnitsThrowsOne,
    "Got: a throw that breaks only one of the walls"
)]
fn each_way_to_fail_step_5_has_its_own_message(#[case] fault: Fault, #[case] got: &str) {
    fault.switch_on();
    assert_says(&caught_by::<SolutionA>("b5_1").to_string(), got);
}

#[test]
fn a_method_left_to_do_is_never_taken_for_a_refusal() {
    solution_b::Fault::VolleyIsLeftToDo.switch_on();
    let story = caught_by::<SolutionB>("b5_1").to_string();
    assert_says(&story, "something is left to do");
}
