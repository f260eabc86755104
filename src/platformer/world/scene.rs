//! Scenes, and the text on show.

use super::buttons::Buttons;
use super::geometry::Rect;
use super::{Event, Timer, World};
use crate::platformer::input::Input;
use crate::platformer::level::{SceneId, Sign, Text};

impl World {
    /// The scene that is playing, and how far it has got.
    pub fn scene(&self) -> Option<(SceneId, Timer)> {
        self.scene
    }

    /// The text to show: that of the scene, or else of the first sign in whose zone the player is.
    pub fn text(&self) -> Option<&Text> {
        if let Some((scene, _)) = self.scene {
            return Some(self.level.scenes()[scene.index()].text());
        }
        let is_here = |sign: &&Sign| self.player.body.bounds.overlaps(sign.zone().into());
        self.level.signs().iter().find(is_here).map(Sign::text)
    }

    pub(super) fn enter_scene_zone(&mut self, bounds: Rect) {
        let entered = SceneId::all().zip(self.level.scenes()).find(|(id, scene)| {
            scene
                .zone()
                .is_some_and(|zone| bounds.overlaps(zone.into()))
                && !self.scenes_seen[id.index()]
        });
        if let Some((scene, _)) = entered {
            self.open_scene(scene);
        }
    }

    pub(super) fn open_scene(&mut self, scene: SceneId) {
        let ticks = self.level.scenes()[scene.index()].ticks();
        self.scene = Some((scene, Timer::start(ticks)));
        self.scenes_seen[scene.index()] = true;
        self.events.push(Event::SceneStarted { scene });
    }

    /// `cu16_1_2`: nothing moves during a scene, so no challenge is met and no key is taken.
    pub(super) fn watch_scene(&mut self, (scene, timer): (SceneId, Timer), buttons: Buttons) {
        match timer.advanced() {
            Some(timer) if !buttons.presses(Input::CONFIRM) => self.scene = Some((scene, timer)),
            _ => self.end_scene(),
        }
    }

    pub(super) fn end_scene(&mut self) {
        if let Some((scene, _)) = self.scene.take() {
            self.events.push(Event::SceneEnded { scene });
        }
    }
}
