//! A game, its progress and its options as version 1 stores them. Frozen.

use serde::{Deserialize, Serialize};

use crate::platformer::{
    self as live, Campaign, Controls, HostError, LevelId, Message, Percent, Quality, Record,
    Request, Resolution,
};
use crate::stored::FirstVersion;

impl FirstVersion for Game {}
impl FirstVersion for Progress {}
impl FirstVersion for Options {}

/// Its progress, its options and its world have versions of their own.
#[derive(Serialize, Deserialize)]
#[serde(rename = "GameSnapshot", deny_unknown_fields)]
pub(super) struct Game {
    pub campaign: Campaign,
    pub stage: Stage,
    pub messages: Vec<Message>,
    pub progress: live::Progress,
    pub options: live::Options,
    pub stored_progress: Stored,
    pub stored_options: Stored,
    pub requests: Vec<Request>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Stage {
    MainMenu,
    ChapterSelect,
    Options,
    Loading(LevelId),
    Level(Box<Attempt>),
    Quitting,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt {
    pub level: LevelId,
    pub world: live::World,
    pub view: View,
}

#[derive(Serialize, Deserialize)]
pub(super) enum View {
    Playing,
    Paused,
    Options,
    Statistics,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    UpToDate,
    Behind,
    Unreadable(HostError),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "ProgressSnapshot", deny_unknown_fields)]
pub(super) struct Progress {
    pub last_played: Option<LevelId>,
    pub levels: Vec<Reached>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "LevelSnapshot", deny_unknown_fields)]
pub(super) struct Reached {
    pub id: LevelId,
    pub best: Option<Record>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "OptionsSnapshot", deny_unknown_fields)]
pub(super) struct Options {
    pub music_volume: Percent,
    pub voice_volume: Percent,
    pub effects_volume: Percent,
    pub resolution: Resolution,
    pub fullscreen: bool,
    pub brightness: Percent,
    pub quality: Quality,
    pub controls: Controls,
}
