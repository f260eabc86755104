//! The tiles of a world, and how far they let a box move. Each `room_*` is for at most one stride.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::event::Cause;
use super::geometry::{Facing, Rect, TILE, scaled, strides, tile_of};
use crate::platformer::level::{Level, Map, Tile};
use crate::position::Position;
use crate::transient::Transient;

/// A map as bodies meet it: walled at the left, the right and the top, and open below.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(super) map: &'a Map,
}

impl Terrain<'_> {
    /// As much of `dx` as no wall is in the way of.
    pub(super) fn room_across(self, bounds: Rect, dx: i32) -> i32 {
        let (column, gap) = column_ahead(bounds, dx);
        let mut rows = bounds.rows().into_iter();
        if rows.any(|row| self.tile(column, row) == Tile::Solid) {
            gap
        } else {
            dx
        }
    }

    /// As much of `dx` as someone on the ground can walk without meeting a wall, spikes or a ledge.
    pub(super) fn room_on_foot(self, bounds: Rect, dx: i32) -> i32 {
        let floor = tile_of(bounds.bottom);
        let is_safe = |column| {
            self.tile(column, floor).is_floor()
                && !matches!(self.tile(column, floor - 1), Tile::Solid | Tile::Spikes)
        };
        let [left, right] = bounds.columns();
        let (column, gap) = column_ahead(bounds, dx);
        if !is_safe(if dx > 0 { right } else { left }) {
            0 // A knock back has left it past the edge.
        } else if is_safe(column) {
            dx
        } else {
            gap
        }
    }

    /// As much of a fall as no floor is in the way of.
    pub(super) fn room_below(self, bounds: Rect, dy: i32) -> i32 {
        let row = tile_of(bounds.bottom + dy - 1);
        let gap = row * TILE - bounds.bottom;
        // A platform holds only what comes from above it.
        let mut columns = bounds.columns().into_iter();
        if gap >= 0 && columns.any(|column| self.tile(column, row).is_floor()) {
            gap
        } else {
            dy
        }
    }

    /// Whether a box rests on a solid or a platform.
    pub(crate) fn holds_up(self, bounds: Rect) -> bool {
        self.room_below(bounds, 1) == 0
    }

    /// As much of a rise, which is negative, as no ceiling is in the way of.
    pub(super) fn room_above(self, bounds: Rect, dy: i32) -> i32 {
        let row = tile_of(bounds.top + dy);
        let gap = (row + 1) * TILE - bounds.top;
        let mut columns = bounds.columns().into_iter();
        if columns.any(|column| self.tile(column, row) == Tile::Solid) {
            gap
        } else {
            dy
        }
    }

    /// Whether a box can go all this way, in a straight line, without meeting a solid.
    pub(super) fn is_clear(self, bounds: Rect, dx: i32, dy: i32) -> bool {
        let (least, most) = (dy.min(0), dy.max(0));
        // How far across it has come when it is this far down.
        let across = |down: i32| scaled(dx, down.clamp(least, most), dy);
        (tile_of(bounds.top + least)..=tile_of(bounds.bottom - 1 + most)).all(|row| {
            let at_top = across(row * TILE - bounds.bottom + 1).unwrap_or(0);
            let at_bottom = across((row + 1) * TILE - 1 - bounds.top).unwrap_or(dx);
            let left = tile_of(bounds.left + at_top.min(at_bottom));
            let right = tile_of(bounds.right - 1 + at_top.max(at_bottom));
            (left..=right).all(|column| self.tile(column, row) != Tile::Solid)
        })
    }

    /// Whether a body can fall this far without coming to a floor.
    pub(super) fn can_fall(self, mut bounds: Rect, dy: i32) -> bool {
        strides(0, dy).filter(|&(_, dy)| dy > 0).all(|(_, dy)| {
            let is_free = self.room_below(bounds, dy) == dy;
            bounds = bounds.shifted(0, dy);
            is_free
        })
    }

    /// Whether a body stands on one-way platforms, and on nothing solid.
    pub(super) fn can_drop_through(self, bounds: Rect) -> bool {
        let floor = self.contact(bounds.shifted(0, 1));
        self.holds_up(bounds) && !floor.has(Tile::Solid)
    }

    pub(super) fn is_below_the_level(self, bounds: Rect) -> bool {
        tile_of(bounds.top) >= self.map.height().into()
    }

    /// What a weapon covers in front of a body: its reach, or less if a wall stops it.
    pub(super) fn swept_by_weapon(self, bounds: Rect, facing: Facing, reach: u16) -> Option<Rect> {
        let arm = bounds.waist(1);
        let mut length = 0;
        for (dx, _) in strides(facing.times(reach), 0) {
            length += self.room_across(arm.shifted(length, 0), dx);
        }
        (length != 0).then(|| bounds.beside(facing, length.abs()))
    }

    /// The tiles that a body overlaps.
    pub(crate) fn contact(self, bounds: Rect) -> Contact {
        let ([left, right], [top, bottom]) = (bounds.columns(), bounds.rows());
        Contact {
            bounds,
            tiles: [
                self.tile(left, top),
                self.tile(right, top),
                self.tile(left, bottom),
                self.tile(right, bottom),
            ],
            is_below_the_level: self.is_below_the_level(bounds),
        }
    }

    fn tile(self, column: i32, row: i32) -> Tile {
        let (tiles, width) = (self.map.as_slice(), usize::from(self.map.width()));
        match (usize::try_from(column), usize::try_from(row)) {
            (Ok(x), Ok(y)) if x < width => tiles.get(y * width + x).copied().unwrap_or(Tile::Air),
            _ => Tile::Solid,
        }
    }
}

/// The tiles that a host has changed in one world. With none it costs nothing, and clones share it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ChangedTiles(Option<Arc<Changes>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Changes {
    /// Only those that differ from the level's, so that a change undone leaves no trace.
    tiles: BTreeMap<Position, Tile>,
    /// The level's map with them in it, as that is quicker to look up.
    map: Transient<Map>,
}

impl ChangedTiles {
    pub(super) fn on<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        let map = self.0.as_ref().map_or(level.map(), |changes| &changes.map);
        Terrain { map }
    }

    pub(crate) fn list(&self) -> Vec<(Position, Tile)> {
        let tiles = self.0.iter().flat_map(|changes| &changes.tiles);
        tiles.map(|(&at, &tile)| (at, tile)).collect()
    }

    pub(crate) fn set(&mut self, level: &Level, at: Position, tile: Tile) {
        let changes = Arc::make_mut(self.0.get_or_insert_with(|| {
            Arc::new(Changes {
                tiles: BTreeMap::new(),
                map: Transient(level.map().clone()),
            })
        }));
        changes.map.set_tile(at, tile);
        if level.map().tile(at) == Some(tile) {
            changes.tiles.remove(&at);
        } else {
            changes.tiles.insert(at, tile);
        }
        self.0.take_if(|changes| changes.tiles.is_empty());
    }
}

/// What a body overlaps.
#[derive(Clone, Copy)]
pub(crate) struct Contact {
    bounds: Rect,
    /// One for each of its corners.
    tiles: [Tile; 4],
    is_below_the_level: bool,
}

impl Contact {
    pub(crate) fn has(self, tile: Tile) -> bool {
        self.tiles.into_iter().any(|touched| touched == tile)
    }

    pub(super) fn is_only_air(self) -> bool {
        self.tiles.iter().all(|tile| matches!(tile, Tile::Air))
    }

    /// Where it overlaps such a tile, in reading order and with repeats.
    pub(super) fn places_of(self, tile: Tile) -> impl Iterator<Item = Position> {
        (0..4)
            .filter(move |&corner| self.tiles[corner] == tile)
            .map(move |corner| self.bounds.corners()[corner])
    }

    /// What would kill the body here, if anything.
    pub(crate) fn hazard(self) -> Option<Cause> {
        let pricks = |spikes| self.bounds.overlaps(Rect::of_spikes(spikes));
        if self.is_below_the_level {
            Some(Cause::Fall)
        } else {
            self.places_of(Tile::Spikes)
                .any(pricks)
                .then_some(Cause::Spikes)
        }
    }
}

/// The column in which a move puts the leading edge, and the move that would just reach it.
fn column_ahead(bounds: Rect, dx: i32) -> (i32, i32) {
    if dx > 0 {
        let column = tile_of(bounds.right + dx - 1);
        (column, column * TILE - bounds.right)
    } else {
        let column = tile_of(bounds.left + dx);
        (column, (column + 1) * TILE - bounds.left)
    }
}

#[cfg(test)]
#[expect(clippy::unwrap_used, reason = "a test fails by panicking")]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Each box is a tile in size and touches the solid on its way. One unit nearer, it would hit.
    #[rstest]
    #[case::along_the_top((1, 1), (2, 0), (0, 1))]
    #[case::along_the_bottom((1, 3), (2, 0), (0, -1))]
    #[case::down_the_left((1, 1), (0, 2), (1, 0))]
    #[case::up_the_right((3, 3), (0, -2), (-1, 0))]
    fn a_box_can_graze_a_side(
        #[case] from: (u16, u16),
        #[case] tiles: (i32, i32),
        #[case] nearer: (i32, i32),
    ) {
        let bounds = Rect::from(Position::new(from.0, from.1));
        let (dx, dy) = (tiles.0 * TILE, tiles.1 * TILE);
        assert!(is_clear(bounds, dx, dy));
        assert!(!is_clear(bounds.shifted(nearer.0, nearer.1), dx, dy));
    }

    #[rstest]
    #[case::top_right(Position::new(2, 0), -1)]
    #[case::bottom_left(Position::new(0, 2), 1)]
    fn a_box_can_graze_a_corner(#[case] from: Position, #[case] nearer: i32) {
        let [grazing, hitting] = [1, 2].map(|units| Rect::from(from).shifted(units * nearer, 0));
        assert!(is_clear(grazing, 3 * TILE / 2, 3 * TILE / 2));
        assert!(!is_clear(hitting, 3 * TILE / 2, 3 * TILE / 2));
    }

    /// On a map with a solid at (2, 2), and a floor out of the way.
    fn is_clear(bounds: Rect, dx: i32, dy: i32) -> bool {
        let map = "@...D\n.....\n..#..\n.....\n.....\n#####".parse().unwrap();
        Terrain { map: &map }.is_clear(bounds, dx, dy)
    }
}
