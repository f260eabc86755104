//! Honest solutions pass, however they differ from ours.

use kata_games::kata::bomberman::{gate, step_1, step_2, step_3, step_4, step_5};
use rstest::rstest;

use super::numbers::declare_numbers;
use super::solution_a::{self, Choice::*, SolutionA};
use super::solution_b::{self, Choice::*, SolutionB};
use super::{all_checks, checks_of};
use crate::assert_all_pass;

gate!(SolutionA, 6, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&step_1::<SolutionA<1>>());
    assert_all_pass(&step_2::<SolutionA<2>>());
    assert_all_pass(&step_3::<SolutionA<3>>());
    assert_all_pass(&step_4::<SolutionA<4>>());
    assert_all_pass(&step_5::<SolutionA<5>>());
}

#[rstest]
#[case([5, 4, 2], &[RefusesByPanicking, MovesTakeATickBeforehand, DeathCutsTheBlastShort, SeveralBombsTakeUnits, UnitsThrowsAVolley])]
#[case([6, 4, 3], &[MovesTakeATickAfterwards, PowersLieOnTheFloor, DropsWhatHeCannotThrow, LandsOnTheWall, UnitsGivesOnlyTheJump])]
#[case([5, 4, 7], &[MovesTakeATickAfterwards, DropsWhatHeCannotThrow])]
#[case([3, 2, 2], &[IsImmune, SeveralBombsTakeUnits, ThrowsInsteadOfDropping, UnitsBuildsOnBagulaa])]
#[case([5, 4, 1], &[MovesTakeATickBeforehand, UnitsBuildsOnBagulaa])]
fn a_design_of_solution_a_passes(
    #[case] numbers: [u32; 3],
    #[case] choices: &[solution_a::Choice],
) {
    declare_numbers(numbers);
    for choice in choices {
        choice.switch_on();
    }
    assert_all_pass(&all_checks());
}

#[rstest]
#[case::a_corner_to_turn([3, 2, 3], &[PowersAreSwapped, DeathClearsTheBoard, ThrowsAheadInPlaceOfDropping])]
#[case::the_arcade([7, 5, 4], &[Chains, FlamesThatBarHisWay, BombsAndPowersShield, BombsFly, PowersBurn, PowersEndAtTheNextKill, PanicsToRefuse])]
#[case::a_step_back([9, 3, 2], &[SquareBlast, OnlyVerticalMovesTakeTime, PowersComeAtOnce, PowersAreSpent, UnitsThrowsBackwardToo])]
#[case::a_deadly_try([6, 4, 10], &[DropsInPlaceOfThrowing, DeathClearsTheBoard, PowersEndAtTheNextKill])]
#[case::crowded_blasts([5, 2, 8], &[BombsAndPowersShield, BombsFly, Chains, Immune, MovesAreFree, PowersBurn, PowersAreSwapped])]
#[case::fleeting_powers([8, 5, 10], &[PowersComeAtOnce, PowersAreSpent, DropsInPlaceOfThrowing, MovesAreFree, SquareBlast, FlamesThatBarHisWay, TheEnemyDiesWithHim])]
#[case::just_time_to_step_aside([4, 2, 1], &[FlamesThatBarHisWay, NoBombWhileFlamesLast, NoThrowOntoATakenCell])]
#[case::flames_after_one_step([11, 5, 1], &[OnlyVerticalMovesTakeTime, FlamesThatBarHisWay, NoBombWhileFlamesLast, PowersComeAtOnce, PowersAreSpent])]
#[case::a_deadly_second_try([4, 7, 10], &[PowersComeAtOnce, PowersAreSpent, DropsInPlaceOfThrowing, DeathClearsTheBoard])]
#[case::a_power_underfoot([10, 5, 7], &[BombsFly, NoThrowOntoATakenCell, PowersAreSwapped, PowersAreSpent])]
#[case::one_of_each([7, 5, 2], &[OneBombOfEachKind, StarBlast])]
#[case::a_power_at_a_price([6, 3, 6], &[APowerReplacesTheSecondDrop, DiamondBlast, MovesAreFree, OneBombATick])]
#[case::a_bomb_a_tick([7, 1, 5], &[MovesAreFree, StarBlast, OneBombATick, FlamesThatBarHisWay, BombsFly, PanicsToRefuse, UnitsThrowsInTurn])]
#[case::the_least_numbers([1, 1, 1], &[Immune, MovesAreFree, BombsBounceOn])]
fn a_design_of_solution_b_passes(
    #[case] numbers: [u32; 3],
    #[case] choices: &[solution_b::Choice],
) {
    declare_numbers(numbers);
    for choice in choices {
        choice.switch_on();
    }
    assert_all_pass(&checks_of::<SolutionB>());
}

#[test]
fn the_greatest_numbers_pass() {
    declare_numbers([1000, 50, 1000]);
    assert_all_pass(&step_3::<SolutionB>());
}
