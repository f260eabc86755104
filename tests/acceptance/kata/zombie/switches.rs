//! What a test can change in the second solution.

use std::cell::RefCell;

use crate::kata::switch::switches;

switches! {
    /// Another honest design.
    Habit {
        RefusesByPanicking,
        RenamesDuplicates,
        CannotDealASingleWound,
        PushesTheOldestPieceOut,
        HoldsTheNewestPieces,
        DrawsFromTheReserveAndKeepsPieces,
    }
}

switches! {
    /// A mistake that a rule forbids.
    Fault {
        HoldsOneSurvivor,
        BeginsWithAZombie,
        SurvivorsJoinLate,
        LateSurvivorIsToldYes,
        ZombiesJoinLate,
        GoesOnWithoutSurvivors,
        GoesOnWithoutZombies,
        DuplicateReplacesTheFirst,
        SurvivorsShareNames,
        ZombiesShareNames,
        SurvivorsBeginWounded,
        ZombiesBeginWounded,
        BiteDoesNothing,
        SurvivorsTakeThree,
        NobodyTurns,
        ZombiesTakeFour,
        ZombiesTakeSix,
        SaysItDealtNoWounds,
        CarriesSix,
        HasThreeHands,
        APieceIsMissing,
        NamesPiecesInCapitals,
        ReservePieceAttacks,
        AttacksWithAnything,
        EveryPieceDealsOne,
        WoundCostsNothing,
        WoundCostsTwoPlaces,
        FourPiecesLoseOne,
        WoundDiscardsNothing,
        DiscardsTheWrongPiece,
        ExperienceDoesNotAddUp,
        OneSurvivorOverwritesTheOthers,
        ExperienceStartsAtOne,
        StartsAtYellow,
        KillIsWorthTwo,
        DeadZombieGivesExperience,
        EveryHitGivesExperience,
        RedWrapsToBlue,
        LevelsComeOneEarly,
        GameLevelNeverRises,
        GameLevelNeverFalls,
        GameLevelAddsEveryoneUp,
        GamesShareOneHistory,
        HistoryDiesWithItsSurvivor,
        HistoryIsEmpty,
        StartIsNotRecorded,
        StartHasNoTime,
        RefusedPickUpIsRecorded,
        ExchangeIsNotRecorded,
        FatalWoundIsNotRecorded,
        DeathIsNotRecorded,
        TheDeadDieAgain,
        LevelUpIsRecordedTwice,
        FallOfLevelIsNotRecorded,
        EveryLevelUpChangesTheGame,
        EndIsNotRecorded,
        EndIsRecordedAtEachDeath,
    }
}

thread_local! {
    static PIECES: RefCell<Vec<(&'static str, u32)>> =
        RefCell::new(vec![("rake", 2), ("axe", 3), ("spoon", 1)]);
}

pub fn declare_pieces(pieces: &[(&'static str, u32)]) {
    PIECES.set(pieces.to_vec());
}

pub fn pieces() -> Vec<(&'static str, u32)> {
    PIECES.with_borrow(Vec::clone)
}
