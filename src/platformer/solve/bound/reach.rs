//! The spots that jumps lead to, and the ways between them.

use super::flood::Flood;
use super::layout::Layout;
use super::leap::{Blows, Leap};
use super::spot::{Chart, Spot, Way, Ways};
use crate::platformer::{Ability, Zone};

/// For each spot that he may get to, the ways in which he may leave it.
pub struct Reach(Chart<Option<Ways>>);

impl Reach {
    /// Where he may get from these spots. In those of `heads` he may stand on an enemy.
    pub fn flood(
        layout: &Layout,
        leap: Leap,
        heads: &Chart<bool>,
        starts: impl Iterator<Item = Spot>,
    ) -> Self {
        let mut flood = Flood::new(layout, leap, heads);
        for start in starts {
            flood.launch(start, 0, leap.range); // He may appear in the air.
        }
        Self(flood.run())
    }

    /// The ways that he has from every floor, with these powers and no help from an enemy.
    pub fn from_any_floor(layout: &Layout, powers: &[Ability]) -> Self {
        let level = layout.level;
        let leap = Leap::new(level, powers, Blows::Ignored);
        let floors = layout.spots_where(|ground| ground.is_foothold);
        let start = Spot::within(level.map().start());
        Self::flood(
            layout,
            leap,
            &Chart::new(level.map(), false),
            floors.chain([start]),
        )
    }

    pub fn has(&self, spot: Spot) -> bool {
        matches!(self.0.get(spot), Some(Some(_)))
    }

    pub fn leads(&self, from: Spot, way: Way) -> bool {
        matches!(self.0.get(from), Some(Some(ways)) if ways.has(way))
    }

    pub fn touches(&self, zone: impl Into<Zone>) -> bool {
        Spot::touching(zone).any(|spot| self.has(spot))
    }

    /// The part of it from which he may get to one of these spots.
    pub fn leading_to(&self, layout: &Layout, goals: impl Iterator<Item = Spot>) -> Self {
        let mut part = Self(Chart::new(layout.level.map(), None));
        let mut pending: Vec<Spot> = goals.collect();
        while let Some(spot) = pending.pop() {
            if self.has(spot) && !part.has(spot) {
                part.0[spot] = self.0[spot];
                for way in Way::ALL {
                    if self.leads(spot.next(way), way.back()) {
                        pending.push(spot.next(way));
                    }
                }
            }
        }
        part
    }
}
