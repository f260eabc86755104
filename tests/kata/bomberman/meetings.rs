//! Mistakes that show only where rules meet are caught, and told in a few moves.

use kata_games::kata::Language::{English, Spanish};
use rstest::rstest;

use super::switches::declare_numbers;
use super::third::Slip::{self, *};
use super::third::{Choice, Third};
use super::{SECRETS, checks_of};
use crate::{assert_failure_spoils_nothing, failure_of, verdict};

const WALKS_ON: &str = "where Bomberman is";
const DIES: &str = "whether Bomberman is alive | yes | no";
const LIVES: &str = "whether Bomberman is alive | no | yes";
const FALLS: &str = "| yes | no";
const STANDS: &str = "| no | yes";
const UNDUE: &str = "| yes: no bomb within reach of it should explode at this time | no";
const OVERDUE: &str = "should have exploded and reached it | yes";
const LOST: &str = "at another time or distance | it has not exploded when its time is up";
const POSTHUMOUS: &str = "| yes: the dead do nothing | no";

/// `rules` has the check that fails, and then any earlier rule that its failure quotes.
#[rstest]
#[case(BumpingTwiceGetsThrough, "b1_2", WALKS_ON)]
#[case(WalkingRevivesHim, "b1_3", LIVES)]
#[case(MelamineIsNoObstacle, "b2_1 b1_2", WALKS_ON)]
#[case(BrokenWallStillBlocks, "b2_1 b1_1", WALKS_ON)]
#[case(DeadEnemyStillKills, "b2_1 b1_1", DIES)]
#[case(BumpingRestartsTheFuse, "b2_1", OVERDUE)]
#[case(ExplodedBombStays, "b2_1", UNDUE)]
#[case(EnemiesShieldWalls, "b2_1", OVERDUE)]
#[case(SteelStopsTheOtherArms, "b2_1", OVERDUE)]
#[case(DeadHeDrops, "b2_1", POSTHUMOUS)]
#[case(CornersSpareEnemies, "b2_2", STANDS)]
#[case(BossesAreHarmless, "b3_1 b1_3", LIVES)]
#[case(BossesStopTheBlast, "b3_1 b2_2", OVERDUE)]
#[case(PowerMakesHimSafe, "b3_1 b1_3", LIVES)]
#[case(ThrownBombSparesEnemies, "b3_1", STANDS)]
#[case(ThrownBombBreaksSteel, "b3_1", FALLS)]
#[case(ThrownBombPierces, "b3_1", FALLS)]
#[case(ThrownBombCrushesSteel, "b3_1", FALLS)]
#[case(BlastSkipsItsCentre, "b3_1", STANDS)]
#[case(
    DroppedBombTakesTheThrowFuse,
    "b3_1",
    "that he dropped explodes | 7 | 4"
)]
#[case(ThrownBombIsNeverReturned, "b3_1", OVERDUE)]
#[case(LaterThrowsAreEarly, "b3_1", UNDUE)]
#[case(ThrowsFromTheStart, "b3_1", STANDS)]
#[case(DeadHeThrows, "b3_1", POSTHUMOUS)]
#[case(SecondBagulaaTakesThePower, "b3_1", OVERDUE)]
#[case(PowerShieldsAndStays, "b3_1", STANDS)]
#[case(PowerPutsOutTheBombs, "b3_1 b2_1", OVERDUE)]
#[case(EnemyInTheBlastWipesThePower, "b3_1", OVERDUE)]
#[case(DeadHeJumps, "b4_1 b1_3", WALKS_ON)]
#[case(ThrownBombMakesAnyEnemyJr, "b4_1", "just past the wall | no | yes")]
#[case(CannotLandOnRubble, "b4_1", WALKS_ON)]
#[case(ThrownBombWinsNoPower, "b4_1", "just past the wall | yes | no")]
#[case(BagulaaGivesTheJump, "b4_1", "just past the wall | no | yes")]
#[case(BagulaaIsWastedAfterJr, "b4_1 b3_1", OVERDUE)]
#[case(JrGivesTheThrow, "b4_1 b3_1", UNDUE)]
#[case(JumpBreaksMelamine, "b4_1", UNDUE)]
#[case(JumpOntoAnEnemyIsSafe, "b4_1 b1_3", LIVES)]
#[case(OneBlastWinsOnePower, "b4_1", "just past the wall | yes | no")]
#[case(UnitsJumpsOnlySideways, "b5_1", "just past the wall | yes | no")]
#[case(
    UnitsIsWastedAfterBagulaa,
    "b5_1",
    "only if he has not killed Bagulaa first"
)]
#[case(VolleyIsLate, "b5_1", UNDUE)]
#[case(BlastSetsOffEveryBomb, "b6_1", UNDUE)]
#[case(OneExplosionATick, "b6_1", UNDUE)]
#[case(OneExplosionATickAndTheRestLost, "b6_1", LOST)]
#[case(BombsExplodeInOrder, "b6_1", UNDUE)]
#[case(BlastPutsOutOtherBombs, "b6_1", LOST)]
#[case(ThirdBombOustsTheFirst, "b6_1", OVERDUE)]
#[case(FirstOfThreeSparesEnemies, "b6_1 b2_2", OVERDUE)]
#[case(BumpingRestartsTheFuse, "b6_1 b2_1", OVERDUE)]
#[case(DroppingAgainRestartsTheFuse, "b6_1", OVERDUE)]
#[case(ThrowUpOrDownBarsADrop, "b6_1", OVERDUE)]
#[case(ThrowingRestartsTheFuse, "b6_1", OVERDUE)]
#[case(DroppingRestartsTheThrowFuse, "b6_1", UNDUE)]
fn a_slip_is_caught(#[case] slip: Slip, #[case] rules: &str, #[case] expected: &str) {
    slip.switch_on();
    let failure = failure_of(&checks_of::<Third>(), &rules[..4]);
    let story = failure.to_string();
    let quoted: Vec<_> = story
        .lines()
        .filter_map(|line| line.strip_prefix("Rule ")?.get(..4))
        .collect();
    assert_eq!(quoted.join(" "), rules, "{story}");
    assert!(verdict(&failure).contains(expected), "{story}");
    assert!(!story.contains("\n 20. "), "{story}");
    assert_failure_spoils_nothing(&failure, SECRETS);
}

#[rstest]
#[case(ThrownBombSparesEnemies)]
#[case(DroppedBombTakesTheThrowFuse)]
#[case(DeadHeThrows)]
fn a_slip_is_caught_with_a_short_fuse_and_a_short_throw(#[case] slip: Slip) {
    declare_numbers([3, 2, 2]);
    Choice::Immune.switch_on();
    slip.switch_on();
    failure_of(&checks_of::<Third>(), "b3_1");
}

#[rstest]
#[case(OneExplosionATickAndTheRestLost, [7, 5, 2], LOST)]
#[case(ThrowUpOrDownBarsADrop, [9, 4, 9], OVERDUE)]
fn a_lost_bomb_is_caught_when_moves_take_no_time(
    #[case] slip: Slip,
    #[case] numbers: [u32; 3],
    #[case] expected: &str,
) {
    Choice::MovesAreFree.switch_on();
    slip.switch_on();
    declare_numbers(numbers);
    assert!(verdict(&failure_of(&checks_of::<Third>(), "b6_1")).contains(expected));
}

#[rstest]
fn a_slip_is_caught_with_only_one_bomb_of_each_kind(
    #[values(ThrowingRestartsTheFuse, DroppingRestartsTheThrowFuse)] slip: Slip,
) {
    Choice::OneBombOfEachKind.switch_on();
    slip.switch_on();
    let failure = failure_of(&checks_of::<Third>(), "b6_1");
    assert!(!verdict(&failure).contains("it never does"), "{failure}");
}

#[test]
fn walls_that_vanish_at_his_death_do_not_pass_for_two_throws() {
    declare_numbers([6, 4, 10]);
    Choice::DropsInPlaceOfThrowing.switch_on();
    Choice::DeathClearsTheBoard.switch_on();
    UnitsIsWasted.switch_on();
    let failure = failure_of(&checks_of::<Third>(), "b5_1");
    assert!(verdict(&failure).contains("| nothing: he does not jump"));
}

#[rstest]
#[case(BumpingTwiceGetsThrough, "b1_2", 0..3)]
#[case(EnemiesShieldWalls, "b2_1", 3..6)]
fn a_rule_is_not_blamed_for_its_neighbour(
    #[case] slip: Slip,
    #[case] rule: &str,
    #[case] step: std::ops::Range<usize>,
) {
    slip.switch_on();
    for check in &checks_of::<Third>()[step] {
        assert_eq!(check.run().is_err(), check.rule() == rule);
    }
}

#[test]
fn a_wait_is_shrunk_to_the_ticks_that_matter() {
    LaterThrowsAreEarly.switch_on();
    let story = failure_of(&checks_of::<Third>(), "b3_1").to_string();
    // The walk has used up the rest of a fuse of 7.
    assert!(
        story.contains("He walks 4 cells up.\n  4. 3 ticks pass."),
        "{story}"
    );
}

#[test]
fn a_random_game_is_shrunk_and_told_the_same_on_every_run() {
    DeadHeDrops.switch_on();
    let [first, second] = [(); 2].map(|()| failure_of(&checks_of::<Third>(), "b2_1"));
    assert_eq!(first.explain(English), second.explain(English));
    assert_eq!(
        first.explain(Spanish),
        "\
Regla b2_1: Bomberman deja una bomba en su celda. La bomba explota n ticks después y rompe las paredes de \
melamina en un radio de 3 celdas.

Jugadas:
  1. Partida nueva, con Bomberman en (5, 7):
       e..........
       ...........
       ...........
       ...........
       ...........
       .....e.....
       .....+.....
       .....@.....
       ...........
       ...........
       ...........
       ...........
       ...........
  2. Deja una bomba.
  3. Pasan 7 ticks.
  4. (Está muerto).
  5. Deja una bomba.
  6. Pasan 7 ticks.

Se comprobó: si el enemigo de (5, 5) sigue vivo
Se esperaba: sí: los muertos no hacen nada
Se obtuvo: no"
    );
}
