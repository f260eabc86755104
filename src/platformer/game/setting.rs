//! The rows of an options screen.

use std::fmt;

use super::control::Control;
use super::options::{Options, Percent, Quality, Resolution};
use super::printable::printable;

const PERCENT_A_STEP: i8 = 10;
const RESOLUTIONS: [(u16, u16); 6] = [
    (960, 540),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3840, 2160),
];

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
    /// The keys of a control. They have no steps: see
    /// [`Controls::with_rebound`](super::Controls::with_rebound).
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
    /// The value of a setting, in English.
    pub fn describe(&self, setting: Setting) -> String {
        let percent = |percent: Percent| format!("{}%", percent.get());
        match setting {
            Setting::MusicVolume => percent(self.music_volume),
            Setting::VoiceVolume => percent(self.voice_volume),
            Setting::EffectsVolume => percent(self.effects_volume),
            Setting::Brightness => percent(self.brightness),
            Setting::Resolution => {
                format!("{} x {}", self.resolution.width, self.resolution.height)
            }
            Setting::Fullscreen => if self.fullscreen { "Yes" } else { "No" }.to_owned(),
            Setting::Quality => self.quality.to_string(),
            Setting::Keys(control) => printable(&self.controls.keys(control).join(", ")),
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
        *percent = percent.saturating_add_signed(match self {
            Self::Up => PERCENT_A_STEP,
            Self::Down => -PERCENT_A_STEP,
        });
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
