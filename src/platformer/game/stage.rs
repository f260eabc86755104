//! Where the player is, under any message.

use super::campaign::LevelId;
use crate::platformer::World;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    MainMenu,
    ChapterSelect,
    Options,
    Loading(LevelId),
    Level(Box<Attempt>),
    Quitting,
}

/// A level from its loading until he leaves it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Attempt {
    pub(crate) level: LevelId,
    pub(crate) world: World,
    pub(crate) view: View,
}

/// What is shown of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Playing,
    Paused,
    Options,
    Statistics,
}

impl Stage {
    pub(crate) fn level(&self) -> Option<&LevelId> {
        match self {
            Self::Loading(level) => Some(level),
            _ => self.attempt().map(|attempt| &attempt.level),
        }
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Level(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// Inside a level shows `view`, and outside one goes to `otherwise`.
    pub(super) fn show_or(&mut self, view: View, otherwise: Self) {
        match self {
            Self::Level(attempt) => attempt.view = view,
            _ => *self = otherwise,
        }
    }

    /// `cu09_main`: the pause button opens its menu, and the same button resumes (`cu09_2_1`).
    pub(super) fn toggle_pause(&mut self) {
        if let Self::Level(attempt) = self {
            attempt.view = match attempt.view {
                View::Playing => View::Paused,
                _ => View::Playing,
            };
        }
    }
}
