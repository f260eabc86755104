//! What an enemy knows of the player.

use super::World;
use super::geometry::Rect;
use crate::platformer::level::EnemyId;

/// For how long an enemy follows him once it has lost sight of him: three seconds.
pub(crate) const MEMORY_TICKS: u16 = 180;

/// The width of a line of sight, so that none slips between two corners that meet.
const GLANCE: i32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awareness {
    Unaware,
    Remembers,
    Sees,
}

impl World {
    /// Where an enemy must be to notice him. One that he stands on always feels his feet.
    pub(super) fn waking_zone(&self) -> Rect {
        let distance = self.level.tuning().waking_distance().max(1);
        self.player.body.bounds.grown(distance.into())
    }

    /// `pr_1`: it wakes only with a line of sight to him, and then follows him for a while.
    pub(super) fn look_for_him(&mut self, id: EnemyId, waking_zone: Rect) -> Awareness {
        let it = self.enemies[id.index()].body.bounds;
        let sees_him = it.overlaps(waking_zone) && self.is_in_view_of(it);
        let memory = &mut self.enemies[id.index()].memory;
        if !self.player.is_alive() {
            Awareness::Unaware
        } else if sees_him {
            *memory = MEMORY_TICKS;
            Awareness::Sees
        } else if *memory > 0 {
            *memory -= 1;
            Awareness::Remembers
        } else {
            Awareness::Unaware
        }
    }

    /// Whether nothing solid hides both his head and his feet from an enemy's eyes.
    pub(super) fn is_in_view_of(&self, enemy: Rect) -> bool {
        let him = self.player.body.bounds.middle(GLANCE);
        let eyes = enemy.middle(GLANCE).crown(GLANCE);
        let shows = |dy| self.terrain().is_clear(eyes, him.left - eyes.left, dy);
        shows(him.top - eyes.top) || shows(him.bottom - eyes.bottom)
    }
}
