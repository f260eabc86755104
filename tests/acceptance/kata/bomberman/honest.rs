//! Honest solutions pass, however they differ from ours.

use kata_games::kata::bomberman::{gate, step_1, step_2, step_3, step_4, step_5};
use rstest::rstest;

use super::all_checks;
use super::second::Second;
use super::switches::Habit::{self, *};
use super::switches::declare_numbers;
use crate::kata::assert_all_pass;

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
#[case(&[RefusesByPanicking])]
#[case(&[IsImmune])]
#[case(&[DeathCutsTheBlastShort])]
#[case(&[PowersLieOnTheFloor])]
#[case(&[DropsWhatHeCannotThrow])]
#[case(&[ThrowsInsteadOfDropping])]
#[case(&[LandsOnTheWall])]
#[case(&[UnitsGivesOnlyTheJump])]
#[case(&[UnitsBuildsOnBagulaa])]
#[case(&[UnitsThrowsAVolley])]
#[case(&[SeveralBombsTakeUnits, UnitsThrowsAVolley])]
#[case(&[SeveralBombsTakeUnits, ThrowsInsteadOfDropping])]
#[case(&[SeveralBombsTakeUnits, ThrowsInsteadOfDropping, UnitsBuildsOnBagulaa])]
fn another_design_passes(#[case] habits: &[Habit]) {
    habits.iter().copied().for_each(Habit::switch_on);
    assert_all_pass(&all_checks());
}

#[rstest]
fn any_numbers_within_bounds_pass_however_moves_take_time(
    #[values([5, 4, 2], [6, 4, 3], [100, 20, 100])] numbers: [u32; 3],
    #[values(None, Some(MovesTakeATickAfterwards), Some(MovesTakeATickBeforehand))] habit: Option<
        Habit,
    >,
) {
    declare_numbers(numbers);
    habit.into_iter().for_each(Habit::switch_on);
    assert_all_pass(&all_checks());
}
