//! What a failure says, whatever the adapter answers.

use kata_games::kata::Language::{English, Spanish};
use kata_games::kata::zombie::iteration_4;
use rstest::rstest;

use super::second::Second;
use super::switches::{Fault, Habit, declare_pieces};
use super::{SECRETS, all_checks};
use crate::{assert_failure_spoils_nothing, assert_last_moves, failure_of, failures, verdict};

#[test]
fn a_failure_tells_the_rule_the_moves_what_was_expected_and_what_came() {
    Fault::LevelsComeOneEarly.switch_on();
    let failure = failure_of(&all_checks(), "z3_7");
    assert_eq!(
        failure.explain(English),
        "\
Rule z3_7: Above 6 experience (so at 7) a survivor is Yellow.

Moves:
  1. A new game.
  2. Ana joins as a survivor.
  3. Zombies Z1 to Z7 join.
  4. The game starts.
  5. Ana kills 6 zombies.

Checked: Ana's level
Expected: Blue
Got: Yellow"
    );
    assert_eq!(
        failure.explain(Spanish),
        "\
Regla z3_7: Con más de 6 puntos de experiencia (es decir, con 7) se pasa a Amarillo.

Jugadas:
  1. Partida nueva.
  2. Ana se une como sobreviviente.
  3. Se unen los zombies Z1 a Z7.
  4. Empieza la partida.
  5. Ana mata 6 zombies.

Se comprobó: el nivel de Ana
Se esperaba: Azul
Se obtuvo: Amarillo"
    );
    assert_eq!(failure.to_string(), failure.explain(English));
}

#[test]
fn a_run_of_moves_that_goes_wrong_is_told_in_full() {
    Fault::EveryPieceDealsOne.switch_on();
    assert_eq!(
        failure_of(&all_checks(), "z3_5").to_string(),
        r#"Rule z3_5: Each kill is worth 1 experience.

Moves:
  1. A new game.
  2. Ana joins as a survivor.
  3. Zombies Z1 to Z3 join.
  4. The game starts.
  5. Ana picks up "axe".
  6. Ana tries to take "axe" in hand.
  7. Ana attacks Z2 with "axe".
  8. Ana picks up "axe".
  9. Ana tries to take "axe" in hand.
 10. Ana attacks Z2 with "axe".

Checked: whether Z2 is still in play (wounds dealt: 6)
Expected: no
Got: yes"#
    );
}

#[test]
fn a_failure_shows_only_the_game_that_went_wrong() {
    Fault::GoesOnWithoutZombies.switch_on();
    let text = failure_of(&all_checks(), "z1_5").to_string();
    let opening = "Moves:\n  1. A new game.\n  2. Ana joins as a survivor.\n  \
                   3. Z1 joins as a zombie.\n  4. Z2 joins as a zombie.\n";
    assert!(text.contains(opening), "{text}");
}

#[test]
fn a_bad_declaration_is_told_without_moves() {
    declare_pieces(&[]);
    assert_eq!(
        failure_of(&all_checks(), "z2_1").explain(Spanish),
        "\
Regla z2_1: Un sobreviviente lleva como máximo cinco piezas de equipamiento.

Se comprobó: cuántas piezas declara `pieces()`
Se esperaba: de 1 a 100
Se obtuvo: 0"
    );
}

#[rstest]
#[case(&[("axe", 1); 101], "how many pieces `pieces()` declares | from 1 to 100 | 101")]
#[case(
    &[("axe", 1), ("rake", 2), ("axe", 3)],
    r#"the pieces that `pieces()` declares | each name once | "axe" twice"#
)]
#[case(&[("towel", 0)], "the pieces that `pieces()` declares | at least one that wounds | none")]
fn pieces_out_of_bounds_fail_every_check_that_needs_them(
    #[case] pieces: &[(&'static str, u32)],
    #[case] expected: &str,
) {
    declare_pieces(pieces);
    let checks = all_checks();
    let failures = failures(&checks[10..38]);
    assert_eq!(failures.len(), 21);
    for failure in &failures {
        assert_eq!(verdict(failure), expected);
        assert_failure_spoils_nothing(failure, SECRETS);
    }
}

#[test]
fn a_history_that_begins_late_is_not_told_as_a_panic() {
    Fault::HistoryIsEmptyUntilAWound.switch_on();
    let failures = failures(&iteration_4::<Second>());
    assert!(failures.iter().any(|failure| failure.rule() == "z4_2"));
    for failure in &failures {
        assert!(!verdict(failure).contains("panic"), "{failure}");
    }
}

#[test]
fn two_pieces_that_deal_the_same_break_only_their_own_rule() {
    declare_pieces(&[("axe", 2), ("spoon", 1), ("rake", 2)]);
    let [failure] = &failures(&all_checks()[10..18])[..] else {
        panic!("one check should fail")
    };
    assert_eq!(failure.rule(), "z2_5");
    assert_eq!(
        verdict(failure),
        r#"the wounds that `pieces()` declares | a different number for each | 2 for both "axe" and "rake""#
    );
}

#[rstest]
#[case(
    Fault::SurvivorsJoinLate,
    "z1_3",
    &["A survivor named Bea tries to join."],
    &["Intenta unirse un sobreviviente con el nombre Bea."]
)]
#[case(
    Fault::ZombiesJoinLate,
    "z1_4",
    &["A zombie named Z2 tries to join."],
    &["Intenta unirse un zombie con el nombre Z2."]
)]
#[case(
    Fault::ZombiesTakeSix,
    "z1_10",
    &["Z2 is wounded."],
    &["Z2 resulta herido."]
)]
#[case(
    Fault::CarriesSix,
    "z2_1",
    &[r#"Ana picks up "axe"."#, r#"Ana tries to pick up "spoon"."#],
    &[r#"Ana recoge "axe"."#, r#"Ana intenta recoger "spoon"."#]
)]
#[case(
    Fault::AttacksWithAnything,
    "z2_4",
    &[r#"Ana tries to attack Z2 with "axe"."#, r#"(Ana does not have "axe" in hand.)"#],
    &[r#"Ana intenta atacar a Z2 con "axe"."#, r#"(Ana no tiene "axe" en la mano)."#]
)]
#[case(
    Fault::DiscardsTheWrongPiece,
    "z2_8",
    &[r#"Ana discards "axe" to pick up "spoon"."#],
    &[r#"Ana descarta "axe" para recoger "spoon"."#]
)]
#[case(
    Fault::KillIsWorthTwo,
    "z3_5",
    &["The game starts.", "Ana kills a zombie."],
    &["Empieza la partida.", "Ana mata un zombie."]
)]
#[case(
    Fault::RedWrapsToBlue,
    "z3_6",
    &["The game starts.", "Ana kills 100 zombies."],
    &["Empieza la partida.", "Ana mata 100 zombies."]
)]
#[case(
    Fault::RefusedPickUpIsRecorded,
    "z4_3",
    &["(The game refuses.)"],
    &["(La partida lo rechaza)."]
)]
#[case(
    Fault::TheDeadDieAgain,
    "z4_5",
    &["Z1 attacks Bea.", "Z1 tries to attack Bea."],
    &["Z1 ataca a Bea.", "Z1 intenta atacar a Bea."]
)]
#[case(
    Fault::AStrangerBites,
    "z1_8",
    &["(Z0 is not in the game.)"],
    &["(Z0 no está en la partida)."]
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
fn a_hoarder_kills_until_hoard_is_unlocked() {
    Habit::UnlocksHoardLast.switch_on();
    Fault::HoardDoesNothing.switch_on();
    let text = failure_of(&all_checks(), "z5_5").to_string();
    let from_86_to_129 = "Bea kills 43 zombies.\n 12. (Bea has unlocked Hoard.)";
    assert!(text.contains(from_86_to_129), "{text}");
}

#[test]
fn the_weapon_is_put_in_reserve_by_filling_the_hands_with_other_pieces() {
    Fault::ReservePieceAttacks.switch_on();
    let failure = failure_of(&all_checks(), "z2_4").to_string();
    assert_last_moves(
        &failure,
        &[
            r#"Ana picks up "rake"."#,
            r#"Ana picks up "spoon"."#,
            r#"Ana picks up "axe"."#,
            r#"Ana tries to attack Z2 with "axe"."#,
            r#"(Ana does not have "axe" in hand.)"#,
        ],
    );
}

#[rstest]
#[case(Fault::RefusalIsLeftToDo, "not yet implemented: say no")]
#[case(Fault::RefusalIsUnimplemented, "not implemented")]
fn work_left_to_do_is_not_taken_for_a_refusal(
    #[case] fault: Fault,
    #[case] message: &str,
    #[values("z1_3", "z1_8", "z2_2")] rule: &str,
) {
    fault.switch_on();
    let failure = failure_of(&all_checks(), rule);
    assert_eq!(
        verdict(&failure),
        format!("your adapter | an answer | a panic: {message:?}")
    );
    assert_eq!(
        failure.to_string().lines().nth(1),
        Some("It cannot be checked yet: a `todo!()` or an `unimplemented!()` is left.")
    );
}
