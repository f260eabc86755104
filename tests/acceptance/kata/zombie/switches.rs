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
        CarriesNoTwoAlike,
        ExchangesInTwoMoves,
        StopsOnceOver,
        LosesItsGameToARefusedExchange,
        RunsOutOfBlows,
        TurnedKeepTheirNameAndCanBeBitten,
        RepeatsSkills,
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
        SidesShareNames,
        RefusedNameEvictsItsOwner,
        TurnedZombiesShareAName,
        JoiningReopensAtTheEnd,
        TurnedZombiesDoNotCount,
        KilledZombieBites,
        TurnedZombieCannotBite,
        TurningHealsTheOthers,
        BiteHealsTheBiter,
        TheDeadPickUp,
        RefusedPickUpDropsAPiece,
        TakingInHandConjuresAPiece,
        ExchangeFillsAThirdHand,
        FirstPieceInHandDeals,
        TheDeadAttack,
        UsingAPieceUpLosesItsTwins,
        AttackNeverEndsTheGame,
        WoundEmptiesAnothersHands,
        UncarriedExchangeAddsAPiece,
        ExchangeWithRoomKeepsTheOld,
        LevelUpHeals,
        WoundCostsALevel,
        TurnedZombieIsWorthNothing,
        GameLevelIgnoresTheWounded,
        DeathErasesEarlierWounds,
        DeathRestampsTheStart,
        TakingInHandIsRecorded,
        RefusedBiteIsRecorded,
        ZombieDeathIsRecordedAsASurvivors,
        WoundedLevelUpIsNotRecorded,
        LevelRegainedIsNotRecorded,
        MoveAfterAWinEndsItAgain,
        ExperienceStopsAtFifty,
        HistoryKeepsTheLatest,
        RefusalIsLeftToDo,
        RefusalIsUnimplemented,
        ExactKillCanBeRepeated,
        AnothersHandWillDo,
        GameLevelFallsToTheFirst,
        FallOfTwoLevelsIsRecordedTwice,
        AWoundCostsAnAction,
        RedHasTwoSkills,
        AWoundChangesTheTree,
        RedUnlocksAnOrangeSkill,
        TheWoundedUnlockNothing,
        YellowSkillIsAnother,
        NoFourthAction,
        NobodyCanHoard,
        HoardDoesNothing,
        AWoundUndoesHoard,
        YellowUnlocksAgain,
        OrangeUnlocksTheSameAgain,
        ANewSkillReplacesAnOldOne,
        LateSkillsAreNotRecorded,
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
