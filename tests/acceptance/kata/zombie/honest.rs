//! Honest solutions pass, however they differ from ours.

use kata_games::kata::zombie::{gate, iteration_1, iteration_2, iteration_3};
use rstest::rstest;

use super::all_checks;
use super::second::Second;
use super::switches::Habit::{self, *};
use super::switches::declare_pieces;
use crate::kata::assert_all_pass;

gate!(Second, 4, Spanish);

#[test]
fn an_unfinished_solution_passes_as_far_as_it_has_reached() {
    assert_all_pass(&iteration_1::<Second<1>>());
    assert_all_pass(&iteration_2::<Second<2>>());
    assert_all_pass(&iteration_3::<Second<3>>());
}

#[rstest]
fn another_design_passes(
    #[values(
        RefusesByPanicking,
        RenamesDuplicates,
        CannotDealASingleWound,
        PushesTheOldestPieceOut,
        HoldsTheNewestPieces,
        DrawsFromTheReserveAndKeepsPieces
    )]
    habit: Habit,
) {
    habit.switch_on();
    assert_all_pass(&all_checks());
}

#[rstest]
#[case::a_single_piece(&[("stick", 1)])]
#[case::one_that_does_nothing(&[("towel", 0), ("stick", 1)])]
#[case::none_that_merely_wounds(&[("tank", u32::MAX), ("mine", 5)])]
#[case::more_than_fit(&[("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("f", 5), ("ñ", 6)])]
fn any_pieces_pass(#[case] pieces: &[(&'static str, u32)]) {
    declare_pieces(pieces);
    assert_all_pass(&all_checks());
}
