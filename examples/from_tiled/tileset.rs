//! Tilesets and templates: what a tile or an object inherits, and where Tiled draws it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::report::{Budget, Error, Limit, Omission};
use crate::shape::{Point, Shape, each};
use crate::xml::{self, Element};

const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// One more bit is for hexagonal maps, and may be left over from one.
const TILE_NUMBER: u32 = (1 << 28) - 1;

const OUTLINES: [&str; 6] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];

struct Tileset {
    tile_size: Point,
    offset: Point,
    /// The point of a tile object that its position gives, as a share of its size.
    anchor: Point,
    /// Whether a tile in a tile layer is drawn at the size of the map's grid.
    fits_the_grid: bool,
    keeps_proportions: bool,
    /// How many tiles are cut from its image. A collection of images has only those that it lists.
    count: u32,
    listed: HashMap<u32, Element>,
}

impl Tileset {
    fn read(element: &Element) -> Result<Self, Error> {
        let alignment = element.word("objectalignment");
        let share = |low, high, usual| match (alignment.contains(low), alignment.contains(high)) {
            _ if matches!(alignment, "" | "unspecified") => usual,
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let numbered = |tile: &Element| Ok((tile.number("id")?.unwrap_or(0), tile.clone()));
        let offset = element.child("tileoffset");
        Ok(Self {
            tile_size: element.point(["tilewidth", "tileheight"], [0.0; 2])?,
            offset: offset.map_or(Ok([0.0; 2]), |offset| offset.point(["x", "y"], [0.0; 2]))?,
            anchor: [share("left", "right", 0.0), share("top", "bottom", 1.0)],
            fits_the_grid: element.word("tilerendersize") == "grid",
            keeps_proportions: element.word("fillmode") == "preserve-aspect-fit",
            count: match element.child("image") {
                Some(_) => element.number("tilecount")?.unwrap_or(u32::MAX),
                None => 0,
            },
            listed: (element.all("tile").map(numbered)).collect::<Result<_, Error>>()?,
        })
    }
}

/// The tilesets of a map or a template, each after the number of its first tile.
pub struct Tilesets(Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    pub fn tile(&self, cell: u32, budget: &Budget) -> Result<Picture<'_>, Error> {
        let number = cell & TILE_NUMBER;
        let unknown = || Omission::UnknownTile(number);
        let earlier = &self.0[..self.0.partition_point(|&(first, _)| first <= number)];
        let (first, tileset) = earlier.last().ok_or_else(unknown)?;
        let element = tileset.listed.get(&(number - first));
        let mut size = tileset.tile_size;
        if let Some(element) = element {
            budget.spend(Limit::Bytes, element.bytes)?;
            // In a collection a tile has the size of its image, or of a part of that.
            for source in element.child("image").into_iter().chain([element]) {
                size = source.point(["width", "height"], size)?;
            }
        } else if number - first >= tileset.count {
            return Err(unknown().into());
        }
        Ok(Picture {
            element,
            tileset,
            size,
            cell,
        })
    }
}

/// Whether a cell has no tile, whatever flips are left in it.
pub fn is_empty(cell: u32) -> bool {
    cell & TILE_NUMBER == 0
}

/// A tile, as a cell or an object shows it.
pub struct Picture<'a> {
    pub element: Option<&'a Element>,
    tileset: &'a Tileset,
    size: Point,
    cell: u32,
}

impl Picture<'_> {
    /// Where it is drawn for the first cell of a layer: a large one extends up and to the right.
    pub fn in_a_cell(&self, grid: Point) -> Shape {
        let size = if self.tileset.fits_the_grid {
            grid
        } else {
            self.size
        };
        self.framed([0.0, grid[1] - size[1]], size)
    }

    fn framed(&self, corner: Point, size: Point) -> Shape {
        let is_set = |flag| self.cell & flag != 0;
        let mut scale = each(|axis| size[axis] / self.size[axis].max(1.0));
        if self.tileset.keeps_proportions {
            scale = [scale[0].min(scale[1]); 2];
        }
        let drawn = each(|axis| self.size[axis] * scale[axis]);
        let mut shape = Shape::rectangle(drawn.map(|side| -side / 2.0), drawn);
        let mut middle = each(|axis| corner[axis] + size[axis] / 2.0);
        if is_set(FLIPPED_DIAGONALLY) {
            // It keeps its bottom left corner.
            shape = shape.map(|[x, y]| [y, x]);
            middle = middle.map(|part| part + (size[1] - size[0]) / 2.0);
        }
        let sign = [FLIPPED_ACROSS, FLIPPED_DOWN].map(|flag| if is_set(flag) { -1.0 } else { 1.0 });
        (shape.map(|point| each(|axis| point[axis] * sign[axis]))).moved(each(|axis| {
            middle[axis] + self.tileset.offset[axis] * scale[axis]
        }))
    }

    /// Where its collision shapes are when it is drawn as `whole`, which stands in for none.
    pub fn collision(&self, whole: Shape) -> Result<Vec<Shape>, Error> {
        let group = self.element.and_then(|tile| tile.child("objectgroup"));
        let mut shapes = Vec::new();
        for element in group.iter().flat_map(|group| group.all("object")) {
            if element.child("point").is_none() {
                let shape = Object(vec![element]).shape(None)?;
                shapes.push(whole.part(shape, self.size));
            }
        }
        Ok(if shapes.is_empty() {
            vec![whole]
        } else {
            shapes
        })
    }
}

pub struct Template {
    pub object: Element,
    pub tilesets: Tilesets,
}

/// An object's element, and then its template's.
pub struct Object<'a>(pub Vec<&'a Element>);

impl<'a> Object<'a> {
    pub fn name(&self) -> &'a str {
        let mut names = self.0.iter().map(|element| element.word("name"));
        names.find(|name| !name.is_empty()).unwrap_or_default()
    }

    pub fn is_hidden(&self) -> bool {
        self.0.iter().find_map(|element| element.get("visible")) == Some("0")
    }

    pub fn outline(&self) -> Option<&'a Element> {
        let mut children = self.0.iter().flat_map(|element| &element.children);
        children.find(|child| OUTLINES.contains(&child.tag.as_str()))
    }

    /// Where it is drawn in its layer, with the tile that it shows.
    pub fn shape(&self, picture: Option<&Picture<'_>>) -> Result<Shape, Error> {
        let (mut size, mut turn) = (picture.map_or([0.0; 2], |picture| picture.size), [0.0; 2]);
        for element in self.0.iter().rev() {
            let given = element.point(["width", "height"], size)?;
            size = each(|axis| {
                if given[axis] > 0.0 {
                    given[axis]
                } else {
                    size[axis]
                }
            });
            turn = element.point(["rotation"; 2], turn)?;
        }
        let shape = match picture {
            Some(picture) => picture.framed(
                each(|axis| -picture.tileset.anchor[axis] * size[axis]),
                size,
            ),
            None => Shape::drawn_as(self.outline(), size)?,
        };
        Ok((shape.turned(turn[0])).moved(self.0[0].point(["x", "y"], [0.0; 2])?))
    }
}

/// The files that a map refers to, each read once.
#[derive(Default)]
pub struct Library {
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Rc<Template>>,
}

impl Library {
    /// Those of a map or a template that was read from `file`.
    pub fn tilesets(
        &mut self,
        owner: &Element,
        file: &Path,
        budget: &Budget,
    ) -> Result<Tilesets, Error> {
        let mut tilesets = Vec::new();
        for element in owner.all("tileset") {
            let tileset = match element.get("source") {
                Some(source) => self.tileset(file.with_file_name(source), budget)?,
                None => Rc::new(Tileset::read(element)?),
            };
            tilesets.push((element.number("firstgid")?.unwrap_or(1), tileset));
        }
        tilesets.sort_by_key(|&(first, _)| first);
        Ok(Tilesets(tilesets))
    }

    fn tileset(&mut self, path: PathBuf, budget: &Budget) -> Result<Rc<Tileset>, Error> {
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(Rc::clone(tileset));
        }
        let tileset = xml::read(&path, "tileset", budget).and_then(|root| Tileset::read(&root));
        let tileset = Rc::new(tileset.map_err(|error| error.in_file(&path))?);
        self.tilesets.insert(path, Rc::clone(&tileset));
        Ok(tileset)
    }

    pub fn template(&mut self, path: PathBuf, budget: &Budget) -> Result<Rc<Template>, Error> {
        if let Some(template) = self.templates.get(&path) {
            budget.spend(Limit::Bytes, template.object.bytes)?;
            return Ok(Rc::clone(template));
        }
        let template = xml::read(&path, "template", budget).and_then(|root| {
            let object = root.child("object").cloned();
            Ok(Template {
                object: object.ok_or_else(|| root.error("it has no object"))?,
                tilesets: self.tilesets(&root, &path, budget)?,
            })
        });
        let template = Rc::new(template.map_err(|error| error.in_file(&path))?);
        self.templates.insert(path, Rc::clone(&template));
        Ok(template)
    }
}
