//! The way between a game and its stored form, and what is checked when it is loaded.

use std::collections::BTreeSet;
use std::mem::discriminant;

use super::v1;
use crate::platformer::format::mirror::{mirror, stored_as};
use crate::platformer::game::{Attempt, Stage, Stored, View};
use crate::platformer::{Game, LevelId, Options, Request};
use crate::transient::Transient;

stored_as!(versioned Game => v1::Game);
stored_as!(versioned Options => v1::Options);

mirror!(struct Options => v1::Options {
    music_volume, voice_volume, effects_volume, resolution, fullscreen, brightness, quality,
    controls,
});
mirror!(enum Stage => v1::Stage {
    MainMenu, ChapterSelect, Options, Loading(level), Level(attempt), Quitting,
});
mirror!(struct Attempt => v1::Attempt { level, world, view });
mirror!(enum View => v1::View { Playing, Paused, Options, Statistics });
mirror!(enum Stored => v1::Stored { UpToDate, Behind, Unreadable(why) });

impl From<Box<Attempt>> for Box<v1::Attempt> {
    fn from(attempt: Box<Attempt>) -> Self {
        Self::new((*attempt).into())
    }
}

impl From<Box<v1::Attempt>> for Box<Attempt> {
    fn from(attempt: Box<v1::Attempt>) -> Self {
        Self::new((*attempt).into())
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SnapshotError {
    #[error("the level {:?} is not in the campaign", .0.as_str())]
    UnknownLevel(LevelId),
    #[error("the level {:?} is loading, but was not asked for", .0.as_str())]
    NeverRequested(LevelId),
    #[error("the same request is open twice")]
    DuplicateRequest,
    #[error("the game has left its start before its progress and options were loaded")]
    StartedEarly,
    #[error("statistics are shown when the level is complete, and only then")]
    WrongView,
}

impl From<Game> for v1::Game {
    fn from(game: Game) -> Self {
        Self {
            campaign: game.campaign,
            stage: game.stage.into(),
            messages: game.messages,
            progress: game.progress,
            options: game.options,
            stored_progress: game.stored_progress.into(),
            stored_options: game.stored_options.into(),
            requests: game.requests,
        }
    }
}

impl TryFrom<v1::Game> for Game {
    type Error = SnapshotError;

    fn try_from(stored: v1::Game) -> Result<Self, SnapshotError> {
        let game = Self {
            campaign: stored.campaign,
            stage: stored.stage.into(),
            messages: stored.messages,
            progress: stored.progress,
            options: stored.options,
            stored_progress: stored.stored_progress.into(),
            stored_options: stored.stored_options.into(),
            requests: stored.requests,
            spent: Transient::default(),
            events: Transient::default(),
        };
        check_requests(&game.requests)?;
        check_stage(&game)?;
        Ok(game)
    }
}

fn check_requests(requests: &[Request]) -> Result<(), SnapshotError> {
    let mut levels = BTreeSet::new();
    let mut other_kinds = Vec::new();
    for request in requests {
        let is_new = if let Request::LoadLevel(level) = request {
            levels.insert(level)
        } else {
            let is_new = !other_kinds.contains(&discriminant(request));
            other_kinds.push(discriminant(request));
            is_new
        };
        if !is_new {
            return Err(SnapshotError::DuplicateRequest);
        }
    }
    Ok(())
}

fn check_stage(game: &Game) -> Result<(), SnapshotError> {
    if let (Some(level), None) = (game.stage.level(), game.chapter()) {
        return Err(SnapshotError::UnknownLevel(level.clone()));
    }
    match &game.stage {
        Stage::MainMenu | Stage::Quitting => Ok(()),
        _ if game.is_starting() => Err(SnapshotError::StartedEarly),
        Stage::Loading(level) if !game.requests.contains(&Request::LoadLevel(level.clone())) => {
            Err(SnapshotError::NeverRequested(level.clone()))
        }
        Stage::Level(attempt)
            if attempt.world.is_complete() != (attempt.view == View::Statistics) =>
        {
            Err(SnapshotError::WrongView)
        }
        _ => Ok(()),
    }
}
