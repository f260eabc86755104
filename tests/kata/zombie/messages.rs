//! What a failure says.

use kata_games::kata::Language::{English, Spanish};
use rstest::rstest;

use super::switches::Fault::{self, *};
use super::switches::Habit::{self, TurnedKeepTheirNameAndCanBeBitten};
use super::switches::declare_pieces;
use super::{all_checks, found_by};
use crate::{assert_last_moves, failures, verdict};

#[test]
fn a_failure_tells_the_rule_the_moves_what_was_expected_and_what_came() {
    LevelsComeOneEarly.switch_on();
    let failure = found_by("z3_7");
    assert_eq!(
        failure.to_string(),
        r#"Rule z3_7: Above 6 experience (so at 7) a survivor is Yellow.

Moves:
  1. A new game.
  2. Bea joins as a survivor.
  3. Zombies Z11 to Z16 join.
  4. The game starts.
  5. Bea picks up "axe".
  6. Bea tries to take "axe" in hand.
  7. Bea kills 6 zombies, Z11 to Z16, with "axe", which deals 3 wounds, picking it up anew when it is used up.

Checked: Bea's level, at 6 experience
Expected: Blue
Got: Yellow"#
    );
    assert_eq!(
        failure.explain(Spanish),
        r#"Regla z3_7: Con más de 6 puntos de experiencia (es decir, con 7) se pasa a Amarillo.

Jugadas:
  1. Partida nueva.
  2. Bea se une como sobreviviente.
  3. Se unen los zombies Z11 a Z16.
  4. Empieza la partida.
  5. Bea recoge "axe".
  6. Bea intenta empuñar "axe".
  7. Bea mata 6 zombies, de Z11 a Z16, con "axe", que causa 3 heridas, y recoge otra igual cuando se gasta.

Se comprobó: el nivel de Bea, con 6 de experiencia
Se esperaba: Azul
Se obtuvo: Amarillo"#
    );
}

#[test]
fn a_random_game_is_cut_down_to_the_moves_that_matter_and_is_the_same_on_every_run() {
    TheDeadAttack.switch_on();
    let failure = found_by("z2_4");
    assert_eq!(failure, found_by("z2_4"));
    let text = failure.to_string();
    assert!(
        text.contains(".)\n\nChecked") && !text.contains("10. "),
        "{text}"
    );
}

#[rstest]
#[case(
    SurvivorsJoinLate,
    "z1_3",
    "A survivor named Bea tries to join.",
    "Intenta unirse un sobreviviente con el nombre Bea."
)]
#[case(
    ZombiesJoinLate,
    "z1_4",
    "A zombie named Z2 tries to join.",
    "Intenta unirse un zombie con el nombre Z2."
)]
#[case(
    AStrangerBites,
    "z1_8",
    "(Z0 is not in the game.)",
    "(Z0 no está en la partida)."
)]
#[case(ZombiesTakeSix, "z1_10", "Z2 is dealt 1 wound.", "Z2 recibe 1 herida.")]
#[case(
    CarriesSix,
    "z2_1",
    r#"Ana picks up "spoon"."#,
    r#"Ana recoge "spoon"."#
)]
#[case(
    ZombiesDieAtExactlyFive,
    "z2_4",
    r#"Ana attacks Z2 with "axe", which deals 3 wounds."#,
    r#"Ana ataca a Z2 con "axe", que causa 3 heridas."#
)]
#[case(
    AttacksWithAnything,
    "z2_4",
    r#"(Ana does not have "axe" in hand.)"#,
    r#"(Ana no tiene "axe" en la mano)."#
)]
#[case(
    DiscardsTheWrongPiece,
    "z2_8",
    r#"Ana discards "axe" to pick up "spoon"."#,
    r#"Ana descarta "axe" para recoger "spoon"."#
)]
#[case(
    RefusedPickUpIsRecorded,
    "z4_3",
    "(The game refuses.)",
    "(La partida lo rechaza)."
)]
fn a_failure_ends_with_the_move_that_went_wrong(
    #[case] fault: Fault,
    #[case] rule: &str,
    #[case] english: &str,
    #[case] spanish: &str,
) {
    fault.switch_on();
    let failure = found_by(rule);
    assert_last_moves(&failure.explain(English), &[english]);
    assert_last_moves(&failure.explain(Spanish), &[spanish]);
}

#[test]
fn a_remark_is_not_numbered_as_a_move() {
    AStrangerBites.switch_on();
    let failure = found_by("z1_8");
    for (language, remark) in [(English, "(Z0 is not in"), (Spanish, "(Z0 no está en")] {
        let text = failure.explain(language);
        assert!(text.contains(&format!(".\n     {remark}")), "{text}");
    }
}

#[rstest]
#[case(&[], "is now the zombie ", "ahora es el zombie ")]
#[case(&[TurnedKeepTheirNameAndCanBeBitten], "is now a zombie.)", "ahora es un zombie).")]
fn a_failure_says_who_has_turned(
    #[case] habits: &[Habit],
    #[case] english: &str,
    #[case] spanish: &str,
) {
    habits.iter().copied().for_each(Habit::switch_on);
    TurnedZombieCannotBite.switch_on();
    let failure = found_by("z1_8");
    for (language, words) in [(English, english), (Spanish, spanish)] {
        let text = failure.explain(language);
        assert_eq!(text.matches(words).count(), 1, "{text}");
    }
}

#[rstest]
#[case(
    BeginsWithAZombie,
    "z1_2",
    r#"the zombies in play | [] | ["Zero\nExpected: nothing"]"#
)]
#[case(
    GoesOnIfStartedWithoutZombies,
    "z1_5",
    "whether the game is over | yes, unless it refuses to start, and so still lets others join | no"
)]
#[case(
    ZombiesTakeSix,
    "z1_10",
    "whether Z2 is still in play (wounds dealt: 5) | no | yes"
)]
#[case(
    NamesPiecesInCapitals,
    "z2_3",
    r#"what Ana carries, in hand and in reserve | ["rake"] | ["RAKE"]"#
)]
#[case(
    EndIsNotRecorded,
    "z4_8",
    "how many times the history has Ended | 1 | 0"
)]
fn a_failure_says_what_was_checked(
    #[case] fault: Fault,
    #[case] rule: &str,
    #[case] expected: &str,
) {
    fault.switch_on();
    assert_eq!(verdict(&found_by(rule)), expected);
}

#[rstest]
#[case(&[], "how many pieces `pieces()` declares | from 1 to 100 | 0")]
#[case(&[("axe", 1); 101], "how many pieces `pieces()` declares | from 1 to 100 | 101")]
#[case(
    &[("axe", 1), ("rake", 2), ("axe", 3)],
    r#"the pieces that `pieces()` declares | each name once | "axe" twice"#
)]
#[case(&[("towel", 0)], "the pieces that `pieces()` declares | at least one that wounds | none")]
fn pieces_out_of_bounds_are_told_once_and_without_moves(
    #[case] pieces: &[(&'static str, u32)],
    #[case] expected: &str,
) {
    declare_pieces(pieces);
    let mut failures = failures(&all_checks()[10..]);
    assert_eq!(failures.len(), 35);
    failures.retain(|it| !it.is_told_elsewhere());
    let told: Vec<_> = failures.iter().map(|it| (it.rule(), verdict(it))).collect();
    assert_eq!(told, [("z2_3", expected.to_owned())]);
    assert!(!failures[0].to_string().contains("Moves"));
}

#[test]
fn two_pieces_that_deal_the_same_break_only_their_own_rule() {
    declare_pieces(&[("axe", 2), ("spoon", 1), ("rake", 2)]);
    let [failure] = &failures(&all_checks()[12..15])[..] else {
        panic!("one check should fail")
    };
    assert_eq!(failure.rule(), "z2_5");
    assert!(verdict(failure).ends_with(r#"2 for both "axe" and "rake""#));
}

#[rstest]
#[case(RefusalIsLeftToDo, "not yet implemented: say no")]
#[case(RefusalIsUnimplemented, "not implemented")]
fn work_left_to_do_is_not_taken_for_a_refusal(
    #[case] fault: Fault,
    #[case] message: &str,
    #[values("z1_3", "z1_8", "z2_2")] rule: &str,
) {
    fault.switch_on();
    let text = found_by(rule).to_string();
    assert!(
        text.contains(&format!("Got: a panic: {message:?}")),
        "{text}"
    );
    assert_eq!(
        text.lines().nth(1),
        Some("It cannot be checked yet: something is left to do.")
    );
}
