//! The player's settings: data that the game keeps and the host applies.

use std::fmt;

use super::controls::Controls;
use super::options_error::OptionsError;

/// A whole number from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(u8);

impl Percent {
    const HALF: Self = Self(50);
    const FULL: Self = Self(100);

    /// That many percent.
    ///
    /// # Errors
    /// If it is over 100.
    pub const fn new(percent: u8) -> Result<Self, OptionsError> {
        if percent > Self::FULL.0 {
            return Err(OptionsError::OverOneHundred(percent));
        }
        Ok(Self(percent))
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) fn saturating_add_signed(self, step: i8) -> Self {
        Self(self.0.saturating_add_signed(step)).min(Self::FULL)
    }
}

impl TryFrom<u8> for Percent {
    type Error = OptionsError;

    fn try_from(percent: u8) -> Result<Self, OptionsError> {
        Self::new(percent)
    }
}

impl From<Percent> for u8 {
    fn from(percent: Percent) -> Self {
        percent.0
    }
}

/// The size of the picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resolution {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Resolution {
    /// A picture of that size.
    ///
    /// # Errors
    /// If either side is 0.
    pub const fn new(width: u16, height: u16) -> Result<Self, OptionsError> {
        if width == 0 || height == 0 {
            return Err(OptionsError::NoPixels { width, height });
        }
        Ok(Self { width, height })
    }

    /// Pixels across.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// Pixels down.
    pub const fn height(self) -> u16 {
        self.height
    }
}

impl TryFrom<(u16, u16)> for Resolution {
    type Error = OptionsError;

    fn try_from((width, height): (u16, u16)) -> Result<Self, OptionsError> {
        Self::new(width, height)
    }
}

impl From<Resolution> for (u16, u16) {
    fn from(resolution: Resolution) -> Self {
        (resolution.width, resolution.height)
    }
}

/// How much work the host puts into the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Quality {
    /// The fastest.
    Low,
    /// In between.
    Medium,
    /// The best-looking.
    High,
}

impl Quality {
    /// Every quality, from the lowest.
    pub const ALL: &[Self] = &[Self::Low, Self::Medium, Self::High];
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Low => "Low",
            Self::Medium => "Medium",
            Self::High => "High",
        })
    }
}

/// Volumes, resolution, picture and controls. No rule depends on them.
///
/// ```
/// use kata_games::platformer::{Options, Percent};
///
/// let options = Options::new().with_music_volume(Percent::new(30)?).with_fullscreen(true);
/// assert_eq!((options.music_volume().get(), options.voice_volume().get()), (30, 100));
/// # Ok::<(), kata_games::platformer::OptionsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(crate) music_volume: Percent,
    pub(crate) voice_volume: Percent,
    pub(crate) effects_volume: Percent,
    pub(crate) resolution: Resolution,
    pub(crate) fullscreen: bool,
    pub(crate) brightness: Percent,
    pub(crate) quality: Quality,
    pub(crate) controls: Controls,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: Percent::FULL,
            voice_volume: Percent::FULL,
            effects_volume: Percent::FULL,
            resolution: Resolution {
                width: 1280,
                height: 720,
            },
            fullscreen: false,
            brightness: Percent::HALF,
            quality: Quality::High,
            controls: Controls::default(),
        }
    }
}

impl Options {
    /// Full volume, a window of 1280 x 720, neutral brightness, high quality and the default keys.
    pub fn new() -> Self {
        Self::default()
    }

    /// How loud the music is.
    pub fn music_volume(&self) -> Percent {
        self.music_volume
    }

    /// How loud the voices are.
    pub fn voice_volume(&self) -> Percent {
        self.voice_volume
    }

    /// How loud the sound effects are.
    pub fn effects_volume(&self) -> Percent {
        self.effects_volume
    }

    /// The size of the picture.
    pub fn resolution(&self) -> Resolution {
        self.resolution
    }

    /// Whether the picture fills the screen.
    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    /// How bright the picture is. 50 leaves it as it was drawn.
    pub fn brightness(&self) -> Percent {
        self.brightness
    }

    /// The quality of the picture.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// The keys.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// With the music at that volume.
    #[must_use]
    pub fn with_music_volume(mut self, volume: Percent) -> Self {
        self.music_volume = volume;
        self
    }

    /// With the voices at that volume.
    #[must_use]
    pub fn with_voice_volume(mut self, volume: Percent) -> Self {
        self.voice_volume = volume;
        self
    }

    /// With the sound effects at that volume.
    #[must_use]
    pub fn with_effects_volume(mut self, volume: Percent) -> Self {
        self.effects_volume = volume;
        self
    }

    /// With a picture of that size.
    #[must_use]
    pub fn with_resolution(self, resolution: Resolution) -> Self {
        Self { resolution, ..self }
    }

    /// On the whole screen, or in a window.
    #[must_use]
    pub fn with_fullscreen(self, fullscreen: bool) -> Self {
        Self { fullscreen, ..self }
    }

    /// With a picture that bright.
    #[must_use]
    pub fn with_brightness(self, brightness: Percent) -> Self {
        Self { brightness, ..self }
    }

    /// With a picture of that quality.
    #[must_use]
    pub fn with_quality(self, quality: Quality) -> Self {
        Self { quality, ..self }
    }

    /// With those keys.
    #[must_use]
    pub fn with_controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }
}
