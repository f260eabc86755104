//! Honest solutions pass, however they differ from ours.

use kata_games::kata::zombie::{gate, iteration_1, iteration_2, iteration_3};
use rstest::rstest;

use super::all_checks;
use super::second::Second;
use super::switches::Habit::{self, *};
use super::switches::declare_pieces;
use crate::kata::assert_all_pass;

gate!(Second, 5, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&iteration_1::<Second<1>>());
    assert_all_pass(&iteration_2::<Second<2>>());
    assert_all_pass(&iteration_3::<Second<3>>());
}

/// Habits and pieces go in sets, since each case plays a whole gate.
#[rstest]
#[case::a_single_piece(
    &[("stick", 5)],
    &[RefusesByPanicking, RunsOutOfBlows, StopsOnceOver, HoldsTheNewestPieces]
)]
#[case::one_that_does_nothing(
    &[("towel", 0), ("stick", 3)],
    &[RenamesDuplicates, LosesItsGameToARefusedExchange, DrawsFromTheReserveAndKeepsPieces]
)]
#[case::none_that_merely_wounds(
    &[("tank", u32::MAX), ("mine", 5)],
    &[CannotDealASingleWound, PushesTheOldestPieceOut, ExchangesInTwoMoves, RepeatsSkills]
)]
#[case::more_than_fit(
    &[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("ñ", 6)],
    &[CarriesNoTwoAlike, ExchangesInTwoMoves, TurnedKeepTheirNameAndCanBeBitten]
)]
fn another_design_passes(#[case] pieces: &[(&'static str, u32)], #[case] habits: &[Habit]) {
    declare_pieces(pieces);
    habits.iter().copied().for_each(Habit::switch_on);
    assert_all_pass(&all_checks());
}
