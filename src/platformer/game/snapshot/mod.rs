//! The serialised form of a game, and what is checked when it is loaded.

mod options;
mod progress;

use std::collections::BTreeSet;
use std::mem::discriminant;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::campaign::{Campaign, LevelId};
use super::exchange::Stored;
use super::options::Options;
use super::progress::Progress;
use super::request::Request;
use super::screen::Message;
use super::stage::{Stage, View};
use super::state::Game;
use crate::transient::Transient;
use crate::versioned::Versioned;

#[derive(Debug, thiserror::Error)]
enum SnapshotError {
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameSnapshot {
    campaign: Campaign,
    stage: Stage,
    messages: Vec<Message>,
    progress: Progress,
    options: Options,
    stored_progress: Stored,
    stored_options: Stored,
    requests: Vec<Request>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = self.clone();
        Versioned::new(GameSnapshot {
            campaign: game.campaign,
            stage: game.stage,
            messages: game.messages,
            progress: game.progress,
            options: game.options,
            stored_progress: game.stored_progress,
            stored_options: game.stored_options,
            requests: game.requests,
        })
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot = Versioned::<GameSnapshot>::deserialize(deserializer)?.state;
        let game = Self {
            campaign: snapshot.campaign,
            stage: snapshot.stage,
            messages: snapshot.messages,
            progress: snapshot.progress,
            options: snapshot.options,
            stored_progress: snapshot.stored_progress,
            stored_options: snapshot.stored_options,
            requests: snapshot.requests,
            events: Transient::default(),
        };
        check_requests(&game.requests).map_err(D::Error::custom)?;
        check_stage(&game).map_err(D::Error::custom)?;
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
