//! Each wrong solution is caught by the check of the rule that it breaks.

use rstest::rstest;

use super::switches::Fault::{self, *};
use super::{SECRETS, all_checks};
use crate::assert_caught;

#[rstest]
#[case(
    HoldsOneSurvivor,
    "z1_1",
    r#"the living survivors | ["Ana", "Bea"] | ["Bea"]"#
)]
#[case(
    BeginsWithAZombie,
    "z1_2",
    r#"the zombies in play | [] | ["Zero\nExpected: nothing"]"#
)]
#[case(
    SurvivorsJoinLate,
    "z1_3",
    "whether the last move was accepted | no | yes"
)]
#[case(
    LateSurvivorIsToldYes,
    "z1_3",
    "whether the last move was accepted | no | yes"
)]
#[case(
    ZombiesJoinLate,
    "z1_4",
    "whether the last move was accepted | no | yes"
)]
#[case(GoesOnWithoutSurvivors, "z1_5", "whether the game is over | yes | no")]
#[case(GoesOnWithoutZombies, "z1_5", "whether the game is over | yes | no")]
#[case(DuplicateReplacesTheFirst, "z1_6", r#"the living survivors | three different names, since the game accepted all three | ["Ana", "Bea"]"#)]
#[case(SurvivorsShareNames, "z1_6", r#"the living survivors | three different names, since the game accepted all three | ["Ana", "Ana", "Bea"]"#)]
#[case(ZombiesShareNames, "z1_6", r#"the zombies in play | three different names, since the game accepted all three | ["Z1", "Z1", "Z2"]"#)]
#[case(SurvivorsBeginWounded, "z1_7", "Ana's wounds | 0 | 1")]
#[case(ZombiesBeginWounded, "z1_7", "Z1's wounds | 0 | 1")]
#[case(BiteDoesNothing, "z1_8", "Bea's wounds | 1 | 0")]
#[case(
    SurvivorsTakeThree,
    "z1_9",
    r#"the living survivors | ["Bea"] | ["Ana", "Bea"]"#
)]
#[case(NobodyTurns, "z1_9", "how many zombies are in play | 2 | 1")]
#[case(
    ZombiesTakeFour,
    "z1_10",
    "whether Z2 is still in play (wounds dealt: 4) | yes | no"
)]
#[case(
    ZombiesTakeSix,
    "z1_10",
    "whether Z2 is still in play (wounds dealt: 5) | no | yes"
)]
#[case(
    SaysItDealtNoWounds,
    "z1_10",
    "the wounds that `wound_zombie` says it dealt | at least 1 | 0"
)]
#[case(CarriesSix, "z2_1", "how many pieces Ana carries | 5 | 6")]
#[case(
    HasThreeHands,
    "z2_2",
    "how many pieces Ana has in hand | from 0 to 2 | 3"
)]
#[case(
    APieceIsMissing,
    "z2_3",
    "whether the last move was accepted | yes | no"
)]
#[case(ReservePieceAttacks, "z2_4", "Z2's wounds | 0 | 3")]
#[case(AttacksWithAnything, "z2_4", "Z2's wounds | 0 | 3")]
#[case(EveryPieceDealsOne, "z2_5", "Z2's wounds | 2 | 1")]
#[case(WoundCostsNothing, "z2_6", "how many pieces Ana carries | 4 | 5")]
#[case(WoundCostsTwoPlaces, "z2_6", "how many pieces Ana carries | 4 | 3")]
#[case(FourPiecesLoseOne, "z2_7", r#"what Ana carries, in hand and in reserve | ["axe", "rake", "rake", "spoon"] | ["axe", "rake", "spoon"]"#)]
#[case(WoundDiscardsNothing, "z2_7", r#"what Ana carries, in hand and in reserve | any four of ["axe", "axe", "rake", "rake", "spoon"] | ["axe", "axe", "rake", "rake", "spoon"]"#)]
#[case(DiscardsTheWrongPiece, "z2_8", r#"what Ana carries, in hand and in reserve | ["axe", "rake", "rake", "spoon", "spoon"] | ["axe", "axe", "rake", "spoon", "spoon"]"#)]
#[case(ExperienceDoesNotAddUp, "z3_1", "Ana's experience | more than 1 | 1")]
#[case(OneSurvivorOverwritesTheOthers, "z3_1", "Bea's experience | 0 | 1")]
#[case(OneSurvivorOverwritesTheOthers, "z3_3", "Ana's level | Blue | Yellow")]
#[case(ExperienceStartsAtOne, "z3_2", "Ana's experience | 0 | 1")]
#[case(StartsAtYellow, "z3_4", "Ana's level | Blue | Yellow")]
#[case(StartsAtYellow, "z3_11", "the game's level | Blue | Yellow")]
#[case(KillIsWorthTwo, "z3_5", "Ana's experience | 1 | 2")]
#[case(DeadZombieGivesExperience, "z3_5", "Ana's experience | 2 | 3")]
#[case(EveryHitGivesExperience, "z3_5", "Ana's experience | 1 | 2")]
#[case(
    RedWrapsToBlue,
    "z3_6",
    "the levels that Ana went through | [Blue, Yellow, Orange, Red] | [Blue, Yellow, Orange, Red, Blue]"
)]
#[case(RedWrapsToBlue, "z3_9", "Ana's level | Red | Blue")]
#[case(LevelsComeOneEarly, "z3_7", "Ana's level | Blue | Yellow")]
#[case(LevelsComeOneEarly, "z3_8", "Ana's level | Yellow | Orange")]
#[case(LevelsComeOneEarly, "z3_9", "Ana's level | Orange | Red")]
#[case(GameLevelNeverRises, "z3_10", "the game's level | Yellow | Blue")]
#[case(GameLevelNeverFalls, "z3_12", "the game's level | Yellow | Orange")]
#[case(GameLevelAddsEveryoneUp, "z3_12", "the game's level | Blue | Yellow")]
#[case(
    GamesShareOneHistory,
    "z4_1",
    r#"how many times the history has Acquired { survivor: "Ana", piece: "rake" } | 0 | 1"#
)]
#[case(
    HistoryDiesWithItsSurvivor,
    "z4_1",
    r#"how many times the history has Acquired { survivor: "Ana", piece: "rake" } | 1 | 0"#
)]
#[case(
    HistoryIsEmpty,
    "z4_2",
    "the first entry | Started, with a time | an empty history"
)]
#[case(
    StartIsNotRecorded,
    "z4_2",
    "the first entry | Started, with a time | GameLevelChanged"
)]
#[case(
    StartHasNoTime,
    "z4_2",
    r#"the first entry | Started, with a time | Started { time: " " }"#
)]
#[case(
    RefusedPickUpIsRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Bea", piece: "spoon" } | 1 | 2"#
)]
#[case(
    ExchangeIsNotRecorded,
    "z4_3",
    r#"how many times the history has Acquired { survivor: "Ana", piece: "spoon" } | 2 | 1"#
)]
#[case(
    FatalWoundIsNotRecorded,
    "z4_4",
    r#"how many times the history has Wounded { survivor: "Bea" } | 2 | 1"#
)]
#[case(
    DeathIsNotRecorded,
    "z4_5",
    r#"how many times the history has Died { survivor: "Bea" } | 1 | 0"#
)]
#[case(
    TheDeadDieAgain,
    "z4_5",
    r#"how many times the history has Died { survivor: "Bea" } | 1 | 2"#
)]
#[case(
    TheDeadDieAgain,
    "z4_8",
    "how many times the history has Ended | 1 | 2"
)]
#[case(
    LevelUpIsRecordedTwice,
    "z4_6",
    r#"how many times the history has LevelledUp { survivor: "Bea" } | 1 | 2"#
)]
#[case(
    FallOfLevelIsNotRecorded,
    "z4_7",
    "how many times the history has GameLevelChanged | 4 | 3"
)]
#[case(
    EveryLevelUpChangesTheGame,
    "z4_7",
    "how many times the history has GameLevelChanged | 2 | 3"
)]
#[case(
    EndIsNotRecorded,
    "z4_8",
    "how many times the history has Ended | 1 | 0"
)]
#[case(
    EndIsRecordedAtEachDeath,
    "z4_8",
    "how many times the history has Ended | 0 | 1"
)]
#[case(
    NamesPiecesInCapitals,
    "z2_4",
    r#"what Ana has in hand | "axe", spelt that way | ["AXE"]"#
)]
fn a_fault_is_caught(#[case] fault: Fault, #[case] rule: &str, #[case] expected: &str) {
    fault.switch_on();
    assert_caught(&all_checks(), rule, expected, SECRETS);
}
