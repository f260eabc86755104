//! Faults that show only where rules meet are found by the random games, and told in a few moves.

use std::env;
use std::process::Command;

use kata_games::kata::Language::Spanish;
use rstest::rstest;

use super::switches::Fault::{self, *};
use super::switches::Habit::{self, *};
use super::{SECRETS, all_checks};
use crate::{assert_caught, assert_last_moves, failure_of, verdict};

#[rstest]
#[case(
    SidesShareNames,
    "z1_6",
    r#"the names on both sides | each name once | "Z2" twice"#
)]
#[case(
    RefusedNameEvictsItsOwner,
    "z1_6",
    r#"the living survivors | ["Ana"] | []"#
)]
#[case(
    TurnedZombiesShareAName,
    "z1_6",
    r#"the names on both sides | each name once | "Somebody" twice"#
)]
#[case(
    JoiningReopensAtTheEnd,
    "z1_4",
    "whether the last move was accepted | no | yes"
)]
#[case(TurnedZombiesDoNotCount, "z1_5", "whether the game is over | no | yes")]
#[case(KilledZombieBites, "z1_8", "Bea's wounds | 0 | 1")]
#[case(TurnedZombieCannotBite, "z1_8", "Bea's wounds | 1 | 0")]
#[case(TurningHealsTheOthers, "z1_9", "Bea's wounds | 1 | 0")]
#[case(BiteHealsTheBiter, "z1_8", "Z1's wounds | 1 | 0")]
#[case(TheDeadPickUp, "z2_1", "whether the last move was accepted | no | yes")]
#[case(RefusedPickUpDropsAPiece, "z2_1", r#"what Ana carries, in hand and in reserve | ["axe", "axe", "axe", "spoon", "spoon"] | ["axe", "axe", "axe", "spoon"]"#)]
#[case(
    TakingInHandConjuresAPiece,
    "z2_2",
    r#"what Bea carries, in hand and in reserve | [] | ["axe"]"#
)]
#[case(
    ExchangeFillsAThirdHand,
    "z2_2",
    "how many pieces Ana has in hand | from 0 to 2 | 3"
)]
#[case(FirstPieceInHandDeals, "z2_4", "The late Bea's wounds | 4 | 3")]
#[case(TheDeadAttack, "z2_4", "Z4's wounds | 0 | 1")]
#[case(
    UsingAPieceUpLosesItsTwins,
    "z2_4",
    r#"what Eva carries, in hand and in reserve | ["spoon", "spoon"] or ["spoon"] | []"#
)]
#[case(AttackNeverEndsTheGame, "z2_4", "whether the game is over | yes | no")]
#[case(
    WoundEmptiesAnothersHands,
    "z2_7",
    r#"what Anabel has in hand | ["spoon"] | []"#
)]
#[case(
    UncarriedExchangeAddsAPiece,
    "z2_8",
    "how many pieces Ana carries | at most 5 | 6"
)]
#[case(
    ExchangeWithRoomKeepsTheOld,
    "z2_8",
    r#"what Eva carries, in hand and in reserve | ["axe"] | ["axe", "axe"]"#
)]
#[case(LevelUpHeals, "z3_1", "Eva's wounds | 1 | 0")]
#[case(WoundCostsALevel, "z3_3", "Eva's level | Yellow | Blue")]
#[case(TurnedZombieIsWorthNothing, "z3_5", "Bea's experience | 1 | 0")]
#[case(
    GameLevelIgnoresTheWounded,
    "z3_12",
    "the game's level | Yellow | Blue"
)]
#[case(
    DeathErasesEarlierWounds,
    "z4_1",
    r#"how many times the history has Wounded { survivor: "Eva" } | 1 | 0"#
)]
#[case(
    DeathRestampsTheStart,
    "z4_2",
    r#"the first entry | Started { time: "noon" } | Started { time: "dusk" }"#
)]
#[case(
    TakingInHandIsRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Anabel", piece: "axe" } | 0 | 1"#
)]
#[case(
    RefusedBiteIsRecorded,
    "z4_4",
    r#"how many times the history has Wounded { survivor: "Bea" } | 0 | 1"#
)]
#[case(
    ZombieDeathIsRecordedAsASurvivors,
    "z4_5",
    r#"how many times the history has Died { survivor: "Z1" } | 0 | 1"#
)]
#[case(
    WoundedLevelUpIsNotRecorded,
    "z4_6",
    r#"how many times the history has LevelledUp { survivor: "Anabel" } | 1 | 0"#
)]
#[case(
    LevelRegainedIsNotRecorded,
    "z4_7",
    "how many times the history has GameLevelChanged | 4 | 3"
)]
#[case(
    MoveAfterAWinEndsItAgain,
    "z4_8",
    "how many times the history has Ended | 0 | 1"
)]
#[case(AWoundCostsAnAction, "z5_1", "how many actions Eva has a turn | 3 | 2")]
#[case(
    RedHasTwoSkills,
    "z5_2",
    "how many skills Bea's tree has at Yellow, Orange and Red | [1, 2, 3] | [1, 2, 2]"
)]
#[case(AWoundChangesTheTree, "z5_2", r#"Eva's skill tree | [[ExtraAction], [Hoard, Other("stealth")], [Other("aim"), Other("grit"), Other("speed")]] | [[ExtraAction], [Hoard, Other("stealth")], [Other("grit"), Other("scar"), Other("speed")]]"#)]
#[case(RedUnlocksAnOrangeSkill, "z5_3", r#"Bea's skills, at 43 experience | [1 of Yellow's [ExtraAction], 1 of Orange's [Hoard, Other("stealth")], 1 of Red's [Other("aim"), Other("grit"), Other("speed")]] | [ExtraAction, Hoard, Other("stealth")]"#)]
#[case(TheWoundedUnlockNothing, "z5_3", r#"Bea's skills, at 19 experience | [1 of Yellow's [ExtraAction], 1 of Orange's [Hoard, Other("stealth")], 0 of Red's [Other("aim"), Other("grit"), Other("speed")]] | [ExtraAction]"#)]
#[case(
    YellowSkillIsAnother,
    "z5_4",
    r#"the Yellow skill of Bea's tree | [ExtraAction] | [Other("luck")]"#
)]
#[case(NoFourthAction, "z5_4", "how many actions Bea has a turn | 4 | 3")]
#[case(
    NobodyCanHoard,
    "z5_5",
    "the skill trees of Ana, Bea and Eva | Hoard in one of them, so that it can be checked | Hoard in none"
)]
#[case(HoardDoesNothing, "z5_5", "how many pieces Bea carries | 6 | 5")]
#[case(AWoundUndoesHoard, "z5_5", "how many pieces Bea carries | 5 | 4")]
#[case(YellowUnlocksAgain, "z5_6", r#"Bea's skills, at 50 experience | [1 of Yellow's [ExtraAction], 1 of Orange's [Hoard, Other("stealth")], 1 of Red's [Other("aim"), Other("grit"), Other("speed")]] | [ExtraAction, ExtraAction, Hoard, Other("speed")]"#)]
#[case(OrangeUnlocksTheSameAgain, "z5_6", r#"Bea's skills, at 62 experience | [1 of Yellow's [ExtraAction], 2 of Orange's [Hoard, Other("stealth")], 1 of Red's [Other("aim"), Other("grit"), Other("speed")]] | [ExtraAction, Hoard, Hoard, Other("speed")]"#)]
#[case(ANewSkillReplacesAnOldOne, "z5_6", r#"Bea's skills, at 62 experience | [1 of Yellow's [ExtraAction], 2 of Orange's [Hoard, Other("stealth")], 1 of Red's [Other("aim"), Other("grit"), Other("speed")]] | [Hoard, Other("speed"), Other("stealth")]"#)]
#[case(LateSkillsAreNotRecorded, "z5_7", r#"how many times the history has SkillUnlocked { survivor: "Bea", skill: Other("stealth") } | 1 | 0"#)]
#[case(ExperienceStopsAtFifty, "z3_5", "Ana's experience | 100 | 50")]
#[case(
    HistoryKeepsTheLatest,
    "z4_1",
    r#"how many times the history has Acquired { survivor: "Ana", piece: "rake" } | 1 | 0"#
)]
#[case(ExactKillCanBeRepeated, "z3_5", "Bea's experience | 0 | 1")]
#[case(AnothersHandWillDo, "z2_4", "Z1's wounds | 0 | 3")]
#[case(
    GameLevelFallsToTheFirst,
    "z3_12",
    "the game's level | Orange | Yellow"
)]
#[case(
    FallOfTwoLevelsIsRecordedTwice,
    "z4_7",
    "how many times the history has GameLevelChanged | 5 | 6"
)]
#[case(
    LaterSkillsAreRecordedAsLevelUps,
    "z5_6",
    r#"how many times the history has LevelledUp { survivor: "Ana" } | 3 | 4"#
)]
#[case(
    AWoundShedsWhatHoardHolds,
    "z5_5",
    "how many pieces Bea carries | 5 | 4"
)]
#[case(FourthSurvivorBeginsWounded, "z1_7", "Anabel's wounds | 0 | 1")]
#[case(OnlyTheFirstToDieTurns, "z1_9", r#"the zombies in play | ["The late Ana", "Z3", "Z4"] and one more | ["The late Ana", "Z3", "Z4"]"#)]
#[case(
    TheDeadTurnAgain,
    "z1_9",
    r#"the zombies in play | ["Z1", "Z2"] | ["", "Z1", "Z2"]"#
)]
#[case(
    PickUpAfterAnAttackIsRefused,
    "z2_1",
    "whether the last move was accepted | yes | no"
)]
#[case(FourPiecesLoseOneIfArmed, "z2_7", r#"what Eva carries, in hand and in reserve | ["axe", "axe", "axe", "axe"] | ["axe", "axe", "axe"]"#)]
#[case(
    VeteransCannotExchange,
    "z3_1",
    r#"what Ana carries, in hand and in reserve | ["spoon"] | ["axe"]"#
)]
#[case(
    VeteransCannotExchange,
    "z5_5",
    r#"what Anabel carries, in hand and in reserve | ["axe"] | ["rake"]"#
)]
#[case(
    RefusalOfTheWoundedIsRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Eva", piece: "axe" } | 3 | 4"#
)]
#[case(
    PickUpOfTheWoundedIsNotRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Leo", piece: "spoon" } | 1 | 0"#
)]
#[case(
    RefusedExchangeIsRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Anabel", piece: "axe" } | 0 | 1"#
)]
fn a_fault_is_caught(#[case] fault: Fault, #[case] rule: &str, #[case] expected: &str) {
    fault.switch_on();
    assert_caught(&all_checks(), rule, expected, SECRETS);
}

#[rstest]
#[case(&[DrawsFromTheReserveAndKeepsPieces], TakingInHandConjuresAPiece, "z2_4", "Z2's wounds | 0 | 2")]
#[case(&[AcceptsAndDropsWhatItCannotKeep], PickUpAfterAnAttackIsRefused, "z2_1", r#"what Eva carries, in hand and in reserve | ["spoon"] | []"#)]
#[case(&[AcceptsAndDropsWhatItCannotKeep], RefusedPickUpDropsAPiece, "z2_1", r#"what Ana carries, in hand and in reserve | ["axe", "axe", "axe", "spoon", "spoon"] or ["axe", "axe", "spoon", "spoon", "spoon"] | ["axe", "axe", "axe", "spoon"]"#)]
#[case(&[StopsOnceOver, RefusesByPanicking], MoveAfterAWinEndsItAgain, "z4_8", "how many times the history has Ended | 0 | 1")]
fn an_honest_habit_hides_no_fault(
    #[case] habits: &[Habit],
    #[case] fault: Fault,
    #[case] rule: &str,
    #[case] expected: &str,
) {
    habits.iter().copied().for_each(Habit::switch_on);
    fault.switch_on();
    assert_caught(&all_checks(), rule, expected, SECRETS);
}

#[rstest]
#[case(WoundingTheTurnedPanics, "z1_10")]
#[case(WoundingTheTurnedPanics, "z2_4")]
#[case::exchange(ExchangeOfTheWoundedPanics, "z2_8")]
#[case(PickUpOfTheWoundedPanics, "z2_1")]
fn a_panic_at_a_move_that_must_be_accepted_is_no_refusal(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    let failure = failure_of(&all_checks(), rule);
    assert_eq!(
        verdict(&failure),
        r#"your adapter | an answer | a panic: "oops""#
    );
}

/// The panic hook belongs to the process, so this runs a test from above in a process of its own.
#[test]
fn of_all_the_panics_in_a_search_only_the_last_is_printed() {
    let run = Command::new(env::current_exe().unwrap())
        .args(["is_no_refusal::case_3_exchange", "--nocapture"])
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&run.stderr);
    assert_eq!(printed.matches("panicked at").count(), 1, "{printed}");
}

#[test]
fn a_random_game_is_cut_down_to_the_moves_that_matter() {
    TheDeadAttack.switch_on();
    let failure = failure_of(&all_checks(), "z2_4");
    assert_eq!(failure, failure_of(&all_checks(), "z2_4"));
    assert_eq!(
        failure.explain(Spanish),
        r#"Regla z2_4: Un sobreviviente ataca a un zombie con una pieza que tiene en la mano.

Jugadas:
  1. Partida nueva.
  2. Bea se une como sobreviviente.
  3. Z4 se une como zombie.
  4. Empieza la partida.
  5. Z4 ataca a Bea.
  6. Z4 ataca a Bea.
  7. Bea intenta atacar a Z4 con "rake".
  8. (Bea ya murió).

Se comprobó: las heridas de Z4
Se esperaba: 0
Se obtuvo: 1"#
    );
}

#[test]
fn an_exchange_that_need_not_be_one_is_cut_down_to_a_pick_up() {
    UncarriedExchangeAddsAPiece.switch_on();
    assert_last_moves(
        &failure_of(&all_checks(), "z2_8").to_string(),
        &[
            r#"Ana tries to pick up "axe"."#,
            r#"Ana tries to pick up "spoon"."#,
            r#"Ana tries to discard "rake" to pick up "axe"."#,
        ],
    );
}

#[test]
fn an_earlier_rule_that_breaks_only_under_a_later_one_is_named_below_it() {
    AttackNeverEndsTheGame.switch_on();
    let checks = all_checks();
    assert_eq!(checks[4].run(), Ok(()));
    assert!(failure_of(&checks, "z2_4").to_string().starts_with(
        "Rule z2_4: A survivor attacks a zombie with a piece that is in hand.\n\
         Rule z1_5: The game ends the moment either side has nobody left.\n\nMoves:"
    ));
}
