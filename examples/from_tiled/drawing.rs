//! What the layers of a map hold, on one grid.

use kata_games::platformer::{Position, Tile, Zone};
use tiled::{
    Layer, LayerTile, LayerType, Map, Object, ObjectShape, Properties, PropertyValue, TileLayer,
};

use crate::class::Class;
use crate::error::{Error, Omission, Omissions, tile_name};
use crate::shape::{Area, Pixels, check_collision};

pub struct Drawing {
    pub width: usize,
    /// In reading order.
    pub tiles: Vec<Tile>,
    pub things: Vec<Thing>,
}

/// An object, or a tile that is not terrain.
pub struct Thing {
    /// Where a designer finds it.
    pub place: String,
    pub class: Class,
    pub zone: Zone,
    pub id: Option<u32>,
    pub name: String,
    pub properties: Properties,
}

/// What a layer takes from the groups that it is in.
#[derive(Clone, Copy, Default)]
struct Setting {
    class: Option<Class>,
    offset: Pixels,
}

impl Drawing {
    pub fn of(map: &Map, omissions: &mut Omissions) -> Result<Self, Error> {
        let (width @ 1..=4096, height @ 1..=1024, 1.., 1..) = (
            map.width as usize,
            map.height as usize,
            map.tile_width,
            map.tile_height,
        ) else {
            return Err(Error::Size);
        };
        let mut drawing = Self {
            width,
            tiles: vec![Tile::Air; width * height],
            things: Vec::new(),
        };
        for layer in map.layers() {
            drawing.add_layer(layer, Setting::default(), omissions);
        }
        Ok(drawing)
    }

    fn add_layer(&mut self, layer: Layer<'_>, outer: Setting, omissions: &mut Omissions) {
        let place = format!("layer {:?}", layer.name);
        let own_class = layer.user_type.parse().or_else(|_| layer.name.parse());
        let setting = Setting {
            class: own_class.ok().or(outer.class),
            offset: [
                outer.offset[0] + f64::from(layer.offset_x),
                outer.offset[1] + f64::from(layer.offset_y),
            ],
        };
        if setting.class == Some(Class::Decoration) {
            return;
        }
        omissions.add_properties(&layer.properties, &place);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, &place, setting, omissions),
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    let place = format!("object {} of {place}", object.id());
                    if let Err(cause) = self.add_object(&object, &place, setting) {
                        omissions.add(cause, || place);
                    }
                }
            }
            LayerType::Group(group) => {
                for inner in group.layers() {
                    self.add_layer(inner, setting, omissions);
                }
            }
            LayerType::Image(_) => omissions.add(Omission::Picture, || place),
        }
    }

    fn add_tiles(
        &mut self,
        layer: &TileLayer<'_>,
        name: &str,
        setting: Setting,
        omissions: &mut Omissions,
    ) {
        let up_to = |size: Option<u32>| (0..=u16::MAX).take(size.unwrap_or_default() as usize);
        for y in up_to(layer.height()) {
            for x in up_to(layer.width()) {
                let Some(cell) = layer.get_tile(x.into(), y.into()) else {
                    continue;
                };
                let at = Position::new(x, y);
                let place = || format!("{} of {name}", tile_name(at));
                if let Err(cause) = self.add_cell(&cell, at, place, setting, omissions) {
                    omissions.add(cause, place);
                }
            }
        }
    }

    fn add_cell(
        &mut self,
        cell: &LayerTile<'_>,
        at: Position,
        place: impl Fn() -> String,
        setting: Setting,
        omissions: &mut Omissions,
    ) -> Result<(), Omission> {
        let tile = cell.get_tile().ok_or(Omission::UnknownTile(cell.id()))?;
        let class = Class::of(&[&tile.user_type], setting.class)?;
        if class == Class::Decoration {
            return Ok(());
        }
        check_tile(&tile, class, cell.flip_v || cell.flip_d)?;
        let zone = Area::of_cell(cell.map(), at, setting.offset).zone(class, cell.map())?;
        self.fill(zone, class)?;
        if !class.is_terrain() {
            self.things.push(Thing {
                place: place(),
                class,
                zone,
                id: None,
                name: String::new(),
                properties: tile.properties.clone(),
            });
        } else if !tile.properties.is_empty() {
            omissions.add_properties(&tile.properties, &place());
        }
        Ok(())
    }

    /// An object that shows a tile has that tile's class and properties, unless it has its own.
    fn add_object(
        &mut self,
        object: &Object<'_>,
        place: &str,
        setting: Setting,
    ) -> Result<(), Omission> {
        let shown = object.get_tile();
        let tile = shown.map(|shown| shown.get_tile().ok_or(Omission::UnknownTile(shown.id())));
        let tile = tile.transpose()?;
        let (inherited, mut properties) = match (&tile, &object.shape) {
            (Some(tile), _) => (tile.user_type.as_str(), tile.properties.clone()),
            (None, ObjectShape::Text { text, .. }) => (
                "text",
                [("text".to_owned(), PropertyValue::StringValue(text.clone()))].into(),
            ),
            (None, _) => ("", Properties::new()),
        };
        properties.extend(object.properties.clone());
        let class = Class::of(&[&object.user_type, inherited], setting.class)?;
        if class == Class::Decoration {
            return Ok(());
        }
        if let Some((tile, shown)) = tile.zip(shown) {
            check_tile(&tile, class, shown.flip_v)?;
        }
        let zone = Area::of_object(object, class, setting.offset)?.zone(class, object.map())?;
        self.fill(zone, class)?;
        self.things.push(Thing {
            place: place.to_owned(),
            class,
            zone,
            id: Some(object.id()),
            name: object.name.clone(),
            properties,
        });
        Ok(())
    }

    /// Puts a tile in each cell of a zone, unless any holds another.
    fn fill(&mut self, zone: Zone, class: Class) -> Result<(), Omission> {
        let Class::Tile(tile) = class else {
            return Ok(());
        };
        let (first, last, width) = (zone.top_left(), zone.bottom_right(), self.width);
        let row = |y| (first.x..=last.x).map(move |x| usize::from(y) * width + usize::from(x));
        let cells = (first.y..=last.y).flat_map(row);
        let mut present = cells.clone().map(|cell| self.tiles[cell]);
        if let Some(other) = present.find(|&other| other != Tile::Air && other != tile) {
            return Err(Omission::Occupied(other.symbol()));
        }
        cells.for_each(|cell| self.tiles[cell] = tile);
        Ok(())
    }
}

fn check_tile(tile: &tiled::Tile<'_>, class: Class, is_turned: bool) -> Result<(), Omission> {
    if is_turned && class == Class::Tile(Tile::Platform) {
        return Err(Omission::TurnedPlatform);
    }
    check_collision(tile, class)
}
