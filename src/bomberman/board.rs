//! Where everything stands before the first tick, and the notation that it is written in.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::bomber::{BomberId, MAX_BOMBERS};
use super::enemy::EnemyKind;
use super::field::{Cell, Terrain};
use super::power::Power;
use crate::grid::{Grid, GridError, Location};
use crate::position::{Position, Size};

/// The largest board.
pub(super) const MAX_SIZE: Size = Size {
    width: 1024,
    height: 1024,
};

/// The start of a game: walls, powers, enemies and one to four bombers, on at most 1,024 by 1,024
/// cells. Parse one from text, or generate one with [`Board::arena`] or [`Board::pommerman`].
///
/// | symbols | meaning |
/// |---|---|
/// | `.` `#` `+` | floor, steel, melamine |
/// | `%` `&` `$` | melamine that hides `b`, `r` or `k` |
/// | `@`, or `1` to `4` | Bomberman alone, or several bombers |
/// | `e` `B` `J` `U` | an enemy, Bagulaa, Proto Max Jr., Proto-Max Units |
/// | `t` `j` `u` | the powers that those three bosses drop |
/// | `b` `r` `k` | an extra bomb, extra range, the kick |
///
/// ```
/// use kata_games::bomberman::Board;
///
/// let board: Board = "
///     @.+
///     .#e
/// ".parse()?;
/// assert_eq!((board.width(), board.height()), (3, 2));
/// assert_eq!(board.to_string(), "@.+\n.#e\n");
///
/// let error = "@.\n.x".parse::<Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 2: unknown symbol 'x'"));
/// # Ok::<(), kata_games::bomberman::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) size: Size,
    /// In reading order.
    pub(super) tiles: Vec<Tile>,
    pub(super) starts: Vec<Position>,
}

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It is not a rectangle of known symbols within the limits.
    #[error(transparent)]
    Grid(GridError),
    /// It has a bomb or a flame, which a game draws but a board cannot hold.
    #[error("{at}: {symbol:?} is only drawn: a board starts with no bomb and no flame")]
    DrawnOnly {
        /// Where it stands.
        at: Location,
        /// The character.
        symbol: char,
    },
    /// Nobody is there to play.
    #[error("the board has no bomber: mark one with '@', or several with '1' to '4'")]
    NoBomber,
    /// A bomber is there twice. `@` and `1` are the same bomber.
    #[error("{at}: {bomber} is already at {first}")]
    RepeatedBomber {
        /// His second place.
        at: Location,
        /// Who.
        bomber: BomberId,
        /// His first place.
        first: Location,
    },
    /// There is a gap in the bombers' numbers.
    #[error("{at}: there is a {bomber} but no {missing}")]
    MissingBomber {
        /// Where the first bomber after the gap stands.
        at: Location,
        /// The first bomber after the gap.
        bomber: BomberId,
        /// The first bomber who is not there.
        missing: BomberId,
    },
}

impl BoardError {
    /// Where the mistake is, unless it concerns the text as a whole.
    pub fn location(&self) -> Option<Location> {
        match self {
            Self::Grid(error) => error.location(),
            Self::NoBomber => None,
            Self::DrawnOnly { at, .. }
            | Self::RepeatedBomber { at, .. }
            | Self::MissingBomber { at, .. } => Some(*at),
        }
    }
}

impl From<GridError> for BoardError {
    fn from(error: GridError) -> Self {
        match error {
            GridError::UnknownSymbol {
                at,
                symbol: symbol @ (BOMB | FLAME),
                ..
            } => Self::DrawnOnly { at, symbol },
            error => Self::Grid(error),
        }
    }
}

impl Board {
    /// Puts bombers 1, 2 and so on at `starts`.
    pub(super) fn new(size: Size, mut tiles: Vec<Tile>, starts: Vec<Position>) -> Self {
        for (id, start) in BomberId::ALL.into_iter().zip(&starts) {
            let offset = usize::from(start.y) * usize::from(size.width) + usize::from(start.x);
            tiles[offset] = Tile::of_bomber(id, starts.len());
        }
        Self {
            size,
            tiles,
            starts,
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.size.height
    }

    /// Where each bomber starts, in bomber order.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let grid = Grid::read(text, MAX_SIZE, Tile::from_symbol)?;
        let starts = without_gaps(find_bombers(&grid)?, &grid)?;
        Ok(Self::new(grid.size, grid.cells, starts))
    }
}

fn find_bombers(grid: &Grid<Tile>) -> Result<[Option<Position>; MAX_BOMBERS], BoardError> {
    let mut found = [None; MAX_BOMBERS];
    for (position, tile) in grid.size.positions().zip(&grid.cells) {
        if let Some(bomber) = tile.bomber()
            && let Some(first) = found[bomber.index()].replace(position)
        {
            return Err(BoardError::RepeatedBomber {
                at: grid.location(position),
                bomber,
                first: grid.location(first),
            });
        }
    }
    Ok(found)
}

fn without_gaps(
    found: [Option<Position>; MAX_BOMBERS],
    grid: &Grid<Tile>,
) -> Result<Vec<Position>, BoardError> {
    let mut starts = Vec::new();
    for (bomber, position) in BomberId::ALL.into_iter().zip(found) {
        let Some(position) = position else { continue };
        let next = BomberId::ALL[starts.len()];
        if bomber != next {
            return Err(BoardError::MissingBomber {
                at: grid.location(position),
                bomber,
                missing: next,
            });
        }
        starts.push(position);
    }
    if starts.is_empty() {
        return Err(BoardError::NoBomber);
    }
    Ok(starts)
}

/// Draws the board in the notation that it is read from, with a line feed after each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.size, self.tiles.iter().map(|tile| tile.symbol()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.to_string()).finish()
    }
}

/// Drawn, but never read: a text could not tell a bomb's owner, fuse or range.
pub(super) const BOMB: char = '*';
/// Drawn, but never read: a text could not tell how long a flame has left.
pub(super) const FLAME: char = '~';

/// What a symbol of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tile {
    Floor,
    Steel,
    /// With the power that it hides.
    Melamine(Option<Power>),
    /// Bomber 1, as he is drawn when he has no rival.
    LoneBomber,
    Bomber(BomberId),
    Enemy(EnemyKind),
    Power(Power),
}

const NOTATION: [(char, Tile); 21] = [
    ('.', Tile::Floor),
    ('#', Tile::Steel),
    ('+', Tile::Melamine(None)),
    ('%', Tile::Melamine(Some(Power::ExtraBomb))),
    ('&', Tile::Melamine(Some(Power::ExtraRange))),
    ('$', Tile::Melamine(Some(Power::Kick))),
    ('@', Tile::LoneBomber),
    ('1', Tile::Bomber(BomberId::ONE)),
    ('2', Tile::Bomber(BomberId::TWO)),
    ('3', Tile::Bomber(BomberId::THREE)),
    ('4', Tile::Bomber(BomberId::FOUR)),
    ('e', Tile::Enemy(EnemyKind::Common)),
    ('B', Tile::Enemy(EnemyKind::Bagulaa)),
    ('J', Tile::Enemy(EnemyKind::ProtoMaxJr)),
    ('U', Tile::Enemy(EnemyKind::ProtoMaxUnits)),
    ('t', Tile::Power(Power::Throw)),
    ('j', Tile::Power(Power::Jump)),
    ('u', Tile::Power(Power::Units)),
    ('b', Tile::Power(Power::ExtraBomb)),
    ('r', Tile::Power(Power::ExtraRange)),
    ('k', Tile::Power(Power::Kick)),
];

impl Tile {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let entry = NOTATION.iter().find(|entry| entry.0 == symbol);
        entry.map(|entry| entry.1)
    }

    pub(super) fn symbol(self) -> char {
        let entry = NOTATION.iter().find(|entry| entry.1 == self);
        entry.map_or(char::REPLACEMENT_CHARACTER, |entry| entry.0)
    }

    /// That cell with nothing on it.
    pub(super) fn of_terrain(cell: Cell) -> Self {
        match cell.terrain {
            Terrain::Floor => Self::Floor,
            Terrain::Steel => Self::Steel,
            Terrain::Melamine => Self::Melamine(cell.hidden_power),
        }
    }

    /// The cell that it stands for. A bomber stands on floor.
    pub(super) fn cell(self) -> Cell {
        let mut cell = Cell::FLOOR;
        match self {
            Self::Floor | Self::LoneBomber | Self::Bomber(_) => {}
            Self::Steel => cell.terrain = Terrain::Steel,
            Self::Melamine(power) => (cell.terrain, cell.hidden_power) = (Terrain::Melamine, power),
            Self::Enemy(enemy) => cell.enemy = Some(enemy),
            Self::Power(power) => cell.powers.insert(power),
        }
        cell
    }

    /// How that bomber is drawn in a game of so many.
    pub(super) fn of_bomber(id: BomberId, bombers: usize) -> Self {
        match bombers {
            1 => Self::LoneBomber,
            _ => Self::Bomber(id),
        }
    }

    fn bomber(self) -> Option<BomberId> {
        match self {
            Self::LoneBomber => Some(BomberId::ONE),
            Self::Bomber(id) => Some(id),
            _ => None,
        }
    }
}

/// Writes symbols that come in reading order, with a line feed after each row.
pub(super) fn draw(
    out: &mut impl Write,
    size: Size,
    symbols: impl Iterator<Item = char>,
) -> fmt::Result {
    for (Position { x, .. }, symbol) in size.positions().zip(symbols) {
        out.write_char(symbol)?;
        if x + 1 == size.width {
            out.write_char('\n')?;
        }
    }
    Ok(())
}
