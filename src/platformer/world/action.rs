//! A world as a [`Play`]: what can be asked of it, and why that can be refused.

use super::{Event, World};
use crate::platformer::input::Input;
use crate::platformer::level::SceneId;
use crate::play::Play;

/// What can be asked of a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Play one tick with these buttons held.
    Tick(Input),
    /// Start a scene, whether or not it has been seen. No time passes.
    StartScene(SceneId),
}

/// A tick with no button held.
impl Default for Action {
    fn default() -> Self {
        Self::Tick(Input::NONE)
    }
}

impl From<Input> for Action {
    fn from(held: Input) -> Self {
        Self::Tick(held)
    }
}

/// Why a [`World`] refuses an [`Action`]. Messages count scenes from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The player has gone through the door.
    #[error("nothing more can be played: the level is complete")]
    Complete,
    /// The level has no such scene.
    #[error("scene {} cannot start: the level has no such scene", scene.index() + 1)]
    UnknownScene {
        /// The scene asked for.
        scene: SceneId,
    },
    /// One scene must end before the next starts.
    #[error("scene {} cannot start: scene {} is playing", scene.index() + 1, playing.index() + 1)]
    SceneUnderWay {
        /// The scene asked for.
        scene: SceneId,
        /// The one that is playing.
        playing: SceneId,
    },
    /// No scene starts while the player is dead.
    #[error("scene {} cannot start: the player is dead", scene.index() + 1)]
    PlayerDead {
        /// The scene asked for.
        scene: SceneId,
    },
}

impl World {
    /// Starts a scene: the short form of [`Action::StartScene`].
    ///
    /// # Errors
    /// If the level is complete or has no such scene, a scene is playing, or the player is dead.
    ///
    /// # Examples
    /// ```
    /// use kata_games::platformer::{Error, Level, Scene, SceneId, World};
    ///
    /// let level = Level::builder("@.D\n###".parse()?).with_scene(Scene::new("Hush.")).build()?;
    /// let (mut world, scene) = (World::new(level), SceneId::from_index(0));
    /// world.start_scene(scene)?;
    /// assert_eq!(world.text(), Some(&"Hush.".into()));
    /// assert_eq!(world.start_scene(scene), Err(Error::SceneUnderWay { scene, playing: scene }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_scene(&mut self, scene: SceneId) -> Result<(), Error> {
        self.apply(&Action::StartScene(scene))
    }
}

impl Play for World {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn check(&self, action: &Action) -> Result<(), Error> {
        match *action {
            _ if self.complete => Err(Error::Complete),
            Action::Tick(_) => Ok(()),
            Action::StartScene(scene) => self.check_scene(scene),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<(), Error> {
        self.check(action)?;
        match *action {
            Action::Tick(held) => self.tick(held),
            Action::StartScene(scene) => {
                self.events.clear();
                self.open_scene(scene);
            }
        }
        Ok(())
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
