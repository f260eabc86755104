//! What stops a conversion, and what the designer is told about one.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io;
use std::path::Path;

use kata_games::platformer::files::HostTable;

/// Why a map gives no level.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("it is in JSON: open it in Tiled, and use Save As to make a .{extension} of it")]
    Json { extension: &'static str },
    #[error("the map is infinite: untick Infinite in its properties")]
    Infinite,
    #[error("the map is {0}, and must be orthogonal")]
    NotOrthogonal(String),
    #[error("a map has from 1 x 1 to 4096 x 1024 tiles, each at least a pixel wide and high")]
    Size,
    #[error("it is past the limit of {0}")]
    Limit(#[from] Limit),
    /// A mistake, and where a designer finds it.
    #[error("{place}: {cause}")]
    At { place: String, cause: String },
    /// It stops only one tile or object, and [`Report::absorb`] takes it.
    #[error(transparent)]
    Omitted(#[from] Omission),
}

impl Error {
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::At {
            place: format!("{place}"),
            cause: format!("{cause}"),
        }
    }

    /// The same, in a file that the map refers to.
    pub fn in_file(self, path: &Path) -> Self {
        Self::at(path.display(), self)
    }
}

/// What bounds the time and the memory of a conversion.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Limit {
    #[error("16 MiB for the map and its files, with what is inherited counted at each use")]
    Bytes,
    #[error("1,000,000 elements and attributes")]
    Parts,
    #[error("40,000,000 cells, in its layers and under its tiles and objects")]
    Cells,
    #[error("30,000 tiles and objects that are not terrain")]
    Things,
    #[error("64 levels of nesting")]
    Depth,
}

impl Limit {
    pub fn check(self, amount: usize) -> Result<(), Self> {
        let most = match self {
            Self::Bytes => 16 * 1024 * 1024,
            Self::Parts => 1_000_000,
            Self::Cells => 40_000_000,
            Self::Things => 30_000,
            Self::Depth => 64,
        };
        if amount > most { Err(self) } else { Ok(()) }
    }
}

/// How much of each limit is used up.
#[derive(Default)]
pub struct Budget([Cell<usize>; 5]);

impl Budget {
    pub fn spend(&self, limit: Limit, amount: usize) -> Result<(), Limit> {
        let spent = &self.0[limit as usize];
        spent.set(spent.get().saturating_add(amount));
        limit.check(spent.get())
    }
}

/// Why a part of a map is not in the level.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Omission {
    #[error("it has no class")]
    NoClass,
    #[error("the class {0} is unknown")]
    UnknownClass(String),
    #[error("no tileset has its tile {0}")]
    UnknownTile(u32),
    #[error("a level has no slopes, curves, turned shapes or parts of a tile")]
    Shape,
    #[error("a platform holds only from above, and this one is turned")]
    TurnedPlatform,
    #[error("spikes point up, and these are turned")]
    TurnedSpikes,
    #[error("it is outside the map, or a part of it is")]
    Outside,
    #[error("that tile is already {0:?}")]
    Occupied(char),
    #[error("a level has no pictures")]
    Picture,
    #[error("its parallax factor gives it no one place in the level")]
    Parallax,
    #[error("a level has no use for its property {0:?}")]
    Property(String),
    #[error("the type {0:?} is defined in a .tiled-project: give that with --project")]
    UnknownType(String),
    #[error("{0}")]
    Field(String),
}

/// What differs between the level and what Tiled shows.
#[derive(Default)]
pub struct Report {
    /// For each cause, the first place and the number of places.
    omissions: BTreeMap<Omission, (String, usize)>,
    /// What is carried over as asked, and may still surprise.
    pub notes: Vec<String>,
    pub layers: BTreeSet<String>,
    pub classes: BTreeSet<String>,
    /// Whether the map lacks what every level has.
    pub is_incomplete: bool,
}

impl Report {
    pub fn omit(&mut self, cause: Omission, place: impl FnOnce() -> String) {
        let entry = self.omissions.entry(cause);
        entry.or_insert_with(|| (place(), 0)).1 += 1;
    }

    pub fn omit_properties(&mut self, properties: &HostTable, place: &str) {
        for name in properties.keys() {
            self.omit(Omission::Property(name.clone()), || place.to_owned());
        }
    }

    /// Keeps an omission, and hands on any other error with its place.
    pub fn absorb(&mut self, result: Result<(), Error>, place: &str) -> Result<(), Error> {
        if let Err(Error::Omitted(cause)) = result {
            self.omit(cause, || place.to_owned());
            return Ok(());
        }
        result.map_err(|error| Error::at(place, error))
    }

    pub fn is_whole(&self) -> bool {
        self.omissions.is_empty()
    }

    pub fn lines(&self) -> Vec<String> {
        let omission = |(cause, (place, count)): (_, &(String, usize))| match count - 1 {
            0 => format!("not carried over: {place}: {cause}"),
            more => format!("not carried over: {place}, and {more} more: {cause}"),
        };
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        let omissions = self.omissions.iter().map(omission);
        notes.chain(omissions).chain(self.advice()).collect()
    }

    /// What the map has, for a designer who must say what it stands for.
    fn advice(&self) -> Option<String> {
        let is_unnamed = |cause| matches!(cause, &Omission::NoClass | &Omission::UnknownClass(_));
        (self.is_incomplete || self.omissions.keys().any(is_unnamed)).then(|| {
            format!(
                "its layers are {:?}, and its classes {:?}. Say what each stands for with \
                 --layer NAME=CLASS and --class NAME=CLASS, or see --help",
                Vec::from_iter(&self.layers),
                Vec::from_iter(&self.classes),
            )
        })
    }
}

/// A tile as Tiled's status bar shows it.
pub fn tile_name(x: impl Display, y: impl Display) -> String {
    format!("tile {x}, {y}")
}

/// A name in quotes, cut to what a message has room for.
pub fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(60).collect::<String>())
}
