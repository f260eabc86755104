//! Each wrong solution is caught, under the rule that it breaks.

use kata_games::kata::{Failure, Gate, Language};
use rstest::rstest;

use super::switches::Fault::{self, *};
use super::switches::Habit::{self, *};
use super::{all_checks, found_by};
use crate::verdict;

#[rstest]
#[case(HoldsOneSurvivor, "z1_1")]
#[case(HoldsSixSurvivors, "z1_1")]
#[case(BeginsWithAZombie, "z1_2")]
#[case(LateSurvivorIsToldYes, "z1_3")]
#[case(SurvivorsJoinLate, "z1_3")]
#[case(JoiningReopensAtTheEnd, "z1_4")]
#[case(ZombiesJoinLate, "z1_4")]
#[case(GoesOnIfStartedWithoutSurvivors, "z1_5")]
#[case(GoesOnIfStartedWithoutZombies, "z1_5")]
#[case(GoesOnWithNobody, "z1_5")]
#[case(GoesOnWithoutSurvivors, "z1_5")]
#[case(GoesOnWithoutZombies, "z1_5")]
#[case(TurnedZombiesDoNotCount, "z1_5")]
#[case(DuplicateReplacesTheFirst, "z1_6")]
#[case(RefusedNameEvictsItsOwner, "z1_6")]
#[case(SidesShareNames, "z1_6")]
#[case(SurvivorsShareNames, "z1_6")]
#[case(TurnedZombiesShareAName, "z1_6")]
#[case(ZombiesShareNames, "z1_6")]
#[case(FourthSurvivorBeginsWounded, "z1_7")]
#[case(SurvivorsBeginWounded, "z1_7")]
#[case(ZombiesBeginWounded, "z1_7")]
#[case(AStrangerBites, "z1_8")]
#[case(BiteDoesNothing, "z1_8")]
#[case(BiteHealsTheBiter, "z1_8")]
#[case(KilledZombieBites, "z1_8")]
#[case(TurnedZombieCannotBite, "z1_8")]
#[case(NobodyTurns, "z1_9")]
#[case(OnlyTheFirstToDieTurns, "z1_9")]
#[case(SurvivorsTakeThree, "z1_9")]
#[case(TheDeadTurnAgain, "z1_9")]
#[case(TurnedZombieHasOneWound, "z1_9")]
#[case(TurningHealsTheOthers, "z1_9")]
#[case(SaysItDealtNoWounds, "z1_10")]
#[case(ZombiesTakeFour, "z1_10")]
#[case(ZombiesTakeSix, "z1_10")]
#[case(CarriesSix, "z2_1")]
#[case(RefusedPickUpDropsAPiece, "z2_1")]
#[case(TheDeadPickUp, "z2_1")]
#[case(ExchangeFillsAThirdHand, "z2_2")]
#[case(HasThreeHands, "z2_2")]
#[case(TakingInHandConjuresAPiece, "z2_2")]
#[case(APieceIsMissing, "z2_3")]
#[case(NamesPiecesInCapitals, "z2_3")]
#[case(AnothersHandWillDo, "z2_4")]
#[case(AttacksWithAnything, "z2_4")]
#[case(FirstPieceInHandDeals, "z2_4")]
#[case(ReservePieceAttacks, "z2_4")]
#[case(TheDeadAttack, "z2_4")]
#[case(UsingAPieceUpLosesItsTwins, "z2_4")]
#[case(EveryPieceDealsOne, "z2_5")]
#[case(WoundCostsNothing, "z2_6")]
#[case(WoundCostsTwoPlaces, "z2_6")]
#[case(FourPiecesLoseOne, "z2_7")]
#[case(FourPiecesLoseOneIfArmed, "z2_7")]
#[case(WoundDiscardsNothing, "z2_7")]
#[case(WoundEmptiesAnothersHands, "z2_7")]
#[case(DiscardsTheWrongPiece, "z2_8")]
#[case(ExchangeWithRoomKeepsTheOld, "z2_8")]
#[case(ExchangesOnlyWithFivePieces, "z2_8")]
#[case(UncarriedExchangeAddsAPiece, "z2_8")]
#[case(ExperienceDoesNotAddUp, "z3_1")]
#[case(LevelUpHeals, "z3_1")]
#[case(OneSurvivorOverwritesTheOthers, "z3_1")]
#[case(ExperienceStartsAtOne, "z3_2")]
#[case(WoundCostsALevel, "z3_3")]
#[case(StartsAtYellow, "z3_4")]
#[case(DeadZombieGivesExperience, "z3_5")]
#[case(EveryHitGivesExperience, "z3_5")]
#[case(ExactKillCanBeRepeated, "z3_5")]
#[case(ExperienceStopsAtFifty, "z3_5")]
#[case(KillIsWorthTwo, "z3_5")]
#[case(TurnedZombieIsWorthNothing, "z3_5")]
#[case(LevelsComeOneEarly, "z3_7")]
#[case(RedWrapsToBlue, "z3_9")]
#[case(GameLevelAddsEveryoneUp, "z3_12")]
#[case(GameLevelFallsToTheFirst, "z3_12")]
#[case(GameLevelIgnoresTheWounded, "z3_12")]
#[case(GameLevelNeverFalls, "z3_12")]
#[case(GameLevelNeverRises, "z3_12")]
#[case(DeathErasesEarlierWounds, "z4_1")]
#[case(GamesShareOneHistory, "z4_1")]
#[case(HistoryDiesWithItsSurvivor, "z4_1")]
#[case(HistoryKeepsTheLatest, "z4_1")]
#[case(DeathRestampsTheStart, "z4_2")]
#[case(HistoryIsEmpty, "z4_2")]
#[case(HistoryIsEmptyUntilAWound, "z4_2")]
#[case(StartHasNoTime, "z4_2")]
#[case(StartIsNotRecorded, "z4_2")]
#[case(ExchangeIsNotRecorded, "z4_3")]
#[case(PickUpOfTheWoundedIsNotRecorded, "z4_3")]
#[case(RefusalOfTheWoundedIsRecorded, "z4_3")]
#[case(RefusedExchangeIsRecorded, "z4_3")]
#[case(RefusedPickUpIsRecorded, "z4_3")]
#[case(TakingInHandIsRecorded, "z4_3")]
#[case(FatalWoundIsNotRecorded, "z4_4")]
#[case(RefusedBiteIsRecorded, "z4_4")]
#[case(DeathIsNotRecorded, "z4_5")]
#[case(TheDeadDieAgain, "z4_5")]
#[case(ZombieDeathIsRecordedAsASurvivors, "z4_5")]
#[case(LevelUpIsRecordedTwice, "z4_6")]
#[case(WoundedLevelUpIsNotRecorded, "z4_6")]
#[case(EveryLevelUpChangesTheGame, "z4_7")]
#[case(FallOfLevelIsNotRecorded, "z4_7")]
#[case(FallOfTwoLevelsIsRecordedTwice, "z4_7")]
#[case(LevelRegainedIsNotRecorded, "z4_7")]
#[case(EndIsNotRecorded, "z4_8")]
#[case(EndIsRecordedAtEachDeath, "z4_8")]
#[case(MoveAfterAWinEndsItAgain, "z4_8")]
#[case(AWoundCostsAnAction, "z5_1")]
#[case(AWoundChangesTheTree, "z5_2")]
#[case(RedHasTwoSkills, "z5_2")]
#[case(RedUnlocksAnOrangeSkill, "z5_3")]
#[case(TheWoundedUnlockNothing, "z5_3")]
#[case(NoFourthAction, "z5_4")]
#[case(YellowSkillIsAnother, "z5_4")]
#[case(AWoundShedsWhatHoardHolds, "z5_5")]
#[case(AWoundUndoesHoard, "z5_5")]
#[case(HoardDoesNothing, "z5_5")]
#[case(NobodyCanHoard, "z5_5")]
#[case(ANewSkillReplacesAnOldOne, "z5_6")]
#[case(OrangeUnlocksTheSameAgain, "z5_6")]
#[case(YellowUnlocksAgain, "z5_6")]
#[case(LateSkillsAreNotRecorded, "z5_7")]
fn a_fault_is_caught_by_the_games_of_its_rule(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    let failure = found_by(rule);
    assert_eq!(failure.rule(), rule, "{failure}");
    assert!(!verdict(&failure).contains("panic"), "{failure}");
}

#[rstest]
#[case(AttackNeverEndsTheGame, "z2_4", "z1_5")]
#[case(ZombiesDieAtExactlyFive, "z2_4", "z1_10")]
#[case(PickUpAfterAnAttackIsRefused, "z2_4", "z2_3")]
#[case(VeteransCannotExchange, "z3_1", "z2_8")]
#[case(LaterSkillsAreRecordedAsLevelUps, "z5_6", "z4_6")]
fn a_fault_that_only_later_games_meet_is_told_under_its_own_rule(
    #[case] fault: Fault,
    #[case] later: &str,
    #[case] rule: &str,
) {
    fault.switch_on();
    assert_eq!(found_by(later).rule(), rule);
}

#[rstest]
#[case(&[DrawsFromTheReserveAndKeepsPieces], TakingInHandConjuresAPiece, "z2_2")]
#[case(&[AcceptsAndDropsWhatItCannotKeep], RefusedPickUpDropsAPiece, "z2_1")]
#[case(&[AcceptsAndDropsWhatItCannotKeep], APieceIsMissing, "z2_3")]
#[case(&[StopsOnceOver, RefusesByPanicking], MoveAfterAWinEndsItAgain, "z4_8")]
#[case(&[ExchangesOnlyAtFullLoad], DiscardsTheWrongPiece, "z2_8")]
#[case(&[UnlocksHoardLast], HoardDoesNothing, "z5_5")]
fn an_honest_habit_hides_no_fault(
    #[case] habits: &[Habit],
    #[case] fault: Fault,
    #[case] rule: &str,
) {
    habits.iter().copied().for_each(Habit::switch_on);
    fault.switch_on();
    assert_eq!(found_by(rule).rule(), rule);
}

#[rstest]
#[case(WoundingTheTurnedPanics, "z1_10")]
#[case(ExchangeOfTheWoundedPanics, "z2_8")]
#[case(PickUpOfTheWoundedPanics, "z2_1")]
fn a_panic_at_a_move_that_must_be_accepted_is_no_refusal(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    let failure = found_by(rule);
    assert_eq!(failure.rule(), rule);
    assert!(
        verdict(&failure)
            .starts_with("your game and its adapter | an answer | a panic: \"oops\"\nAt: tests")
    );
    let in_spanish = failure.explain(Language::Spanish);
    assert!(in_spanish.contains("\nSe comprobó: el juego y su adaptador\n"));
}

/// Each of these slips shows under several rules, or stands in their way.
#[rstest]
#[case(BiteDoesNothing, "z1_8", 5)]
#[case(ZombiesDieAtExactlyFive, "z1_10", 5)]
#[case(CarriesSix, "z2_1", 2)]
#[case(APieceIsMissing, "z2_3", 2)]
#[case(WoundCostsNothing, "z2_6", 2)]
#[case(EveryPieceDealsOne, "z2_5", 3)]
#[case(PickUpOfTheWoundedPanics, "z2_1", 2)]
fn one_mistake_is_told_once(#[case] fault: Fault, #[case] rule: &str, #[case] iteration: usize) {
    fault.switch_on();
    let mut checks = all_checks();
    checks.retain(|check| crate::step_of(check.rule()) <= iteration);
    let gate = Gate::new(checks.clone());
    let together = checks.iter().map(|check| gate.verdict(check));
    let (lines, in_full): (Vec<_>, Vec<_>) = together
        .filter_map(Result::err)
        .partition(Failure::is_told_elsewhere);
    assert_eq!(
        in_full.iter().map(Failure::rule).collect::<Vec<_>>(),
        [rule]
    );
    assert!(lines.len() > 1 && lines.iter().all(|line| line.rule() == rule));
}

#[rstest]
#[case(BiteDoesNothing, "z1_8")]
#[case(ZombiesDieAtExactlyFive, "z1_10")]
#[case(CarriesSix, "z2_1")]
#[case(RefusalIsLeftToDo, "z1_1")]
fn checks_run_one_by_one_tell_it_once_too(#[case] fault: Fault, #[case] rule: &str) {
    fault.switch_on();
    let mut failures = crate::failures(&all_checks()[..18]);
    failures.retain(|failure| !failure.is_told_elsewhere());
    assert_eq!(
        failures.iter().map(Failure::rule).collect::<Vec<_>>(),
        [rule]
    );
}

#[test]
fn two_mistakes_are_both_told() {
    GoesOnIfStartedWithoutZombies.switch_on();
    HasThreeHands.switch_on();
    let checks = &all_checks()[..18];
    let gate = Gate::new(checks.to_vec());
    let failures = checks.iter().filter_map(|check| gate.verdict(check).err());
    let told = failures
        .filter(|it| !it.is_told_elsewhere())
        .map(|it| it.rule());
    assert_eq!(told.collect::<Vec<_>>(), ["z1_5", "z2_2"]);
}
