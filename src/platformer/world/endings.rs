//! What is still under way when an attempt ends.

use super::player::Stance;
use super::{Event, MarkerState, Projectile, World};
use crate::platformer::level::MarkerId;

impl World {
    /// The events that end his shield or paralysis, his power, the scene, each projectile
    /// and his stay in each marker.
    pub(crate) fn endings(&self) -> impl Iterator<Item = Event> {
        let stance = match self.player.stance {
            Stance::Blocking => Some(Event::ShieldLowered),
            Stance::Paralysed(_) => Some(Event::ParalysisEnded),
            Stance::Free | Stance::Swinging { .. } | Stance::Dead(_) => None,
        };
        let power = (self.player.active_power).map(|(power, _)| Event::PowerEnded { power });
        let scene = self.scene.map(|(scene, _)| Event::SceneEnded { scene });
        let projectiles = self.projectiles.iter().map(Projectile::stopped);
        let markers = MarkerId::all()
            .zip(&self.markers)
            .filter(|&(_, &state)| state == MarkerState::Inside)
            .map(|(marker, _)| Event::MarkerLeft { marker });
        [stance, power, scene]
            .into_iter()
            .flatten()
            .chain(projectiles)
            .chain(markers)
    }
}
