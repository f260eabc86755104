//! Each wrong solution is caught by the check of the rule that it breaks.

use rstest::rstest;

use super::switches::Fault::{self, *};
use super::switches::{Habit, declare_numbers};
use super::{SECRETS, all_checks};
use crate::{assert_caught, failure_of, verdict};

#[rstest]
#[case(UpIsDown, "b1_1", "where Bomberman is | (2, 1) | (2, 3)")]
#[case(WalksThroughWalls, "b1_2", "where Bomberman is | (2, 3) | (2, 2)")]
#[case(EnemiesAreHarmless, "b1_3", "whether Bomberman is alive | no | yes")]
#[case(
    ExplodesEarly,
    "b2_1",
    "whether the bomb has exploded (`fuse()` declares 7) | no | yes"
)]
#[case(
    ExplodesLate,
    "b2_1",
    "whether the bomb has exploded (`fuse()` declares 7) | yes | no"
)]
#[case(BombFollowsHim, "b2_1", "whether Bomberman is alive | yes | no")]
#[case(
    RadiusIsTwo,
    "b2_1",
    "whether the wall at (5, 5) still stands | no | yes"
)]
#[case(RadiusIsTwo, "b2_2", "whether the enemy at (9, 5) is alive | no | yes")]
#[case(RadiusIsFour, "b2_1", "whether Bomberman is alive | yes | no")]
#[case(
    KillsOneEnemyOnly,
    "b2_2",
    "whether the enemy at (9, 7) is alive | no | yes"
)]
#[case(
    SteelBreaks,
    "b2_3",
    "whether the wall at (7, 5) still stands | yes | no"
)]
#[case(
    SteelWearsDown,
    "b2_3",
    "whether the wall at (7, 5) still stands | yes | no"
)]
#[case(
    BagulaaGivesNothing,
    "b3_1",
    "whether the wall at (6, 5) still stands | no | yes"
)]
#[case(
    ThrowsWithoutThePower,
    "b3_1",
    "whether the wall at (13, 6) still stands | yes | no"
)]
#[case(
    ThrowsShort,
    "b3_1",
    "whether the wall at (6, 5) still stands | no | yes"
)]
#[case(
    ThrowsLong,
    "b3_1",
    "whether the wall at (6, 5) still stands | yes | no"
)]
#[case(
    ThrownBombIsEarly,
    "b3_1",
    "whether the wall at (6, 5) still stands | yes | no"
)]
#[case(
    ThrownBombIsLate,
    "b3_1",
    "whether the wall at (6, 5) still stands | no | yes"
)]
#[case(
    ProtoMaxJrGivesNothing,
    "b4_1",
    "whether he is on the cell just past the wall | yes | no"
)]
#[case(
    CannotJumpSteel,
    "b4_1",
    "whether he is on the cell just past the wall | yes | no"
)]
#[case(
    AnyEnemyGivesTheJump,
    "b4_1",
    "whether he is on the cell just past the wall | no | yes"
)]
#[case(
    NewBombSharesTheCount,
    "b6_1",
    "after how many ticks of waiting the second bomb explodes | 4 | 2"
)]
#[case(
    ThrownBombSharesTheCount,
    "b6_1",
    "after how many ticks of waiting the second bomb explodes | 4 | 2"
)]
#[case(
    NewBombRestartsTheCount,
    "b6_1",
    "after how many ticks of waiting the first bomb explodes | 1 or 2 | 4"
)]
#[case(
    NewBombReplacesTheOld,
    "b6_1",
    "after how many ticks of waiting the first bomb explodes | 1 or 2 | it does not"
)]
fn a_fault_is_caught(#[case] fault: Fault, #[case] rule: &str, #[case] expected: &str) {
    fault.switch_on();
    assert_caught(&all_checks(), rule, expected, SECRETS);
}

#[rstest]
#[case(
    None,
    UnitsGivesNothing,
    "nothing: he does not jump, no wall falls, and with Bagulaa's power too at most one does"
)]
#[case(
    None,
    UnitsThrowsOne,
    "a throw that breaks only one of the walls, and no jump"
)]
#[case(
    None,
    ThrownBombIsLate,
    "two bombs, but not within the 4 ticks that `throw_fuse()` declares"
)]
#[case(
    None,
    ThrownBombHasTwiceTheFuse,
    "two bombs, but not within the 4 ticks that `throw_fuse()` declares"
)]
#[case(
    Some(Habit::UnitsBuildsOnBagulaa),
    ThrownBombHasTwiceTheFuse,
    "two bombs, but not within the 4 ticks that `throw_fuse()` declares"
)]
#[case(
    Some(Habit::UnitsBuildsOnBagulaa),
    BagulaaThrowsSeveral,
    "nothing new: he does not jump, and Bagulaa's power alone throws two"
)]
fn each_way_to_fail_step_5_has_its_own_message(
    #[case] habit: Option<Habit>,
    #[case] fault: Fault,
    #[case] got: &str,
) {
    habit.into_iter().for_each(Habit::switch_on);
    fault.switch_on();
    let expected = format!(
        "what he gains by killing Proto-Max Units | \
         that he jumps walls, or that two bombs thrown together break both walls | {got}"
    );
    assert_caught(&all_checks(), "b5_1", &expected, SECRETS);
}

#[test]
fn a_throw_without_the_power_is_caught_even_if_it_kills_him() {
    declare_numbers([7, 2, 4]);
    ThrowsWithoutThePower.switch_on();
    let expected = "whether the wall at (10, 6) still stands | yes | no";
    assert_caught(&all_checks(), "b3_1", expected, SECRETS);
}

#[test]
fn units_gets_no_credit_for_jumping_one_kind_of_wall() {
    Habit::UnitsGivesOnlyTheJump.switch_on();
    CannotJumpSteel.switch_on();
    let failure = failure_of(&all_checks(), "b5_1").to_string();
    assert!(failure.contains("\nWith that power he jumps some walls, but not this one.\n"));
}

#[test]
fn a_bomb_that_is_very_late_is_told_with_the_time_that_it_took() {
    NewBombHasTwiceTheFuse.switch_on();
    assert_eq!(
        verdict(&failure_of(&all_checks(), "b6_1")),
        "after how many ticks of waiting the second bomb explodes | 4 | 8"
    );
}

#[rstest]
fn one_bomb_at_a_time_is_caught(#[values(5, 2)] throw_distance: u32) {
    declare_numbers([7, throw_distance, 4]);
    Habit::UnitsGivesOnlyTheJump.switch_on();
    DropsOneAtATime.switch_on();
    UnitsThrowsOne.switch_on();
    assert_eq!(
        verdict(&failure_of(&all_checks(), "b6_1")),
        "the second bomb | that it explodes too | \
         it never does, dropped or thrown, with or without powers"
    );
}

#[rstest]
fn a_wrong_count_is_caught_however_moves_take_time(
    #[values(NewBombSharesTheCount, NewBombRestartsTheCount, NewBombReplacesTheOld)] fault: Fault,
    #[values(Habit::MovesTakeATickAfterwards, Habit::MovesTakeATickBeforehand)] habit: Habit,
) {
    fault.switch_on();
    habit.switch_on();
    Habit::UnitsGivesOnlyTheJump.switch_on();
    failure_of(&all_checks(), "b6_1");
}
