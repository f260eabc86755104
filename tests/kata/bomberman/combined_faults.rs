//! Mistakes that show only where rules meet, or at the edge, are caught and told in a few moves.

use rstest::rstest;

use super::assert_caught;
use super::numbers::declare_numbers;
use super::solution_b::Choice::{self, *};
use super::solution_b::Fault::{self, *};
use super::solution_b::SolutionB;

#[rstest]
#[case(CannotReachTheLastColumn, "b1_1", "b1_1")]
#[case(BumpingTwiceGetsThrough, "b1_2", "b1_2")]
#[case(WalkingRevivesHim, "b1_3", "b1_3")]
#[case(DeadHeWalks, "b1_3", "b1_3")]
#[case(MelamineIsNoObstacle, "b2_1", "b1_2")]
#[case(BrokenWallStillBlocks, "b2_1", "b1_1")]
#[case(DeadEnemyStillKills, "b2_1", "b1_1")]
#[case(BumpingRestartsTheFuse, "b2_1", "b2_1")]
#[case(ExplodedBombStays, "b2_1", "b2_1")]
#[case(EnemiesShieldWalls, "b2_1", "b2_1")]
#[case(SteelStopsTheOtherArms, "b2_1", "b2_1")]
#[case(DeadHeDrops, "b2_1", "b2_1")]
#[case(BlastWrapsIntoTheNextRow, "b2_1", "b2_1")]
#[case(BlastPanicsPastTheEdge, "b2_1", "b2_1")]
#[case(BlastSkipsTheTopRow, "b2_1", "b2_1")]
#[case(BlastEndsAtTheFirstEdge, "b2_1", "b2_1")]
#[case(BlastMissesACorner, "b2_1", "b2_1")]
#[case(BlastIsARing, "b2_1", "b2_1")]
#[case(CornersSpareEnemies, "b2_2", "b2_2")]
#[case(BossesAreHarmless, "b3_1", "b1_3")]
#[case(BossesStopTheBlast, "b3_1", "b2_2")]
#[case(PowerMakesHimSafe, "b3_1", "b1_3")]
#[case(ThrownBombSparesEnemies, "b3_1", "b3_1")]
#[case(ThrownBombBreaksSteel, "b3_1", "b3_1")]
#[case(ThrownBombPierces, "b3_1", "b3_1")]
#[case(ThrownBombCrushesSteel, "b3_1", "b3_1")]
#[case(BlastSkipsItsCentre, "b3_1", "b3_1")]
#[case(DroppedBombTakesTheThrowFuse, "b3_1", "b3_1")]
#[case(ThrownBombIsNeverReturned, "b3_1", "b3_1")]
#[case(LaterThrowsAreEarly, "b3_1", "b3_1")]
#[case(ThrowsFromTheStart, "b3_1", "b3_1")]
#[case(DeadHeThrows, "b3_1", "b3_1")]
#[case(SecondBagulaaTakesThePower, "b3_1", "b3_1")]
#[case(PowerShieldsAndStays, "b3_1", "b3_1")]
#[case(PowerPutsOutTheBombs, "b3_1", "b2_1")]
#[case(EnemyInTheBlastWipesThePower, "b3_1", "b3_1")]
#[case(ThrownBombIsACross, "b3_1", "b3_1")]
#[case(NoThrowOntoTheEdge, "b3_1", "b3_1")]
#[case(DeadHeJumps, "b4_1", "b1_3")]
#[case(ThrownBombMakesAnyEnemyJr, "b4_1", "b4_1")]
#[case(CannotLandOnRubble, "b4_1", "b4_1")]
#[case(ThrownBombWinsNoPower, "b4_1", "b4_1")]
#[case(BagulaaGivesTheJump, "b4_1", "b4_1")]
#[case(BagulaaIsWastedAfterJr, "b4_1", "b3_1")]
#[case(JrGivesTheThrow, "b4_1", "b3_1")]
#[case(JumpBreaksMelamine, "b4_1", "b4_1")]
#[case(JumpBreaksSteel, "b4_1", "b4_1")]
#[case(JumpOntoAnEnemyIsSafe, "b4_1", "b1_3")]
#[case(JumpOntoABossIsSafe, "b4_1", "b1_3")]
#[case(JumpOverMelamineIsSafe, "b4_1", "b1_3")]
#[case(OneBlastWinsOnePower, "b4_1", "b4_1")]
#[case(NoJumpWithABombLive, "b4_1", "b4_1")]
#[case(NoJumpOntoTheEdge, "b4_1", "b4_1")]
#[case(UnitsStopsAThrownBlast, "b5_1", "b3_1")]
#[case(UnitsJumpsOnlySideways, "b5_1", "b5_1")]
#[case(UnitsIsWastedAfterBagulaa, "b5_1", "b5_1")]
#[case(VolleyIsLate, "b5_1", "b5_1")]
#[case(UnitsThrowsTwoOnlySideways, "b5_1", "b5_1")]
#[case(UnitsIsWasted, "b5_1", "b5_1")]
#[case(BlastSetsOffEveryBomb, "b6_1", "b6_1")]
#[case(OneExplosionATick, "b6_1", "b5_1")] // Two bombs thrown together show it first.
#[case(OneExplosionATickAndTheRestLost, "b6_1", "b6_1")]
#[case(BombsExplodeInOrder, "b6_1", "b6_1")]
#[case(BlastPutsOutOtherBombs, "b6_1", "b6_1")]
#[case(ThirdBombOustsTheFirst, "b6_1", "b6_1")]
#[case(FirstOfThreeSparesEnemies, "b6_1", "b6_1")]
#[case(DroppingAgainRestartsTheFuse, "b6_1", "b6_1")]
#[case(ThrowUpOrDownBarsADrop, "b6_1", "b6_1")]
#[case(ThrowingRestartsTheFuse, "b6_1", "b6_1")]
#[case(DroppingRestartsTheThrowFuse, "b6_1", "b6_1")]
fn a_fault_is_caught(#[case] fault: Fault, #[case] checked: &str, #[case] broken: &str) {
    fault.switch_on();
    assert_caught::<SolutionB>(checked, broken);
}

#[rstest]
#[case([3, 2, 2], &[Immune], ThrownBombSparesEnemies, "b3_1")]
#[case([3, 2, 2], &[Immune], DroppedBombTakesTheThrowFuse, "b3_1")]
#[case([3, 2, 2], &[Immune], DeadHeThrows, "b3_1")]
#[case([6, 4, 10], &[DropsInPlaceOfThrowing, DeathClearsTheBoard], UnitsIsWasted, "b5_1")]
#[case([7, 5, 2], &[MovesAreFree], OneExplosionATickAndTheRestLost, "b6_1")]
#[case([9, 4, 9], &[MovesAreFree], ThrowUpOrDownBarsADrop, "b6_1")]
#[case([7, 5, 4], &[OneBombOfEachKind], ThrowingRestartsTheFuse, "b6_1")]
#[case([7, 5, 4], &[OneBombOfEachKind], DroppingRestartsTheThrowFuse, "b6_1")]
#[case([5, 4, 3], &[], BlastPutsOutOtherBombs, "b6_1")]
#[case([7, 4, 5], &[UnitsThrowsInTurn], OneExplosionATick, "b6_1")]
fn a_fault_is_caught_in_another_design(
    #[case] numbers: [u32; 3],
    #[case] choices: &[Choice],
    #[case] fault: Fault,
    #[case] rule: &str,
) {
    declare_numbers(numbers);
    for choice in choices {
        choice.switch_on();
    }
    fault.switch_on();
    assert_caught::<SolutionB>(rule, rule);
}

#[rstest]
fn a_thrown_bomb_that_waits_behind_a_dropped_one_is_caught(
    #[values(6, 7, 8, 12, 30)] fuse: u32,
    #[values(MovesAreFree, DeathClearsTheBoard)] choice: Choice,
) {
    declare_numbers([fuse, 4, 5]);
    choice.switch_on();
    BombsExplodeInOrder.switch_on();
    assert_caught::<SolutionB>("b6_1", "b6_1");
}
