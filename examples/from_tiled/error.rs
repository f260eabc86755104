//! What stops a conversion, and what is left out of one.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use kata_games::platformer::Position;

/// Why a map gives no level.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a map in Tiled's XML format: {0}")]
    Xml(#[from] roxmltree::Error),
    #[error("{0}. If the map or a tileset is from an early version of Tiled, save it again")]
    Tiled(tiled::Error),
    /// A tileset or a template.
    #[error("it refers to {path}, which cannot be read: {cause}")]
    Reference { path: PathBuf, cause: String },
    #[error("it is larger than the limit of 16 MiB")]
    TooLarge,
    #[error("the map is infinite: untick Infinite in its properties")]
    Infinite,
    #[error("the map is {0}, and must be orthogonal")]
    NotOrthogonal(String),
    #[error("a map has from 1 x 1 to 4096 x 1024 tiles, each at least a pixel wide and high")]
    Size,
    /// A mistake, and where a designer finds it in Tiled.
    #[error("{place}: {cause}")]
    At { place: String, cause: String },
}

impl Error {
    pub fn at(place: &str, cause: impl Display) -> Self {
        Self::At {
            place: place.to_owned(),
            cause: format!("{cause}"),
        }
    }
}

impl From<tiled::Error> for Error {
    fn from(error: tiled::Error) -> Self {
        match error {
            tiled::Error::ResourceLoadingError { path, err } => Self::Reference {
                path,
                cause: err.to_string(),
            },
            other => Self::Tiled(other),
        }
    }
}

/// Why a part of a map is not in the level.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Omission {
    #[error("it has no class")]
    NoClass,
    #[error("the class {0:?} is unknown")]
    UnknownClass(String),
    #[error("its tileset has no tile {0}")]
    UnknownTile(u32),
    #[error("a level has no slopes, curves, turned shapes or parts of a tile")]
    Shape,
    #[error("a platform holds only from above, and this one is turned")]
    TurnedPlatform,
    #[error("it is outside the map")]
    Outside,
    #[error("that tile is already {0:?}")]
    Occupied(char),
    #[error("a level has no pictures")]
    Picture,
    #[error("a level has no use for its property {0:?}")]
    Property(String),
}

/// For each cause, the first place and the number of places.
#[derive(Default)]
pub struct Omissions(BTreeMap<Omission, (String, usize)>);

impl Omissions {
    pub fn add(&mut self, cause: Omission, place: impl FnOnce() -> String) {
        self.0.entry(cause).or_insert_with(|| (place(), 0)).1 += 1;
    }

    pub fn add_properties(&mut self, properties: &tiled::Properties, place: &str) {
        for name in properties.keys() {
            self.add(Omission::Property(name.clone()), || place.to_owned());
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(cause, (place, count)): (_, &(String, usize))| match count - 1 {
            0 => format!("not carried over: {place}: {cause}"),
            more => format!("not carried over: {place}, and {more} more: {cause}"),
        };
        self.0.iter().map(line).collect()
    }
}

/// A tile as Tiled's status bar shows it.
pub fn tile_name(Position { x, y }: Position) -> String {
    format!("tile {x}, {y}")
}
