//! The serialised form of the options.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::platformer::{Control, Controls, Options, Percent, Quality, Resolution};
use crate::versioned::Versioned;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OptionsSnapshot {
    music_volume: Percent,
    voice_volume: Percent,
    effects_volume: Percent,
    resolution: Resolution,
    fullscreen: bool,
    brightness: Percent,
    quality: Quality,
    controls: Controls,
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::new(OptionsSnapshot {
            music_volume: self.music_volume(),
            voice_volume: self.voice_volume(),
            effects_volume: self.effects_volume(),
            resolution: self.resolution(),
            fullscreen: self.is_fullscreen(),
            brightness: self.brightness(),
            quality: self.quality(),
            controls: self.controls().clone(),
        })
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot = Versioned::<OptionsSnapshot>::deserialize(deserializer)?.state;
        Ok(Self::new()
            .with_music_volume(snapshot.music_volume)
            .with_voice_volume(snapshot.voice_volume)
            .with_effects_volume(snapshot.effects_volume)
            .with_resolution(snapshot.resolution)
            .with_fullscreen(snapshot.fullscreen)
            .with_brightness(snapshot.brightness)
            .with_quality(snapshot.quality)
            .with_controls(snapshot.controls))
    }
}

impl Serialize for Controls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bindings().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Controls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<(Control, String)>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
