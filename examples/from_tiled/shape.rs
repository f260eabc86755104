//! From Tiled's pixels to the tiles of a level.

use kata_games::platformer::{Position, Tile, Zone};
use tiled::{Map, Object, ObjectAlignment, ObjectShape};

use crate::class::Class;
use crate::error::Omission;

/// How far from the grid, in tiles, an edge of terrain may be drawn.
const SLACK: f64 = 0.25;

/// A distance across and down, in pixels.
pub type Pixels = [f64; 2];

/// A rectangle, in tiles.
pub struct Area {
    from: [f64; 2],
    to: [f64; 2],
}

impl Area {
    fn new(map: &Map, corner: Pixels, size: Pixels) -> Self {
        let tile = [map.tile_width, map.tile_height].map(f64::from);
        Self {
            from: [0, 1].map(|axis| corner[axis] / tile[axis]),
            to: [0, 1].map(|axis| (corner[axis] + size[axis]) / tile[axis]),
        }
    }

    pub fn of_cell(map: &Map, cell: Position, offset: Pixels) -> Self {
        let tile = [map.tile_width, map.tile_height].map(f64::from);
        let cell = [cell.x, cell.y].map(f64::from);
        Self::new(
            map,
            [0, 1].map(|axis| cell[axis] * tile[axis] + offset[axis]),
            tile,
        )
    }

    pub fn of_object(object: &Object<'_>, class: Class, offset: Pixels) -> Result<Self, Omission> {
        let size = match object.shape {
            _ if object.rotation % 360.0 != 0.0 => return Err(Omission::Shape),
            ObjectShape::Point(..) => [0.0; 2],
            ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
                [width, height]
            }
            ObjectShape::Ellipse { width, height } if stands(class) => [width, height],
            _ => return Err(Omission::Shape),
        };
        let (origin, size) = ([object.x, object.y].map(f64::from), size.map(f64::from));
        let tile = object.get_tile();
        let anchor = tile.map_or([0.0; 2], |tile| anchor(tile.get_tileset().object_alignment));
        let corner = [0, 1].map(|axis| origin[axis] + offset[axis] - anchor[axis] * size[axis]);
        Ok(Self::new(object.map(), corner, size))
    }

    /// The tiles that something of a class takes here: the one that it stands in, or else those
    /// that it mostly covers.
    pub fn zone(&self, class: Class, map: &Map) -> Result<Zone, Omission> {
        let Self { from, to } = *self;
        let is_on_grid = |edge: &f64| (edge - edge.round()).abs() <= SLACK;
        let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
        if stands(class) {
            return Ok(position([middle[0], middle[1].max(to[1] - 0.5)], map)?.into());
        }
        if class.is_terrain() && !from.iter().chain(&to).all(is_on_grid) {
            return Err(Omission::Shape);
        }
        let first = [0, 1].map(|axis| middle[axis].min(from[axis] + 0.5));
        let last = [0, 1].map(|axis| middle[axis].max(to[axis] - 0.5));
        Ok(Zone::new(position(first, map)?, position(last, map)?))
    }
}

/// Whether it is one thing in one tile, such as a key or an enemy.
fn stands(class: Class) -> bool {
    matches!(class, Class::Tile(_)) && !class.is_terrain()
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is inside the map"
)]
fn position([x, y]: [f64; 2], map: &Map) -> Result<Position, Omission> {
    let is_inside = (0.0..map.width.into()).contains(&x) && (0.0..map.height.into()).contains(&y);
    is_inside
        .then(|| Position::new(x as u16, y as u16))
        .ok_or(Omission::Outside)
}

/// The point of a tile object that its position gives, as a share of its size.
fn anchor(alignment: ObjectAlignment) -> [f64; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

/// Refuses ground whose collision shape is a slope, or a solid that is only part of a tile.
pub fn check_collision(tile: &tiled::Tile<'_>, class: Class) -> Result<(), Omission> {
    let (width, height) = (tile.tileset().tile_width, tile.tileset().tile_height);
    let fills = |part: f32, whole: u32| f64::from(part) >= f64::from(whole) * (1.0 - SLACK);
    let mut shapes = tile
        .collision
        .iter()
        .flat_map(tiled::ObjectLayerData::object_data);
    let fits = shapes.all(|shape| match (class, &shape.shape) {
        (
            Class::Tile(Tile::Solid),
            &ObjectShape::Rect {
                width: across,
                height: down,
            },
        ) => fills(across, width) && fills(down, height),
        (Class::Tile(Tile::Platform), ObjectShape::Rect { .. }) => true,
        (Class::Tile(Tile::Solid | Tile::Platform), _) => false,
        _ => true,
    });
    fits.then_some(()).ok_or(Omission::Shape)
}
