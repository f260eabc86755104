//! Each wrong solution is caught by the check of the rule that it breaks.

use kata_games::kata::Failure;
use rstest::rstest;

use super::numbers::declare_numbers;
use super::solution_a::Choice::{self, *};
use super::solution_a::Fault::{self, *};
use super::solution_a::SolutionA;
use super::{all_checks, assert_caught, mistakes_told};

#[rstest]
#[case(UpIsDown, "b1_1")]
#[case(WalksThroughWalls, "b1_2")]
#[case(EnemiesAreHarmless, "b1_3")]
#[case(ExplodesEarly, "b2_1")]
#[case(ExplodesLate, "b2_1")]
#[case(BombFollowsHim, "b2_1")]
#[case(RadiusIsTwo, "b2_1")]
#[case(RadiusIsFour, "b2_1")]
#[case(KillsOneEnemyOnly, "b2_2")]
#[case(SteelBreaks, "b2_3")]
#[case(SteelWearsDown, "b2_3")]
#[case(BagulaaGivesNothing, "b3_1")]
#[case(ThrowsWithoutThePower, "b3_1")]
#[case(ThrowsShort, "b3_1")]
#[case(ThrowsLong, "b3_1")]
#[case(ThrownBombIsEarly, "b3_1")]
#[case(ThrownBombIsLate, "b3_1")]
#[case(ThrownBombHasTwiceTheFuse, "b3_1")]
#[case(ProtoMaxJrGivesNothing, "b4_1")]
#[case(CannotJumpSteel, "b4_1")]
#[case(AnyEnemyGivesTheJump, "b4_1")]
#[case(UnitsGivesNothing, "b5_1")]
#[case(UnitsThrowsOne, "b5_1")]
#[case(NewBombSharesTheCount, "b6_1")]
#[case(ThrownBombSharesTheCount, "b6_1")]
#[case(NewBombRestartsTheCount, "b6_1")]
#[case(NewBombReplacesTheOld, "b5_1")]
#[case(NewBombHasTwiceTheFuse, "b5_1")]
fn a_fault_is_caught(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    assert_caught::<SolutionA>(rule, rule);
}

#[rstest]
#[case([7, 2, 4], &[], &[ThrowsWithoutThePower], "b3_1")]
#[case([7, 5, 4], &[UnitsBuildsOnBagulaa], &[ThrownBombHasTwiceTheFuse], "b3_1")]
#[case([7, 5, 4], &[UnitsBuildsOnBagulaa], &[BagulaaThrowsSeveral], "b5_1")]
#[case([7, 5, 4], &[UnitsGivesOnlyTheJump], &[CannotJumpSteel], "b5_1")]
#[case([9, 3, 2], &[MovesTakeATickBeforehand], &[], "b5_1")] // He cannot outlive two throws.
#[case([7, 5, 4], &[UnitsGivesOnlyTheJump], &[DropsOneAtATime, UnitsThrowsOne], "b6_1")]
#[case([7, 2, 4], &[UnitsGivesOnlyTheJump], &[DropsOneAtATime, UnitsThrowsOne], "b6_1")]
#[case([7, 5, 4], &[UnitsGivesOnlyTheJump], &[NewBombReplacesTheOld], "b6_1")]
#[case([7, 5, 4], &[UnitsGivesOnlyTheJump], &[NewBombHasTwiceTheFuse], "b6_1")]
fn a_fault_is_caught_in_another_design(
    #[case] numbers: [u32; 3],
    #[case] choices: &[Choice],
    #[case] faults: &[Fault],
    #[case] rule: &str,
) {
    declare_numbers(numbers);
    for choice in choices {
        choice.switch_on();
    }
    for fault in faults {
        fault.switch_on();
    }
    assert_caught::<SolutionA>(rule, rule);
}

#[rstest]
fn a_wrong_count_is_caught_however_moves_take_time(
    #[values(NewBombSharesTheCount, NewBombRestartsTheCount, NewBombReplacesTheOld)] fault: Fault,
    #[values(MovesTakeATickAfterwards, MovesTakeATickBeforehand)] choice: Choice,
) {
    fault.switch_on();
    choice.switch_on();
    UnitsGivesOnlyTheJump.switch_on();
    assert_caught::<SolutionA>("b6_1", "b6_1");
}

#[rstest]
#[case(UpIsDown, "b1_1")]
#[case(RadiusIsTwo, "b2_1")]
#[case(KillsOneEnemyOnly, "b2_2")]
#[case(ThrownBombIsLate, "b3_1")]
fn one_mistake_is_told_once(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    let told = mistakes_told(&all_checks());
    assert_eq!(told.iter().map(Failure::rule).collect::<Vec<_>>(), [rule]);
}
