//! The tiles of a level, and their notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::grid::{Grid, GridError, Location};
use crate::position::{Position, Size};

/// The most enemies and items on a map, and the most entries of any one sort.
pub(super) const MAX_ENTRIES: usize = 10_000;

const LIMIT: Size = Size {
    width: 4096,
    height: 1024,
};

/// One square of a [`Map`]. Only `Solid` and `Platform` ever stop a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tile {
    /// `.`: nothing.
    #[default]
    Air,
    /// `#`: solid from every side.
    Solid,
    /// `=`: solid only from above.
    Platform,
    /// `^`: deadly to the player and to enemies.
    Spikes,
    /// `@`: where the player starts.
    Start,
    /// `c`: where he restarts, once he has touched it.
    Checkpoint,
    /// `k`: a key.
    Key,
    /// `D`: a way out of the level.
    Door,
    /// `o`: an orb that holds a power.
    Orb,
    /// `G`, `W` or `A`: where an enemy starts.
    Enemy(EnemyKind),
}

impl Tile {
    /// The tile that a symbol stands for, if it is in the notation.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Air,
            '#' => Self::Solid,
            '=' => Self::Platform,
            '^' => Self::Spikes,
            '@' => Self::Start,
            'c' => Self::Checkpoint,
            'k' => Self::Key,
            'D' => Self::Door,
            'o' => Self::Orb,
            'G' => Self::Enemy(EnemyKind::Giant),
            'W' => Self::Enemy(EnemyKind::Warlock),
            'A' => Self::Enemy(EnemyKind::Archer),
            _ => return None,
        })
    }

    /// Its symbol in the notation.
    pub const fn symbol(self) -> char {
        match self {
            Self::Air => '.',
            Self::Solid => '#',
            Self::Platform => '=',
            Self::Spikes => '^',
            Self::Start => '@',
            Self::Checkpoint => 'c',
            Self::Key => 'k',
            Self::Door => 'D',
            Self::Orb => 'o',
            Self::Enemy(EnemyKind::Giant) => 'G',
            Self::Enemy(EnemyKind::Warlock) => 'W',
            Self::Enemy(EnemyKind::Archer) => 'A',
        }
    }

    /// Whether it is only ground or air, and stands for no thing or place of the level.
    pub(crate) const fn is_terrain(self) -> bool {
        matches!(
            self,
            Self::Air | Self::Solid | Self::Platform | Self::Spikes
        )
    }

    /// Whether a body can stand on it.
    pub(crate) const fn is_floor(self) -> bool {
        matches!(self, Self::Solid | Self::Platform)
    }
}

/// What an enemy is (`pc_3`), which decides its size, its weapon and its default numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EnemyKind {
    /// Slow and strong, with a blow too powerful to block.
    Giant,
    /// Casts a slow spell that paralyses.
    Warlock,
    /// Keeps its distance and shoots arrows.
    Archer,
    // A new kind goes last. The compiler does not ask for it in `ALL` and `Tile::from_symbol`.
}

impl EnemyKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Giant, Self::Warlock, Self::Archer];
}

impl fmt::Display for EnemyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Giant => "giant",
            Self::Warlock => "warlock",
            Self::Archer => "archer",
        })
    }
}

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
        self.index_of(position).map(|index| self.tiles[index])
    }

    /// Every tile with its position, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        self.size.positions().zip(self.tiles.iter().copied())
    }

    /// Every tile in reading order, as [`from_tiles`](Self::from_tiles) takes them.
    pub fn as_slice(&self) -> &[Tile] {
        &self.tiles
    }

    /// Changes a world's own copy of the map. No such copy is handed out, as its ground may be unsafe.
    pub(crate) fn set_tile(&mut self, position: Position, tile: Tile) {
        if let Some(index) = self.index_of(position) {
            self.tiles[index] = tile;
        }
    }

    /// A tile and all that are below it.
    pub(crate) fn column_from(&self, top: Position) -> impl Iterator<Item = (Position, Tile)> {
        let positions = (top.y..self.height()).map(move |y| Position::new(top.x, y));
        positions.filter_map(|position| Some((position, self.tile(position)?)))
    }

    /// The floor or the spikes on which a drop from a tile ends, unless it leaves the level.
    pub(crate) fn landing_below(&self, from: Position) -> Option<Tile> {
        let mut tiles = self.column_from(from).map(|(_, tile)| tile);
        tiles.find(|&tile| tile.is_floor() || tile == Tile::Spikes)
    }

    fn index_of(&self, Position { x, y }: Position) -> Option<usize> {
        (x < self.width() && y < self.height())
            .then(|| usize::from(y) * usize::from(self.width()) + usize::from(x))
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
        match self.landing_below(from) {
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

/// Why some tiles are not a [`Map`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// They are not a rectangle of known symbols within the limits.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// There is no `@`.
    #[error("the map has no start ('@')")]
    NoStart,
    /// There is more than one `@`.
    #[error("{at}: the map already has a start ('@')")]
    SecondStart {
        /// The second one.
        at: Location,
    },
    /// There is no `D`.
    #[error("the map has no door ('D')")]
    NoDoor,
    /// The player would drop onto spikes each time he appeared.
    #[error("{at}: from this start or checkpoint the player would drop onto spikes")]
    OverSpikes {
        /// The start or checkpoint.
        at: Location,
    },
    /// The player would fall out of the level each time he appeared.
    #[error("{at}: from this start or checkpoint the player would drop out of the level")]
    OverPit {
        /// The start or checkpoint.
        at: Location,
    },
    /// There are more than 10,000 enemies, keys, orbs and checkpoints.
    #[error("{at}: a map has at most {MAX_ENTRIES} enemies and items")]
    Crowded {
        /// The first one past the limit.
        at: Location,
    },
}

impl MapError {
    /// Where the mistake is, unless it concerns the map as a whole.
    pub fn location(&self) -> Option<Location> {
        match *self {
            Self::Grid(ref error) => error.location(),
            Self::NoStart | Self::NoDoor => None,
            Self::SecondStart { at }
            | Self::OverSpikes { at }
            | Self::OverPit { at }
            | Self::Crowded { at } => Some(at),
        }
    }
}
