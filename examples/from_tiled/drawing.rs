//! What the layers of a map hold, on one grid.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use kata_games::platformer::Tile;
use kata_games::platformer::files::{HostTable, HostValue};

use crate::Request;
use crate::class::{Class, Meaning, is_same};
use crate::property::Project;
use crate::report::{Budget, Error, Limit, Omission, Report, quoted, tile_name};
use crate::shape::{Block, Point, Shape, each};
use crate::tileset::{self, Library, Object, Picture, Tilesets};
use crate::xml::{self, Element};

pub const THE_MAP: &str = "the map's properties";

pub struct Drawing {
    pub size: [u16; 2],
    /// In reading order.
    pub tiles: Vec<Tile>,
    pub things: Vec<Thing>,
    pub properties: HostTable,
}

/// A tile or an object that is not terrain.
pub struct Thing {
    /// Where a designer finds it.
    pub place: String,
    pub block: Block,
    pub about: About,
}

/// All of a tile or an object but where it is.
#[derive(Clone)]
pub struct About {
    pub class: Class,
    /// Whether the map was made for another game, as only the command line gives it that class.
    pub is_foreign: bool,
    /// Only an object has one.
    pub id: Option<i64>,
    pub name: String,
    pub properties: HostTable,
    /// The size of the elements that all this comes from.
    bytes: usize,
}

impl About {
    fn bare(class: Class) -> Self {
        Self {
            class,
            is_foreign: false,
            id: None,
            name: String::new(),
            properties: HostTable::new(),
            bytes: 0,
        }
    }
}

/// A tile or an object with the blocks that it takes, or none for a decoration.
type Figure = Option<(About, Vec<Block>)>;

/// A layer, with what it takes from the groups that it is in.
#[derive(Clone, Copy, Default)]
struct Layer<'a> {
    meaning: Option<Meaning<'a>>,
    offset: Point,
    has_parallax: bool,
}

/// A drawing in the making.
struct Painter<'a> {
    drawing: Drawing,
    /// The size of a tile, in pixels.
    grid: Point,
    /// The tiles in which an object stands.
    taken: HashSet<usize>,
    tilesets: &'a Tilesets,
    library: Library,
    request: &'a Request,
    project: &'a Project<'a>,
    budget: &'a Budget,
    report: &'a mut Report,
}

impl Drawing {
    pub fn of(
        map: &Element,
        request: &Request,
        project: &Project<'_>,
        budget: &Budget,
        report: &mut Report,
    ) -> Result<Self, Error> {
        let (size, grid) = measure(map)?;
        survey(map, budget, report)?;
        let mut library = Library::default();
        let drawing = Self {
            size,
            tiles: vec![Tile::Air; area(size)],
            things: Vec::new(),
            properties: project.properties(("map", map.class()), &[map], report, THE_MAP)?,
        };
        let mut painter = Painter {
            drawing,
            grid,
            taken: HashSet::new(),
            tilesets: &library.tilesets(map, &request.map, budget)?,
            library,
            request,
            project,
            budget,
            report,
        };
        painter.paint_layers(map, Layer::default())?;
        painter.obey_the_command_line()?;
        Ok(painter.drawing)
    }
}

/// The size of a map in tiles, and of a tile in pixels.
fn measure(map: &Element) -> Result<([u16; 2], Point), Error> {
    let grid = map.point(["tilewidth", "tileheight"], [0.0; 2])?;
    match (map.word("infinite"), map.word("orientation")) {
        ("1", _) => Err(Error::Infinite),
        _ if grid.iter().any(|&side| side < 1.0) => Err(Error::Size),
        (_, "" | "orthogonal") => Ok((xml::size_in_tiles(map)?, grid)),
        (_, other) => Err(Error::NotOrthogonal(other.to_owned())),
    }
}

fn area([width, height]: [u16; 2]) -> usize {
    usize::from(width) * usize::from(height)
}

fn layers(group: &Element) -> impl Iterator<Item = &Element> {
    let tags = ["layer", "objectgroup", "imagelayer", "group"];
    (group.children.iter()).filter(move |child| tags.contains(&child.tag.as_str()))
}

/// Lists the layers and counts their cells, so that too many are refused before any is unpacked.
fn survey(group: &Element, budget: &Budget, report: &mut Report) -> Result<(), Error> {
    for layer in layers(group) {
        report.layers.insert(layer.word("name").to_owned());
        (report.classes).extend(layer.get("class").map(str::to_owned));
        if layer.tag == "layer" {
            budget.spend(Limit::Cells, area(xml::size_in_tiles(layer)?))?;
        }
        survey(layer, budget, report)?;
    }
    Ok(())
}

impl Painter<'_> {
    fn paint_layers(&mut self, group: &Element, outer: Layer<'_>) -> Result<(), Error> {
        for element in layers(group) {
            let name = element.word("name");
            let place = format!("layer {}", quoted(name));
            let offset = element.point(["offsetx", "offsety"], [0.0; 2])?;
            let parallax = element.point(["parallaxx", "parallaxy"], [1.0; 2])?;
            let names = &self.request.names;
            let layer = Layer {
                meaning: names.of_layer(name, element.class(), outer.meaning),
                offset: each(|axis| outer.offset[axis] + offset[axis]),
                has_parallax: outer.has_parallax || parallax.iter().any(|f| (f - 1.0).abs() > 1e-6),
            };
            if let Some(meaning) = layer.meaning.filter(|it| it.class == Class::Decoration) {
                // A designer may as well give that name to what floats.
                if is_same(name, "air") && meaning.word == name {
                    let note = "is left out for its name: rename it to carry it over";
                    self.report.notes.push(format!("{place} {note}"));
                }
                self.paint_layers(element, layer)?;
                continue;
            }
            let kind = ("layer", element.class());
            let unread = (self.project).properties(kind, &[element], self.report, &place)?;
            self.report.omit_properties(&unread, &place);
            match &*element.tag {
                "layer" => self.paint_cells(element, layer, &place)?,
                "objectgroup" => self.paint_objects(element, layer, &place)?,
                "group" => self.paint_layers(element, layer)?,
                _ if self.request.names.rest == Some(Class::Decoration) => {}
                _ => self.report.omit(Omission::Picture, || place.clone()),
            }
            if element.word("visible") == "0" {
                (self.report.notes).push(format!("{place} is hidden, and counts all the same"));
            }
        }
        Ok(())
    }

    fn paint_cells(&mut self, cells: &Element, layer: Layer<'_>, name: &str) -> Result<(), Error> {
        let size = xml::size_in_tiles(cells)?;
        let corner = cells.point(["x", "y"], [0.0; 2])?;
        let offset = each(|axis| layer.offset[axis] + corner[axis] * self.grid[axis]);
        let cells = xml::cells(cells, area(size)).map_err(|cause| Error::at(name, cause))?;
        // A tile takes the same blocks wherever it is, so each is worked out once.
        let mut figures: HashMap<u32, Result<Figure, Omission>> = HashMap::new();
        for (row, y) in cells.chunks(size[0].into()).zip(0..) {
            for (&cell, x) in row
                .iter()
                .zip(0..)
                .filter(|(cell, _)| !tileset::is_empty(**cell))
            {
                let place = || format!("{} of {name}", tile_name(x, y));
                let figure = match figures.entry(cell) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        match self.tile(cell, Layer { offset, ..layer }, &place()) {
                            Ok(figure) => new.insert(Ok(figure)),
                            Err(Error::Omitted(cause)) => new.insert(Err(cause)),
                            Err(error) => return Err(Error::at(place(), error)),
                        }
                    }
                };
                match figure {
                    Ok(figure) => self.paint(figure, [x, y], &place)?,
                    Err(cause) => self.report.omit(cause.clone(), place),
                }
            }
        }
        Ok(())
    }

    fn tile(&mut self, cell: u32, layer: Layer<'_>, place: &str) -> Result<Figure, Error> {
        self.budget.spend(Limit::Parts, 1)?;
        let picture = self.tilesets.tile(cell, self.budget)?;
        let sources = Vec::from_iter(picture.element);
        let Some(about) = self.about("tile", &sources, layer, place)? else {
            return Ok(None);
        };
        let blocks = self.blocks(
            about.class,
            picture.in_a_cell(self.grid),
            Some(&picture),
            layer,
        )?;
        Ok(Some((about, blocks)))
    }

    fn paint_objects(
        &mut self,
        group: &Element,
        layer: Layer<'_>,
        name: &str,
    ) -> Result<(), Error> {
        for object in group.all("object") {
            let id = object.number::<u32>("id")?.unwrap_or(0);
            let place = format!("object {id} of {name}");
            let figure = self.object(object, layer, &place);
            let painted = figure.and_then(|figure| self.paint(&figure, [0, 0], &|| place.clone()));
            self.report.absorb(painted, &place)?;
        }
        Ok(())
    }

    /// What an object does not say itself comes from its template, and then from its tile.
    fn object(&mut self, own: &Element, layer: Layer<'_>, place: &str) -> Result<Figure, Error> {
        let path = own
            .get("template")
            .map(|path| self.request.map.with_file_name(path));
        let template = (path.map(|path| self.library.template(path, self.budget))).transpose()?;
        let mut sources = vec![(own, self.tilesets)];
        sources.extend(template.iter().map(|it| (&it.object, &it.tilesets)));
        let mut picture = None;
        for (element, tilesets) in &sources {
            if let (None, Some(cell @ 1..)) = (&picture, element.number("gid")?) {
                picture = Some(tilesets.tile(cell, self.budget)?);
            }
        }
        let object = Object(sources.iter().map(|&(element, _)| element).collect());
        let text = object.outline().filter(|outline| outline.tag == "text");
        let meaning = text.map(|_| Meaning {
            class: Class::Text,
            word: "text",
        });
        let layer = Layer {
            meaning: meaning.or(layer.meaning),
            ..layer
        };
        let tile = picture.as_ref().and_then(|picture| picture.element);
        let sources: Vec<_> = object.0.iter().copied().chain(tile).collect();
        let Some(mut about) = self.about("object", &sources, layer, place)? else {
            return Ok(None);
        };
        about.id = own.number("id")?.or(Some(0));
        if !object.name().is_empty() {
            object.name().clone_into(&mut about.name);
        }
        let unset = HostValue::Text(String::new());
        if let Some(text) =
            text.filter(|_| about.properties.get("text").is_none_or(|it| *it == unset))
        {
            (about.properties).insert("text".into(), HostValue::Text(text.text.clone()));
        }
        if object.is_hidden() {
            (self.report.notes).push(format!("{place} is hidden, and counts all the same"));
        }
        let blocks = self.blocks(
            about.class,
            object.shape(picture.as_ref())?,
            picture.as_ref(),
            layer,
        )?;
        Ok(Some((about, blocks)))
    }

    /// The class and the properties of a `tile` or an `object`, unless it is a decoration.
    fn about(
        &mut self,
        user: &str,
        sources: &[&Element],
        layer: Layer<'_>,
        place: &str,
    ) -> Result<Option<About>, Error> {
        let names = &self.request.names;
        let mut classes = sources.iter().map(|source| source.class());
        let own = classes.find(|class| !class.trim().is_empty());
        self.report.classes.extend(own.map(str::to_owned));
        let Meaning { class, word } = match own {
            Some(own) => {
                (names.of_class(own)).ok_or_else(|| Omission::UnknownClass(quoted(own)))?
            }
            None => (layer
                .meaning
                .or(names.rest.map(|class| Meaning { class, word: "" })))
            .ok_or(Omission::NoClass)?,
        };
        if class == Class::Decoration {
            return Ok(None);
        }
        let kind = (user, own.unwrap_or_default());
        let mut about = About {
            is_foreign: Class::named(word) != Some(class),
            properties: self.project.properties(kind, sources, self.report, place)?,
            ..About::bare(class)
        };
        if class == Class::Marker && about.is_foreign {
            self.budget.spend(Limit::Bytes, word.len())?;
            word.clone_into(&mut about.name);
        }
        if user == "tile" && !class.is_terrain() {
            about.bytes =
                about.name.len() + HostValue::Table(about.properties.clone()).to_string().len();
        }
        if class.is_terrain() {
            self.report.omit_properties(&about.properties, place);
        }
        Ok(Some(about))
    }

    /// The blocks that a shape takes. Ground with collision shapes takes theirs.
    fn blocks(
        &self,
        class: Class,
        shape: Shape,
        picture: Option<&Picture<'_>>,
        layer: Layer<'_>,
    ) -> Result<Vec<Block>, Error> {
        let shapes = match (class, picture) {
            _ if layer.has_parallax => Err(Omission::Parallax)?,
            (Class::Tile(Tile::Platform), Some(_)) if !shape.is_upright() => {
                Err(Omission::TurnedPlatform)?
            }
            (Class::Tile(Tile::Spikes), Some(picture))
                if !(shape.is_upright() && shape.has_at_its_foot(&picture.collision(shape)?)) =>
            {
                Err(Omission::TurnedSpikes)?
            }
            (Class::Tile(Tile::Solid | Tile::Platform), Some(picture)) => {
                picture.collision(shape)?
            }
            _ => vec![shape],
        };
        let block = |shape: Shape| shape.moved(layer.offset).block(class, self.grid);
        Ok(shapes.into_iter().map(block).collect::<Result<_, _>>()?)
    }

    /// Puts a figure on the grid, as far as there is room for it.
    fn paint(
        &mut self,
        figure: &Figure,
        at: [u16; 2],
        place: &dyn Fn() -> String,
    ) -> Result<(), Error> {
        let Some((about, blocks)) = figure else {
            return Ok(());
        };
        self.budget.spend(Limit::Cells, blocks.len() - 1)?;
        for whole in blocks.iter().map(|block| block.moved(at)) {
            let block = whole.within(self.drawing.size);
            if block != Some(whole) {
                self.report.omit(Omission::Outside, place);
            }
            let Some(block) = block else { continue };
            if let Some(other) = self.fill(block, about)? {
                self.report.omit(Omission::Occupied(other.symbol()), place);
            } else if !about.class.is_terrain() {
                self.budget.spend(Limit::Things, 1)?;
                self.budget.spend(Limit::Bytes, about.bytes)?;
                let (place, about) = (place(), about.clone());
                self.drawing.things.push(Thing {
                    place,
                    block,
                    about,
                });
            }
        }
        Ok(())
    }

    /// Fills the free cells of a block, and gives what was in the way. An object may stand on a
    /// tile of its own class, to say more about it, but not on another object.
    #[expect(clippy::cast_sign_loss, reason = "the block is on the map")]
    fn fill(&mut self, block: Block, about: &About) -> Result<Option<Tile>, Limit> {
        let Class::Tile(tile) = about.class else {
            return Ok(None);
        };
        let [[left, top], [right, bottom]] =
            [block.first, block.last].map(|at| at.map(|n| n as usize));
        self.budget
            .spend(Limit::Cells, (right + 1 - left) * (bottom + 1 - top))?;
        let width = usize::from(self.drawing.size[0]);
        if about.class.stands() && about.id.is_some() && !self.taken.insert(top * width + left) {
            return Ok(Some(self.drawing.tiles[top * width + left]));
        }
        let mut other = None;
        for y in top..=bottom {
            for cell in &mut self.drawing.tiles[y * width + left..=y * width + right] {
                match *cell {
                    Tile::Air => *cell = tile,
                    present if present != tile => other = Some(present),
                    _ => {}
                }
            }
        }
        Ok(other)
    }

    fn obey_the_command_line(&mut self) -> Result<(), Error> {
        let origin = Block {
            first: [0; 2],
            last: [0; 2],
        };
        for &(at, class) in &self.request.additions {
            let figure = Some((About::bare(class), vec![origin]));
            self.paint(&figure, [at.x, at.y], &|| {
                format!("--put {},{}", at.x, at.y)
            })?;
        }
        let (names, report) = (&self.request.names, &mut *self.report);
        for (kind, given, present) in [
            ("layer", &names.layers, &report.layers),
            ("class", &names.classes, &report.classes),
        ] {
            let is_absent = |name: &&String| !present.iter().any(|other| is_same(name, other));
            let absent = given.iter().map(|(name, _)| name).filter(is_absent);
            (report.notes).extend(absent.map(|name| format!("no {kind} {name:?} was met")));
        }
        Ok(())
    }
}
