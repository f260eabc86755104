//! The tiles of a level.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{MAX_ENTRIES, MapError, Tile};
use crate::grid::{Grid, GridError, Location};
use crate::position::{Position, Size};

const LIMIT: Size = Size {
    width: 4096,
    height: 1024,
};

/// A rectangle of tiles with one start, a door, and safe ground under every place where the
/// player can appear. It has at most 4,096 x 1,024 tiles, and 10,000 enemies and items.
///
/// ```
/// use kata_games::platformer::{Map, Tile};
///
/// let typed: Map = "
///     @D
///     #=
/// ".parse()?;
/// let loaded = Map::from_tiles(2, &[Tile::Start, Tile::Door, Tile::Solid, Tile::Platform])?;
/// assert_eq!(typed, loaded);
/// # Ok::<(), kata_games::platformer::MapError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map {
    size: Size,
    tiles: Vec<Tile>,
    start: Position,
}

impl Map {
    /// A map from its tiles in reading order, `width` to a row, as an editor's loader gives them.
    ///
    /// # Errors
    /// The same as for a map in text. A location's line is the row and its column the place in
    /// the row, both counted from 1.
    pub fn from_tiles(width: usize, tiles: &[Tile]) -> Result<Self, MapError> {
        let size = size_of_array(width, tiles.len())?;
        Self::checked(size, tiles.to_vec(), |position| Location {
            line: usize::from(position.y) + 1,
            column: usize::from(position.x) + 1,
        })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.size.height
    }

    /// Where the player starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The tile at a position, unless that is outside the map.
    pub fn tile(&self, position: Position) -> Option<Tile> {
        let index = usize::from(position.y) * usize::from(self.width()) + usize::from(position.x);
        self.tiles
            .get(index)
            .copied()
            .filter(|_| position.x < self.width())
    }

    /// Every tile with its position, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        self.size.positions().zip(self.tiles.iter().copied())
    }

    /// Every tile in reading order, as [`from_tiles`](Self::from_tiles) takes them.
    pub fn as_slice(&self) -> &[Tile] {
        &self.tiles
    }

    fn checked(
        size: Size,
        tiles: Vec<Tile>,
        locate: impl Fn(Position) -> Location,
    ) -> Result<Self, MapError> {
        let start = Position::default();
        let mut map = Self { size, tiles, start };
        map.start = map.only_start(&locate)?;
        if !map.tiles.contains(&Tile::Door) {
            return Err(MapError::NoDoor);
        }
        map.check_population(&locate)?;
        map.positions_of(|tile| matches!(tile, Tile::Start | Tile::Checkpoint))
            .try_for_each(|position| map.check_drop_from(position, locate(position)))?;
        Ok(map)
    }

    fn positions_of(&self, wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = Position> {
        self.tiles()
            .filter_map(move |(position, tile)| wanted(tile).then_some(position))
    }

    fn only_start(&self, locate: impl Fn(Position) -> Location) -> Result<Position, MapError> {
        let mut starts = self.positions_of(|tile| tile == Tile::Start);
        let start = starts.next().ok_or(MapError::NoStart)?;
        match starts.next() {
            Some(second) => Err(MapError::SecondStart { at: locate(second) }),
            None => Ok(start),
        }
    }

    fn check_population(&self, locate: impl Fn(Position) -> Location) -> Result<(), MapError> {
        let counts = |tile| {
            matches!(
                tile,
                Tile::Enemy(_) | Tile::Key | Tile::Orb | Tile::Checkpoint
            )
        };
        match self.positions_of(counts).nth(MAX_ENTRIES) {
            Some(extra) => Err(MapError::Crowded { at: locate(extra) }),
            None => Ok(()),
        }
    }

    /// A restart that ends in death would repeat for ever.
    fn check_drop_from(&self, from: Position, at: Location) -> Result<(), MapError> {
        let landing = (from.y..self.height())
            .filter_map(|y| self.tile(Position::new(from.x, y)))
            .find(|&tile| tile.is_floor() || tile == Tile::Spikes);
        match landing {
            None => Err(MapError::OverPit { at }),
            Some(Tile::Spikes) => Err(MapError::OverSpikes { at }),
            Some(_) => Ok(()),
        }
    }
}

/// The size of an array of `length` tiles, if it is a rectangle within the limits.
fn size_of_array(width: usize, length: usize) -> Result<Size, GridError> {
    let at = |row, column| Location {
        line: row + 1,
        column: column + 1,
    };
    let within = |count, limit| u16::try_from(count).ok().filter(|&count| count <= limit);
    if width == 0 || length == 0 {
        return Err(GridError::Empty);
    }
    let size = Size {
        width: within(width, LIMIT.width).ok_or(GridError::TooWide {
            at: at(0, LIMIT.width.into()),
            limit: LIMIT.width,
        })?,
        height: within(length.div_ceil(width), LIMIT.height).ok_or(GridError::TooTall {
            at: at(LIMIT.height.into(), 0),
            limit: LIMIT.height,
        })?,
    };
    match length % width {
        0 => Ok(size),
        found => Err(GridError::RaggedRow {
            at: at(length / width, found),
            expected: width,
            found,
        }),
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let grid = Grid::read(text, LIMIT, Tile::from_symbol)?;
        Self::checked(grid.size, grid.cells.clone(), |position| {
            grid.location(position)
        })
    }
}

/// The map in its notation, each row ending in a newline.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.tiles.chunks(self.width().into()) {
            row.iter()
                .try_for_each(|tile| f.write_char(tile.symbol()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Map").field(&self.to_string()).finish()
    }
}
