//! What a failure says, whatever the adapter answers.

use kata_games::kata::Language::{English, Spanish};
use rstest::rstest;

use super::switches::{Fault, Habit, declare_numbers};
use super::third::{Slip, Third};
use super::{SECRETS, all_checks, checks_of};
use crate::{assert_caught, assert_last_moves, failure_of, verdict};

#[test]
fn a_failure_draws_the_board() {
    Fault::WalksThroughWalls.switch_on();
    let failure = failure_of(&all_checks(), "b1_2");
    assert_eq!(
        failure.explain(English),
        "\
Rule b1_2: If a wall is in the cell he moves to, he stays where he is.

Moves:
  1. A new game, with Bomberman at (2, 3):
       e....
       .....
       ..#..
       ..@..
       .....
       .....
  2. He walks up.

Checked: where Bomberman is
Expected: (2, 3)
Got: (2, 2)"
    );
}

#[test]
fn a_failure_tells_in_spanish_how_the_power_was_won() {
    Fault::ThrownBombIsLate.switch_on();
    assert_eq!(
        failure_of(&all_checks(), "b3_1").explain(Spanish),
        "\
Regla b3_1: Bagulaa, al morir en una explosión, suelta el poder de lanzar bombas. \
Una bomba lanzada recorre n celdas y explota m ticks después.

Jugadas:
  1. Partida nueva, con Bomberman en (6, 13):
       e...........
       ............
       ............
       ............
       ............
       ......+.....
       ............
       ............
       ............
       ............
       ............
       ............
       ............
       .....B@.....
       ............
       ............
       ............
       ............
       ............
  2. Deja una bomba.
  3. Camina 4 celdas hacia la derecha.
  4. Pasan 7 ticks.
  5. Pasan 10 ticks.
  6. Camina 4 celdas hacia la izquierda.
  7. Camina hacia la izquierda.
  8. Camina hacia la derecha.
  9. Lanza una bomba hacia arriba. Debería caer en (6, 8) y explotar dentro de 4 ticks.
 10. Pasan 3 ticks.
 11. Pasa 1 tick.

Se comprobó: si la pared de (6, 5) sigue en pie
Se esperaba: no
Se obtuvo: sí"
    );
}

#[rstest]
#[case([0, 4, 2], "b2_1", "`fuse()` declares | at least 1, since it takes a tick to set a bomb off | 0")]
#[case([1001, 4, 2], "b2_2", "`fuse()` declares | at most 1000, since hundreds of fuses are waited out tick by tick | 1001")]
#[case([3, 4, 2], "b2_3", "`fuse()` declares | time to get away: his own bomb kills him, whether he runs 4 cells or turns a corner | 3")]
#[case([5, 0, 2], "b3_1", "`throw_distance()` declares | at least 1, or a throw cannot be told from a drop | 0")]
#[case([5, 51, 2], "b3_1", "`throw_distance()` declares | at most 50, since hundreds of boards must have room for a throw | 51")]
#[case([5, 1, 2], "b3_1", "`throw_distance()` declares | a throw that he outlives: it kills him, whether he stays, steps aside or steps back | 1")]
#[case([5, 4, 0], "b3_1", "`throw_fuse()` declares | at least 1, since it takes a tick to set a bomb off | 0")]
#[case([5, 4, u32::MAX], "b3_1", "`throw_fuse()` declares | at most 1000, since hundreds of fuses are waited out tick by tick | 4294967295")]
fn a_number_that_cannot_be_played_is_refused_with_the_reason(
    #[case] numbers: [u32; 3],
    #[case] rule: &str,
    #[case] expected: &str,
) {
    declare_numbers(numbers);
    Habit::MovesTakeATickAfterwards.switch_on();
    let expected = format!("the number that {expected}");
    assert_caught(&all_checks(), rule, &expected, SECRETS);
}

#[test]
fn a_fuse_too_short_to_show_a_second_bomb_is_refused_with_the_reason() {
    declare_numbers([4, 4, 2]);
    Habit::MovesTakeATickAfterwards.switch_on();
    Habit::DeathCutsTheBlastShort.switch_on();
    Fault::UnitsThrowsOne.switch_on();
    assert_eq!(
        verdict(&failure_of(&all_checks(), "b6_1")),
        "the number that `fuse()` declares | time to drop two bombs and get away: \
         he dies before the second can be seen to explode | 4"
    );
}

#[test]
fn a_failure_tells_that_he_died_of_throwing_two_bombs() {
    declare_numbers([9, 3, 2]);
    Habit::MovesTakeATickBeforehand.switch_on();
    let failure = failure_of(&all_checks(), "b5_1").to_string();
    assert_last_moves(&failure, &["2 ticks pass.", "(He is dead.)"]);
}

#[rstest]
fn a_method_left_to_do_is_never_taken_for_a_refusal(#[values("b5_1", "b6_1")] rule: &str) {
    Slip::VolleyIsLeftToDo.switch_on();
    let failure = failure_of(&checks_of::<Third>(), rule).to_string();
    assert!(
        failure.contains("a `todo!()` or an `unimplemented!()` is left"),
        "{failure}"
    );
}

#[rstest]
#[case(
    Fault::ThrowsWithoutThePower,
    "b3_1",
    &["(That enemy was not Bagulaa.)", "He tries to throw a bomb right.", "4 ticks pass."],
    &["(Ese enemigo no era Bagulaa).", "Intenta lanzar una bomba hacia la derecha.", "Pasan 4 ticks."]
)]
#[case(
    Fault::CannotJumpSteel,
    "b4_1",
    &["He walks 3 cells up.", "He tries to jump up."],
    &["Camina 3 celdas hacia arriba.", "Intenta saltar hacia arriba."]
)]
#[case(
    Fault::UnitsThrowsOne,
    "b5_1",
    &["He tries to throw two bombs, left and right.", "4 ticks pass."],
    &["Intenta lanzar dos bombas, una a cada lado.", "Pasan 4 ticks."]
)]
#[case(
    Fault::NewBombSharesTheCount,
    "b6_1",
    &["2 ticks pass.", "He tries to throw a bomb right.", "He waits."],
    &["Pasan 2 ticks.", "Intenta lanzar una bomba hacia la derecha.", "Espera."]
)]
fn a_failure_ends_its_moves_with_those_that_matter(
    #[case] fault: Fault,
    #[case] rule: &str,
    #[case] english: &[&str],
    #[case] spanish: &[&str],
) {
    fault.switch_on();
    let failure = failure_of(&all_checks(), rule);
    assert_last_moves(&failure.explain(English), english);
    assert_last_moves(&failure.explain(Spanish), spanish);
}

#[test]
fn a_wait_of_no_ticks_is_not_among_the_moves() {
    declare_numbers([5, 4, 2]);
    Fault::NewBombHasTwiceTheFuse.switch_on();
    let failure = failure_of(&all_checks(), "b6_1").to_string();
    assert!(!failure.contains(". 0 ticks pass"), "{failure}");
}
