//! What a test can change in solution A.

use crate::switch::switches;

switches! {
    /// Another honest design.
    Choice {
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
