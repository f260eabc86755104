//! Honest solutions pass, however they differ from ours.

use kata_games::kata::zombie::{gate, iteration_1, iteration_2, iteration_3};
use rstest::rstest;

use super::all_checks;
use super::solution_a::SolutionA;
use super::switches::Habit::{self, *};
use super::switches::declare_pieces;
use crate::{assert_all_pass, step_of};

gate!(SolutionA, 5, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&iteration_1::<SolutionA<1>>());
    assert_all_pass(&iteration_2::<SolutionA<2>>());
    assert_all_pass(&iteration_3::<SolutionA<3>>());
}

/// Habits and pieces go in sets, on the iterations that they bear on, to keep the suite quick.
#[rstest]
#[case::a_single_piece(
    &[("stick", 5)],
    &[RefusesByPanicking, RunsOutOfBlows, StopsOnceOver, HoldsTheNewestPieces],
    &[1, 2, 3]
)]
#[case::one_that_does_nothing(
    &[("towel", 0), ("stick", 3)],
    &[RenamesDuplicates, LosesItsGameToARefusedExchange, DrawsFromTheReserveAndKeepsPieces],
    &[1, 2]
)]
#[case::none_that_merely_wounds(
    &[("tank", u32::MAX), ("mine", 5)],
    &[CannotDealASingleWound, PushesTheOldestPieceOut, ExchangesInTwoMoves, RepeatsSkills],
    &[1, 2, 4, 5]
)]
#[case::more_than_fit(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("ñ", 6)],
    &[CarriesNoTwoAlike, ExchangesInTwoMoves, TurnedKeepTheirNameAndCanBeBitten, RefusesByPanicking],
    &[1, 2, 4]
)]
#[case::none_twice_and_no_refusal(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("f", 5)],
    &[CarriesNoTwoAlike, AcceptsAndDropsWhatItCannotKeep],
    &[2]
)]
#[case::exchanges_at_full_load(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("f", 5)],
    &[ExchangesOnlyAtFullLoad, RefusesToStartWithAnEmptySide],
    &[1, 2]
)]
fn another_design_passes(
    #[case] pieces: &[(&'static str, u32)],
    #[case] habits: &[Habit],
    #[case] iterations: &[usize],
) {
    declare_pieces(pieces);
    habits.iter().copied().for_each(Habit::switch_on);
    let mut checks = all_checks();
    checks.retain(|check| iterations.contains(&step_of(check.rule())));
    assert_all_pass(&checks);
}

#[rstest]
#[case(&[RefusesToStartWithAnEmptySide, RefusesByPanicking])]
#[case(&[LosesItsGameToARefusedStart])]
fn z1_5_a_game_with_an_empty_side_may_refuse_to_start(#[case] habits: &[Habit]) {
    habits.iter().copied().for_each(Habit::switch_on);
    assert_all_pass(&iteration_1::<SolutionA>()[4..5]);
}
