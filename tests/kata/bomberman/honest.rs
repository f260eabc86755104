//! Honest solutions pass, however they differ from ours.

use kata_games::kata::bomberman::{gate, step_1, step_2, step_3, step_4, step_5};
use rstest::rstest;

use super::second::Second;
use super::switches::Habit::{self, *};
use super::switches::declare_numbers;
use super::third::Choice::{self, *};
use super::third::Third;
use super::{all_checks, checks_of};
use crate::assert_all_pass;

gate!(Second, 6, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&step_1::<Second<1>>());
    assert_all_pass(&step_2::<Second<2>>());
    assert_all_pass(&step_3::<Second<3>>());
    assert_all_pass(&step_4::<Second<4>>());
    assert_all_pass(&step_5::<Second<5>>());
}

#[rstest]
#[case([5, 4, 2], &[RefusesByPanicking, MovesTakeATickBeforehand, DeathCutsTheBlastShort, SeveralBombsTakeUnits, UnitsThrowsAVolley])]
#[case([6, 4, 3], &[MovesTakeATickAfterwards, PowersLieOnTheFloor, DropsWhatHeCannotThrow, LandsOnTheWall, UnitsGivesOnlyTheJump])]
#[case([5, 4, 7], &[MovesTakeATickAfterwards, DropsWhatHeCannotThrow])]
#[case([3, 2, 2], &[IsImmune, SeveralBombsTakeUnits, ThrowsInsteadOfDropping, UnitsBuildsOnBagulaa])]
fn another_design_passes(#[case] numbers: [u32; 3], #[case] habits: &[Habit]) {
    declare_numbers(numbers);
    habits.iter().copied().for_each(Habit::switch_on);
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
#[case::one_of_each([7, 5, 2], &[OneBombOfEachKind])]
#[case::a_power_at_a_price([6, 3, 6], &[APowerReplacesTheSecondDrop])]
#[case::the_least_numbers([1, 1, 1], &[Immune, MovesAreFree, BombsBounceOn])]
fn a_third_design_passes(#[case] numbers: [u32; 3], #[case] choices: &[Choice]) {
    declare_numbers(numbers);
    choices.iter().copied().for_each(Choice::switch_on);
    assert_all_pass(&checks_of::<Third>());
}

#[test]
fn the_greatest_numbers_pass() {
    declare_numbers([1000, 50, 1000]);
    assert_all_pass(&step_3::<Third>());
}
