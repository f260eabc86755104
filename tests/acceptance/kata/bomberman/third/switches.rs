//! What a test can change in the third solution.

use crate::kata::switch::switches;

switches! {
    /// Another honest design.
    Choice {
        MovesAreFree,
        OnlyVerticalMovesTakeTime,
        Immune,
        SquareBlast,
        Chains,
        FlamesThatBarHisWay,
        BombsAndPowersShield,
        BombsFly,
        BombsBounceOn,
        PowersComeAtOnce,
        PowersBurn,
        PowersAreSwapped,
        PowersAreSpent,
        PowersEndAtTheNextKill,
        ThrowsAheadInPlaceOfDropping,
        UnitsThrowsBackwardToo,
        DeathClearsTheBoard,
        PanicsToRefuse,
    }
}

switches! {
    /// A mistake that shows only where rules meet.
    Slip {
        BumpingTwiceGetsThrough,
        WalkingRevivesHim,
        MelamineIsNoObstacle,
        BrokenWallStillBlocks,
        DeadEnemyStillKills,
        BumpingRestartsTheFuse,
        ExplodedBombStays,
        EnemiesShieldWalls,
        SteelStopsTheOtherArms,
        CornersSpareEnemies,
        DeadHeDrops,
        BossesAreHarmless,
        PowerMakesHimSafe,
        ThrownBombSparesEnemies,
        ThrownBombBreaksSteel,
        ThrownBombPierces,
        ThrownBombCrushesSteel,
        BlastSkipsItsCentre,
        DroppedBombTakesTheThrowFuse,
        ThrownBombIsNeverReturned,
        ThrowsFromTheStart,
        DeadHeThrows,
        SecondBagulaaTakesThePower,
        EnemyInTheBlastWipesThePower,
        DeadHeJumps,
        PowerShieldsAndStays,
        PowerPutsOutTheBombs,
        ThrownBombWinsNoPower,
        ThrownBombMakesAnyEnemyJr,
        CannotLandOnRubble,
        UnitsIsWastedAfterBagulaa,
        BagulaaGivesTheJump,
        JrGivesTheThrow,
        JumpBreaksMelamine,
        JumpOntoAnEnemyIsSafe,
        OneBlastWinsOnePower,
        UnitsJumpsOnlySideways,
        VolleyIsLate,
        VolleyIsLeftToDo,
        BlastSetsOffEveryBomb,
        OneExplosionATick,
        OneExplosionATickAndTheRestLost,
        BombsExplodeInOrder,
        BlastPutsOutOtherBombs,
        ThirdBombOustsTheFirst,
        DroppingAgainRestartsTheFuse,
    }
}
