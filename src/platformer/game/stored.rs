//! How a game, its progress and its options are serialised, and what is checked when they load.
//!
//! Each of the three has versions of its own, as has the world inside a game. The smaller types have
//! none, and derive their forms where they are defined.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Campaign, Control, Controls, Game, GameEvent, LevelId, Message, Options, PRESSED_BUTTONS,
    Percent, Progress, Quality, Record, Request, Resolution, Stage, StoreStatus, View,
};
use crate::platformer::Input;
use crate::stored::{self, FirstVersion, Version};
use crate::transient::Transient;

/// A state that play could not have led to.
#[derive(Debug, thiserror::Error)]
enum Invalid {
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
    #[error("no menu can have held back {0:?}")]
    HeldBack(Input),
    #[error("the level {:?} is listed twice", .0.as_str())]
    DuplicateLevel(LevelId),
}

/// `Game`'s own `Serialize` adds the version, so its fields are listed apart, for serde's `remote`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct GameV2(#[serde(with = "GameFields")] Game);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Game", rename = "GameSnapshot", deny_unknown_fields)]
struct GameFields {
    campaign: Campaign,
    stage: Stage,
    messages: Vec<Message>,
    progress: Progress,
    options: Options,
    stored_progress: StoreStatus,
    stored_options: StoreStatus,
    requests: Vec<Request>,
    held_back: Input,
    #[serde(skip)]
    events: Transient<Vec<GameEvent>>,
}

/// Frozen: it holds no key back.
#[derive(Deserialize)]
#[serde(rename = "GameSnapshot", deny_unknown_fields)]
struct GameV1 {
    campaign: Campaign,
    stage: Stage,
    messages: Vec<Message>,
    progress: Progress,
    options: Options,
    stored_progress: StoreStatus,
    stored_options: StoreStatus,
    requests: Vec<Request>,
}

impl FirstVersion for GameV1 {}

impl Version for GameV2 {
    type Previous = GameV1;

    fn upgrade(old: GameV1) -> Self {
        Self(Game {
            campaign: old.campaign,
            stage: old.stage,
            messages: old.messages,
            progress: old.progress,
            options: old.options,
            stored_progress: old.stored_progress,
            stored_options: old.stored_options,
            requests: old.requests,
            held_back: Input::NONE,
            events: Transient::default(),
        })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&GameV2(self.clone()), serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameV2(game) = stored::read(deserializer)?;
        validate(&game).map_err(Error::custom)?;
        Ok(game)
    }
}

fn validate(game: &Game) -> Result<(), Invalid> {
    let mut levels = BTreeSet::new();
    for (index, request) in game.requests.iter().enumerate() {
        let is_twice = match request {
            Request::LoadLevel(level) => !levels.insert(level),
            _ => game.requests[..index]
                .iter()
                .any(|earlier| earlier.is_same_kind(request)),
        };
        if is_twice {
            return Err(Invalid::DuplicateRequest);
        }
    }
    if !PRESSED_BUTTONS.contains(game.held_back) {
        return Err(Invalid::HeldBack(game.held_back.without(PRESSED_BUTTONS)));
    }
    if let (Some(level), None) = (game.stage.level(), game.chapter()) {
        return Err(Invalid::UnknownLevel(level.clone()));
    }
    match &game.stage {
        Stage::MainMenu | Stage::Quitting => Ok(()),
        _ if game.is_starting() => Err(Invalid::StartedEarly),
        Stage::Loading(level) if !game.requests.contains(&Request::LoadLevel(level.clone())) => {
            Err(Invalid::NeverRequested(level.clone()))
        }
        Stage::Level(attempt)
            if attempt.world.is_complete() != (attempt.view == View::Statistics) =>
        {
            Err(Invalid::WrongView)
        }
        _ => Ok(()),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "ProgressSnapshot", deny_unknown_fields)]
struct ProgressV1 {
    last_played: Option<LevelId>,
    levels: Vec<Reached>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "LevelSnapshot", deny_unknown_fields)]
struct Reached {
    id: LevelId,
    best: Option<Record>,
}

impl FirstVersion for ProgressV1 {}

impl Serialize for Progress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let levels = self.levels.clone().into_iter();
        let stored = ProgressV1 {
            last_played: self.last_played.clone(),
            levels: levels.map(|(id, best)| Reached { id, best }).collect(),
        };
        stored::write(&stored, serializer)
    }
}

impl<'de> Deserialize<'de> for Progress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored: ProgressV1 = stored::read(deserializer)?;
        let mut progress = Self::new();
        for Reached { id, best } in stored.levels {
            if progress.levels.insert(id.clone(), best).is_some() {
                return Err(Error::custom(Invalid::DuplicateLevel(id)));
            }
        }
        Ok(match stored.last_played {
            Some(level) => progress.with_last_played(level),
            None => progress,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct OptionsV1(#[serde(with = "OptionsFields")] Options);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options", rename = "OptionsSnapshot", deny_unknown_fields)]
struct OptionsFields {
    music_volume: Percent,
    voice_volume: Percent,
    effects_volume: Percent,
    resolution: Resolution,
    fullscreen: bool,
    brightness: Percent,
    quality: Quality,
    controls: Controls,
}

impl FirstVersion for OptionsV1 {}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::write(&OptionsV1(self.clone()), serializer)
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::read(deserializer).map(|OptionsV1(options)| options)
    }
}

impl Serialize for Controls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bindings().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Controls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<(Control, String)>::deserialize(deserializer)?).map_err(Error::custom)
    }
}
