//! What the tiles make of each spot, however well he jumps.

use super::spot::{Chart, Spot, Way, Ways};
use crate::platformer::{Level, Map, Tile};

/// The ground at each spot of a level.
pub struct Layout<'a> {
    pub level: &'a Level,
    pub ground: Chart<Ground>,
}

#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// The ways out that no tile bars.
    pub open: Ways,
    /// He can stand here.
    pub is_foothold: bool,
    /// Spikes or the bottom of the level can kill him here.
    pub is_deadly: bool,
    /// The least that he must run to cross it.
    pub width: i32,
}

impl<'a> Layout<'a> {
    pub fn of(level: &'a Level) -> Self {
        let mut feet = Chart::new(level.map(), Feet::WALLED);
        let mut ground = Chart::new(level.map(), Ground::default());
        for spot in feet.spots() {
            feet[spot] = Feet::at(spot, level.map());
        }
        let feet_at = |spot: Spot| feet.get(spot).copied().unwrap_or(Feet::WALLED);
        for spot in feet.spots().filter(|&spot| !feet[spot].in_wall) {
            ground[spot] = Ground::at(spot, feet_at, level);
        }
        Self { level, ground }
    }

    /// Whether he can be in a spot, and move.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.ground
            .get(spot)
            .is_some_and(|ground| ground.open != Ways::default())
    }

    pub fn spots_where(&self, is: impl Fn(Ground) -> bool) -> impl Iterator<Item = Spot> {
        self.ground
            .spots()
            .filter(move |&spot| is(self.ground[spot]))
    }
}

impl Ground {
    fn at(spot: Spot, feet_at: impl Fn(Spot) -> Feet, level: &Level) -> Self {
        let (up, down) = (spot.next(Way::Up), spot.next(Way::Down));
        let (here, above, below) = (feet_at(spot), feet_at(up), feet_at(down));
        let mut open = Ways::default();
        for way in [Way::Left, Way::Right] {
            // To be clear of spikes, he must have his head in the row above them.
            let next = feet_at(spot.next(way));
            if !(next.in_wall || next.amid_spikes && feet_at(up.next(way)).in_wall) {
                open.add(way);
            }
        }
        if !above.in_wall && !above.amid_spikes {
            open.add(Way::Up);
        }
        if !below.in_wall && !here.amid_spikes {
            open.add(Way::Down);
        }
        let is_under_a_corner = [up, up.next(Way::Up)]
            .into_iter()
            .any(|at| feet_at(at).at_corner);
        let nudge = if is_under_a_corner {
            level.tuning().corner_nudge()
        } else {
            0
        };
        Self {
            open,
            is_foothold: below.in_floor && !here.amid_spikes,
            is_deadly: here.by_spikes || above.by_spikes || spot.row == level.map().height(),
            width: spot.width() - i32::from(nudge),
        }
    }
}

/// What the tiles of a spot are.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Feet {
    in_wall: bool,
    /// One foot is in a wall and the other is not.
    at_corner: bool,
    in_floor: bool,
    by_spikes: bool,
    amid_spikes: bool,
}

impl Feet {
    /// Off the map.
    const WALLED: Self = Self {
        in_wall: true,
        at_corner: false,
        in_floor: false,
        by_spikes: false,
        amid_spikes: false,
    };

    fn at(spot: Spot, map: &Map) -> Self {
        let [left, right] = spot.tiles().map(|at| map.tile(at).unwrap_or_default());
        Self {
            in_wall: left == Tile::Solid || right == Tile::Solid,
            at_corner: (left == Tile::Solid) != (right == Tile::Solid),
            in_floor: left.is_floor() || right.is_floor(),
            by_spikes: left == Tile::Spikes || right == Tile::Spikes,
            amid_spikes: left == Tile::Spikes && right == Tile::Spikes,
        }
    }
}
