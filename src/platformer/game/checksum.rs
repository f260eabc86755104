//! The bytes that a game's checksum is computed over. The numbers are part of the stored formats.

use super::{
    Attempt, Campaign, Chapter, Control, Controls, Game, HostError, LevelId, Message, Options,
    Percent, Progress, Quality, Record, Request, Resolution, Stage, StoreStatus, View,
};
use crate::checksum::{Checksum, Digest, Encode, encode_fields, encode_variants};
use crate::platformer::Input;
use crate::platformer::format::encode_as;

impl Checksum for Game {
    fn checksum(&self) -> u64 {
        Digest::of(self)
    }

    fn was_stored_with(&self, checksum: u64) -> bool {
        checksum == self.checksum() || {
            let mut then = self.clone();
            then.held_back = Input::NONE; // Version 1 has no such field.
            if let Stage::Level(attempt) = &mut then.stage {
                attempt.world.level = attempt.world.level.with_stored_digest();
            }
            checksum == then.checksum()
        }
    }
}

encode_fields! { Game {
    campaign, stage, messages, progress, options, stored_progress, stored_options, requests,
} added { held_back } except { events } }
encode_fields! { Attempt { level, world, view } }
encode_fields! { Chapter { id, title } }
encode_fields! { Record { ticks, score } }
encode_fields! { Resolution { width, height } }
encode_fields! { Options {
    music_volume, voice_volume, effects_volume, resolution, fullscreen, brightness, quality,
    controls,
} }
encode_variants! { Control {
    Left = 0, Right = 1, Jump = 2, Attack = 3, Block = 4, PickUp = 5, Activate = 6, Confirm = 7,
    Pause = 8,
} }
encode_variants! { Quality { Low = 0, Medium = 1, High = 2 } }
encode_variants! { View { Playing = 0, Paused = 1, Options = 2, Statistics = 3 } }

encode_as! {
    |campaign: Campaign| campaign.chapters(),
    |controls: Controls| controls.bindings().collect::<Vec<_>>(),
    |id: LevelId| id.as_str(),
    |percent: Percent| percent.get(),
}

impl Encode for Progress {
    fn encode(&self, digest: &mut Digest) {
        let Self {
            last_played,
            levels,
        } = self;
        (last_played, levels.iter().collect::<Vec<_>>()).encode(digest);
    }
}

impl Encode for Stage {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::MainMenu => 0_u8.encode(digest),
            Self::ChapterSelect => 1_u8.encode(digest),
            Self::Options => 2_u8.encode(digest),
            Self::Loading(level) => (3_u8, level).encode(digest),
            Self::Level(attempt) => (4_u8, &**attempt).encode(digest),
            Self::Quitting => 5_u8.encode(digest),
        }
    }
}

impl Encode for Message {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::LevelLocked(level) => (0_u8, level).encode(digest),
            Self::LevelNotLoaded(level, why) => (1_u8, (level, why)).encode(digest),
            Self::ProgressNotLoaded(why) => (2_u8, why).encode(digest),
            Self::OptionsNotLoaded(why) => (3_u8, why).encode(digest),
            Self::ProgressNotSaved(why) => (4_u8, why).encode(digest),
            Self::OptionsNotSaved(why) => (5_u8, why).encode(digest),
        }
    }
}

impl Encode for StoreStatus {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::UpToDate => 0_u8.encode(digest),
            Self::Behind => 1_u8.encode(digest),
            Self::Unreadable(why) => (2_u8, why).encode(digest),
        }
    }
}

impl Encode for Request {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::LoadProgress => 0_u8.encode(digest),
            Self::LoadOptions => 1_u8.encode(digest),
            Self::LoadLevel(level) => (2_u8, level).encode(digest),
            Self::SaveProgress(progress) => (3_u8, progress).encode(digest),
            Self::SaveOptions(options) => (4_u8, options).encode(digest),
        }
    }
}

impl Encode for HostError {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::Corrupt => 0_u8.encode(digest),
            Self::Newer => 1_u8.encode(digest),
            Self::Other(why) => (2_u8, why).encode(digest),
        }
    }
}
