//! What a test can change in the second solution.

use std::cell::Cell;

use crate::switch::switches;

switches! {
    /// Another honest design.
    Habit {
        RefusesByPanicking,
        MovesTakeATickAfterwards,
        MovesTakeATickBeforehand,
        IsImmune,
        DeathCutsTheBlastShort,
        PowersLieOnTheFloor,
        DropsWhatHeCannotThrow,
        ThrowsInsteadOfDropping,
        LandsOnTheWall,
        UnitsGivesOnlyTheJump,
        UnitsBuildsOnBagulaa,
        UnitsThrowsAVolley,
        SeveralBombsTakeUnits,
    }
}

switches! {
    /// A mistake that a rule forbids.
    Fault {
        UpIsDown,
        WalksThroughWalls,
        EnemiesAreHarmless,
        ExplodesEarly,
        ExplodesLate,
        BombFollowsHim,
        RadiusIsTwo,
        RadiusIsFour,
        KillsOneEnemyOnly,
        SteelBreaks,
        SteelWearsDown,
        BagulaaGivesNothing,
        ThrowsWithoutThePower,
        ThrowsShort,
        ThrowsLong,
        ThrownBombIsEarly,
        ThrownBombIsLate,
        ThrownBombHasTwiceTheFuse,
        ProtoMaxJrGivesNothing,
        CannotJumpSteel,
        AnyEnemyGivesTheJump,
        UnitsGivesNothing,
        UnitsThrowsOne,
        BagulaaThrowsSeveral,
        DropsOneAtATime,
        NewBombSharesTheCount,
        ThrownBombSharesTheCount,
        NewBombRestartsTheCount,
        NewBombHasTwiceTheFuse,
        NewBombReplacesTheOld,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub fuse: u32,
    pub throw_distance: u32,
    pub throw_fuse: u32,
}

thread_local!(static NUMBERS: Cell<Numbers> = const {
    Cell::new(Numbers { fuse: 7, throw_distance: 5, throw_fuse: 4 })
});

pub fn declare_numbers([fuse, throw_distance, throw_fuse]: [u32; 3]) {
    NUMBERS.set(Numbers {
        fuse,
        throw_distance,
        throw_fuse,
    });
}

pub fn numbers() -> Numbers {
    NUMBERS.get()
}
