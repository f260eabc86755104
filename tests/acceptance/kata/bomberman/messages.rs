//! What a failure says, whatever the adapter answers.

use kata_games::kata::Language::{English, Spanish};
use rstest::rstest;

use super::all_checks;
use super::switches::{Fault, declare_numbers};
use crate::kata::{assert_last_moves, failure_of, failures, step_of, verdict};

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
#[case([0, 4, 2], 2, "`fuse()` declares | from 5 to 100 | 0")]
#[case([4, 4, 2], 2, "`fuse()` declares | from 5 to 100 | 4")]
#[case([101, 4, 2], 2, "`fuse()` declares | from 5 to 100 | 101")]
#[case([u32::MAX, 4, 2], 2, "`fuse()` declares | from 5 to 100 | 4294967295")]
#[case([5, 3, 2], 3, "`throw_distance()` declares | from 4 to 20 | 3")]
#[case([5, 21, 2], 3, "`throw_distance()` declares | from 4 to 20 | 21")]
#[case([5, 4, 1], 3, "`throw_fuse()` declares | from 2 to 100 | 1")]
#[case([5, 4, 101], 3, "`throw_fuse()` declares | from 2 to 100 | 101")]
fn a_number_out_of_bounds_fails_from_the_step_that_declares_it(
    #[case] numbers: [u32; 3],
    #[case] step: usize,
    #[case] expected: &str,
) {
    declare_numbers(numbers);
    let failures = failures(&all_checks());
    assert_eq!(step_of(failures[0].rule()), step);
    for failure in &failures {
        assert_eq!(verdict(failure), format!("the number that {expected}"));
    }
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
