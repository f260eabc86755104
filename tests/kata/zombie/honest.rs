//! Honest solutions pass, however they differ from ours.

use kata_games::kata::zombie::{gate, iteration_1, iteration_2, iteration_3};
use rstest::rstest;

use super::all_checks;
use super::second::{Second, TRAIL};
use super::switches::Habit::{self, *};
use super::switches::declare_pieces;
use crate::{assert_all_pass, step_of};

gate!(Second, 5, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&iteration_1::<Second<1>>());
    assert_all_pass(&iteration_2::<Second<2>>());
    assert_all_pass(&iteration_3::<Second<3>>());
}

/// Habits and pieces go in sets, on the iterations that they bear on, to keep the suite quick.
/// The trail shows that the games are the same on every run and machine.
#[rstest]
#[case::a_single_piece(
    &[("stick", 5)],
    &[RefusesByPanicking, RunsOutOfBlows, StopsOnceOver, HoldsTheNewestPieces],
    &[1, 2, 3],
    9_395_565_592_652_897_929
)]
#[case::one_that_does_nothing(
    &[("towel", 0), ("stick", 3)],
    &[RenamesDuplicates, LosesItsGameToARefusedExchange, DrawsFromTheReserveAndKeepsPieces],
    &[1, 2],
    4_958_321_963_135_900_829
)]
#[case::none_that_merely_wounds(
    &[("tank", u32::MAX), ("mine", 5)],
    &[CannotDealASingleWound, PushesTheOldestPieceOut, ExchangesInTwoMoves, RepeatsSkills],
    &[1, 2, 4, 5],
    15_148_522_701_353_148_838
)]
#[case::more_than_fit(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("ñ", 6)],
    &[CarriesNoTwoAlike, ExchangesInTwoMoves, TurnedKeepTheirNameAndCanBeBitten, RefusesByPanicking],
    &[1, 2, 4],
    7_914_030_412_163_058_572
)]
#[case::none_twice_and_no_refusal(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("f", 5)],
    &[CarriesNoTwoAlike, AcceptsAndDropsWhatItCannotKeep],
    &[2],
    1_398_735_386_138_467_679
)]
fn another_design_passes(
    #[case] pieces: &[(&'static str, u32)],
    #[case] habits: &[Habit],
    #[case] iterations: &[usize],
    #[case] trail: u64,
) {
    declare_pieces(pieces);
    habits.iter().copied().for_each(Habit::switch_on);
    let mut checks = all_checks();
    checks.retain(|check| iterations.contains(&step_of(check.rule())));
    assert_all_pass(&checks);
    assert_eq!(TRAIL.get(), trail);
}
