//! All that the player could possibly do, and more. What is beyond this bound is impossible.
//!
//! It plays no tick. It takes him to keep every power that he can reach, and to have a head to
//! stand on wherever an enemy can ever be.

mod aids;
mod flood;
mod haunt;
mod layout;
mod leap;
mod obstacles;
mod reach;
mod spot;

pub(super) use haunt::end_of_fall;
pub(super) use layout::Layout;
pub(super) use leap::{Blows, Leap};
pub(super) use reach::Reach;
pub(super) use spot::{Chart, Spot, Way};

use crate::platformer::{Ability, Item, ItemKind, Level, Map, Position, Tile, Zone};
use aids::Aids;
use haunt::Beat;

/// The powers that take him further.
pub(super) const CARRYING: [Ability; 2] = [Ability::Speed, Ability::Jump];

pub(super) struct Bound<'a> {
    pub layout: Layout<'a>,
    pub reach: Reach,
    /// One for each enemy.
    pub beats: Vec<Beat>,
    /// Whether some enemy can be pushed onto spikes or out of the level.
    can_push_to_death: bool,
}

impl<'a> Bound<'a> {
    pub fn of(level: &'a Level) -> Self {
        let (layout, map) = (Layout::of(level), level.map());
        let beats: Vec<Beat> = level
            .enemies()
            .iter()
            .map(|post| Beat::of(post, map))
            .collect();
        let mut aids = Aids::default();
        loop {
            let pushed = aids.tiles_of_the_pushed(level, &beats);
            let zones = beats.iter().flat_map(Beat::zones);
            let heads = heads(map, zones.chain(pushed.iter().map(|&tile| tile.into())));
            let leap = Leap::new(level, &aids.powers, Blows::CarryHim);
            let starts = aids.checkpoints.iter().copied().chain([map.start()]);
            let reach = Reach::flood(&layout, leap, &heads, starts.map(Spot::within));
            let found = Aids::within(&reach, level, &beats);
            if found == aids {
                let can_push_to_death = pushed.iter().any(|&tile| haunt::is_fatal(tile, map));
                return Self {
                    layout,
                    reach,
                    beats,
                    can_push_to_death,
                };
            }
            aids = found;
        }
    }
}

pub(super) fn doors(map: &Map) -> impl Iterator<Item = Position> {
    map.tiles()
        .filter_map(|(at, tile)| (tile == Tile::Door).then_some(at))
}

pub(super) fn gives(item: &Item, ability: Ability) -> bool {
    matches!(item.kind(), ItemKind::Orb(power) if power.ability() == ability)
}

/// The spots in which his feet may be level with an enemy that is in one of these zones.
fn heads(map: &Map, zones: impl Iterator<Item = Zone>) -> Chart<bool> {
    let mut heads = Chart::new(map, false);
    for zone in zones {
        for spot in Spot::touching(zone).filter(|spot| spot.row <= zone.bottom_right().y) {
            if heads.get(spot).is_some() {
                heads[spot] = true;
            }
        }
    }
    heads
}
