//! The player's settings: data that the game keeps and the host applies, and the rows of their screen.

use std::fmt;

use super::controls::{Control, Controls, OptionsError};

const PERCENT_A_STEP: u8 = 10;
const RESOLUTIONS: [(u16, u16); 6] = [
    (960, 540),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3840, 2160),
];

/// A whole number from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "(u16, u16)", into = "(u16, u16)"))]
pub struct Resolution {
    pub(super) width: u16,
    pub(super) height: u16,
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    pub(super) music_volume: Percent,
    pub(super) voice_volume: Percent,
    pub(super) effects_volume: Percent,
    pub(super) resolution: Resolution,
    pub(super) fullscreen: bool,
    pub(super) brightness: Percent,
    pub(super) quality: Quality,
    pub(super) controls: Controls,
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
    pub fn with_resolution(mut self, resolution: Resolution) -> Self {
        self.resolution = resolution;
        self
    }

    /// On the whole screen, or in a window.
    #[must_use]
    pub fn with_fullscreen(mut self, fullscreen: bool) -> Self {
        self.fullscreen = fullscreen;
        self
    }

    /// With a picture that bright.
    #[must_use]
    pub fn with_brightness(mut self, brightness: Percent) -> Self {
        self.brightness = brightness;
        self
    }

    /// With a picture of that quality.
    #[must_use]
    pub fn with_quality(mut self, quality: Quality) -> Self {
        self.quality = quality;
        self
    }

    /// With those keys.
    #[must_use]
    pub fn with_controls(mut self, controls: Controls) -> Self {
        self.controls = controls;
        self
    }
}

/// One of the [`Options`], as a row of their screen. `Display` names it in English.
///
/// ```
/// use kata_games::platformer::{Options, Setting};
///
/// let options = Options::new().with_lowered(Setting::MusicVolume);
/// let top = Setting::ALL[0];
/// assert_eq!(format!("{top}: {}", options.describe(top)), "Music volume: 90%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The volume of the music, in steps of 10%.
    MusicVolume,
    /// The volume of the voices, likewise.
    VoiceVolume,
    /// The volume of the sound effects, likewise.
    EffectsVolume,
    /// The resolution. It steps through the usual 16:9 sizes, from 960 x 540 to 3840 x 2160.
    Resolution,
    /// Full screen or not. A step either way switches it.
    Fullscreen,
    /// The brightness, in steps of 10%.
    Brightness,
    /// The quality of the picture.
    Quality,
    /// The keys of a control. They have no steps: see [`Controls::with_rebound`].
    Keys(Control),
}

impl Setting {
    /// Every setting, in the order of an options screen.
    pub const ALL: &[Self] = &[
        Self::MusicVolume,
        Self::VoiceVolume,
        Self::EffectsVolume,
        Self::Resolution,
        Self::Fullscreen,
        Self::Brightness,
        Self::Quality,
        Self::Keys(Control::Left),
        Self::Keys(Control::Right),
        Self::Keys(Control::Jump),
        Self::Keys(Control::Attack),
        Self::Keys(Control::Block),
        Self::Keys(Control::PickUp),
        Self::Keys(Control::Activate),
        Self::Keys(Control::Confirm),
        Self::Keys(Control::Pause),
    ];
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MusicVolume => "Music volume",
            Self::VoiceVolume => "Voice volume",
            Self::EffectsVolume => "Effects volume",
            Self::Brightness => "Brightness",
            Self::Resolution => "Resolution",
            Self::Fullscreen => "Full screen",
            Self::Quality => "Quality",
            Self::Keys(control) => return control.fmt(f),
        })
    }
}

impl Options {
    /// The value of a setting, in English. Keys are named as a player knows them: `KeyS` is `S`.
    pub fn describe(&self, setting: Setting) -> String {
        let percent = |percent: Percent| format!("{}%", percent.get());
        match setting {
            Setting::MusicVolume => percent(self.music_volume),
            Setting::VoiceVolume => percent(self.voice_volume),
            Setting::EffectsVolume => percent(self.effects_volume),
            Setting::Brightness => percent(self.brightness),
            Setting::Resolution => {
                let Resolution { width, height } = self.resolution;
                format!("{width} x {height}")
            }
            Setting::Fullscreen => if self.fullscreen { "Yes" } else { "No" }.to_owned(),
            Setting::Quality => self.quality.to_string(),
            Setting::Keys(control) => self.controls.describe(control),
        }
    }

    /// With a setting one step higher, unless it is at its highest.
    #[must_use]
    pub fn with_raised(self, setting: Setting) -> Self {
        self.stepped(setting, Step::Up)
    }

    /// With a setting one step lower, unless it is at its lowest.
    #[must_use]
    pub fn with_lowered(self, setting: Setting) -> Self {
        self.stepped(setting, Step::Down)
    }

    fn stepped(mut self, setting: Setting, step: Step) -> Self {
        match setting {
            Setting::MusicVolume => step.slide(&mut self.music_volume),
            Setting::VoiceVolume => step.slide(&mut self.voice_volume),
            Setting::EffectsVolume => step.slide(&mut self.effects_volume),
            Setting::Brightness => step.slide(&mut self.brightness),
            Setting::Resolution => {
                let (width, height) = step.along(&RESOLUTIONS, self.resolution.into());
                self.resolution = Resolution { width, height };
            }
            Setting::Fullscreen => self.fullscreen = !self.fullscreen,
            Setting::Quality => self.quality = step.along(Quality::ALL, self.quality),
            Setting::Keys(_) => {}
        }
        self
    }
}

#[derive(Clone, Copy)]
enum Step {
    Up,
    Down,
}

impl Step {
    fn slide(self, percent: &mut Percent) {
        percent.0 = match self {
            Self::Up => (percent.0 + PERCENT_A_STEP).min(Percent::FULL.0),
            Self::Down => percent.0.saturating_sub(PERCENT_A_STEP),
        };
    }

    /// The nearest of some rising values on this side of one, which need not be among them.
    fn along<T: Copy + Ord>(self, values: &[T], from: T) -> T {
        let mut values = values.iter().copied();
        let nearest = match self {
            Self::Up => values.find(|&value| value > from),
            Self::Down => values.rfind(|&value| value < from),
        };
        nearest.unwrap_or(from)
    }
}
