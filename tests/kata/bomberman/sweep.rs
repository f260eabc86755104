//! Random mixes of honest designs pass. This takes minutes, so run it by hand after a change:
//!
//! ```sh
//! cargo test --test kata bomberman::sweep -- --ignored
//! ```

use fastrand::Rng;
use kata_games::kata::Check;

use super::numbers::declare_numbers;
use super::solution_a::{self, Choice::*, SolutionA};
use super::solution_b::{self, Choice::*, SolutionB};
use super::{checks_of, mistakes_told};

const MIXES: u64 = 300;

#[rustfmt::skip]
const CHOICES_OF_A: [solution_a::Choice; 13] = [
    RefusesByPanicking, MovesTakeATickAfterwards, MovesTakeATickBeforehand, IsImmune,
    DeathCutsTheBlastShort, PowersLieOnTheFloor, DropsWhatHeCannotThrow, ThrowsInsteadOfDropping,
    LandsOnTheWall, UnitsGivesOnlyTheJump, UnitsBuildsOnBagulaa, UnitsThrowsAVolley,
    SeveralBombsTakeUnits,
];
#[rustfmt::skip]
const CHOICES_OF_B: [solution_b::Choice; 28] = [
    MovesAreFree, OnlyVerticalMovesTakeTime, Immune, SquareBlast, DiamondBlast, StarBlast,
    OneBombATick, Chains, FlamesThatBarHisWay, NoBombWhileFlamesLast, OneBombOfEachKind,
    BombsAndPowersShield, BombsFly, BombsBounceOn, NoThrowOntoATakenCell, PowersComeAtOnce,
    PowersBurn, PowersAreSwapped, PowersAreSpent, PowersEndAtTheNextKill,
    APowerReplacesTheSecondDrop, ThrowsAheadInPlaceOfDropping, DropsInPlaceOfThrowing,
    UnitsThrowsBackwardToo, TheEnemyDiesWithHim, DeathClearsTheBoard, PanicsToRefuse,
    UnitsThrowsInTurn,
];

#[test]
#[ignore = "it takes minutes"]
fn no_mix_of_honest_choices_is_failed() {
    let mut alarms = Vec::new();
    for seed in 0..MIXES {
        // Switches go by the name of the thread.
        let thread = std::thread::Builder::new().name(format!("mix_{seed}"));
        alarms.extend(
            thread
                .spawn(move || false_alarm(seed))
                .unwrap()
                .join()
                .unwrap(),
        );
    }
    assert!(alarms.is_empty(), "{}", alarms.join("\n\n"));
}

fn false_alarm(seed: u64) -> Option<String> {
    let mut rng = Rng::with_seed(seed);
    let numbers = [rng.u32(1..=12), rng.u32(1..=7), rng.u32(1..=10)];
    declare_numbers(numbers);
    let (choices, checks): (String, Vec<Check>) = if seed.is_multiple_of(3) {
        let mut choices = CHOICES_OF_A.to_vec();
        choices.retain(|_| rng.u8(..3) == 0);
        // Each of these would undo another, or spoil its count.
        for (one, other) in [
            (MovesTakeATickAfterwards, MovesTakeATickBeforehand),
            (MovesTakeATickAfterwards, UnitsThrowsAVolley),
            (UnitsGivesOnlyTheJump, SeveralBombsTakeUnits),
        ] {
            if choices.contains(&one) {
                choices.retain(|&it| it != other);
            }
        }
        for choice in &choices {
            choice.switch_on();
        }
        (format!("{choices:?}"), checks_of::<SolutionA>())
    } else {
        let mut choices = CHOICES_OF_B.to_vec();
        choices.retain(|_| rng.u8(..4) == 0);
        // A bomb must have time to land, and he must have some way to a second.
        choices.retain(|&it| it != BombsFly || numbers[1] <= 2 * numbers[2]);
        if choices.contains(&OneBombOfEachKind) {
            choices
                .retain(|&it| it != ThrowsAheadInPlaceOfDropping && it != UnitsThrowsBackwardToo);
        }
        for choice in &choices {
            choice.switch_on();
        }
        (format!("{choices:?}"), checks_of::<SolutionB>())
    };
    let story = mistakes_told(&checks).pop()?.to_string();
    // The briefs ask for numbers that let him outlive his bombs.
    let is_unplayable = story.contains("()` declares\n")
        || numbers[1] < 4 && story.contains("(Bomberman dies.)") && story.contains("what he gains");
    (!is_unplayable).then(|| format!("Mix {seed}: {numbers:?} {choices}\n{story}"))
}
