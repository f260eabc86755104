//! How a level speaks to the player: signs, which he reads in passing, and scenes, which stop him.

use super::{Text, Zone};

/// A text that is shown for as long as the player is in a zone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sign {
    pub(crate) zone: Zone,
    pub(crate) text: Text,
}

impl Sign {
    /// Where it is shown.
    pub fn zone(&self) -> Zone {
        self.zone
    }

    /// What it says.
    pub fn text(&self) -> &Text {
        &self.text
    }
}

/// A text during which the world stands still, until its time is up or the player confirms.
///
/// ```
/// use kata_games::platformer::{Position, Scene};
///
/// let ambush = Scene::new("Who goes there?").with_zone(Position::new(9, 2)).with_ticks(120);
/// assert_eq!((ambush.ticks(), ambush.name()), (120, None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub(crate) text: Text,
    pub(crate) ticks: u16,
    pub(crate) zone: Option<Zone>,
    pub(crate) name: Option<String>,
}

impl Scene {
    /// A scene of 240 ticks, or four seconds. Until it has a zone, only the host can start it.
    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            ticks: 240,
            zone: None,
            name: None,
        }
    }

    /// Changes how long it lasts. At least 1.
    #[must_use]
    pub fn with_ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    /// Makes it start the first time that the player is in a zone.
    #[must_use]
    pub fn with_zone(self, zone: impl Into<Zone>) -> Self {
        Self {
            zone: Some(zone.into()),
            ..self
        }
    }

    /// Gives it a name, by which a host finds it with [`Level::scene_named`](super::Level::scene_named).
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    /// What it says.
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// How long it lasts.
    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    /// The zone that starts it, if any.
    pub fn zone(&self) -> Option<Zone> {
        self.zone
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
