//! The board that a check hands to an adapter, what stands on it, and the ways across it.

use std::fmt;

use crate::position::{Position, Size};

/// The board on which a check wants a game: a symbol for each cell, with the origin at the top left.
///
/// Each step's trait says which symbols it brings. A board prints as those symbols, a line a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) area: Area,
    /// In reading order.
    symbols: Vec<Symbol>,
}

impl Board {
    pub(super) fn new(area: Area, things: &[Thing]) -> Self {
        let Size { width, height } = area.size();
        let symbols = vec![Symbol::Empty; usize::from(width) * usize::from(height)];
        let mut board = Self { area, symbols };
        board.put(Symbol::Bomberman, Cell::START);
        for &(symbol, cell) in things {
            board.put(symbol, cell);
        }
        board
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.area.size().width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.area.size().height
    }

    /// Where Bomberman starts.
    pub fn bomberman(&self) -> Position {
        self.area.position(Cell::START)
    }

    /// Every cell with its symbol, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Position, char)> {
        let symbols = self.symbols.iter().map(|&symbol| char::from(symbol as u8));
        self.area.size().positions().zip(symbols)
    }

    /// The wall or the enemy on a cell.
    pub(super) fn thing_on(&self, cell: Cell) -> Option<Symbol> {
        match self.symbols[self.area.index(cell)?] {
            Symbol::Empty | Symbol::Bomberman => None,
            symbol => Some(symbol),
        }
    }

    pub(super) fn put(&mut self, symbol: Symbol, cell: Cell) {
        if let Some(index) = self.area.index(cell) {
            self.symbols[index] = symbol;
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let draw = |row: &[Symbol]| row.iter().map(|&it| char::from(it as u8)).collect();
        let rows: Vec<String> = self.symbols.chunks(self.width().into()).map(draw).collect();
        f.write_str(&rows.join("\n"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(super) enum Symbol {
    Bomberman = b'@',
    Empty = b'.',
    Steel = b'#',
    Melamine = b'+',
    /// An ordinary one, who drops no power.
    Enemy = b'e',
    Bagulaa = b'B',
    ProtoMaxJr = b'J',
    ProtoMaxUnits = b'U',
}

/// A wall or an enemy, and the cell that it stands on.
pub(super) type Thing = (Symbol, Cell);

impl Symbol {
    pub(super) fn is_wall(self) -> bool {
        matches!(self, Self::Steel | Self::Melamine)
    }

    pub(super) fn is_boss(self) -> bool {
        matches!(self, Self::Bagulaa | Self::ProtoMaxJr | Self::ProtoMaxUnits)
    }
}

/// The way to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward smaller `y`.
    Up,
    /// Toward greater `y`.
    Down,
    /// Toward smaller `x`.
    Left,
    /// Toward greater `x`.
    Right,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// What one step this way adds to `x` and to `y`.
    ///
    /// ```
    /// # use kata_games::kata::bomberman::Direction;
    /// assert_eq!(Direction::Up.delta(), (0, -1));
    /// ```
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(super) fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub(super) fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub(super) fn anticlockwise(self) -> Self {
        self.opposite().clockwise()
    }

    /// What this is to someone whose up is that.
    pub(super) fn seen_facing(self, up: Self) -> Self {
        match self {
            Self::Up => up,
            Self::Down => up.opposite(),
            Self::Left => up.anticlockwise(),
            Self::Right => up.clockwise(),
        }
    }
}

/// A place counted from where Bomberman starts, so that it holds wherever the edges are put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Cell {
    pub(super) const START: Self = Self { x: 0, y: 0 };

    pub(super) fn toward(self, way: Direction, cells: u32) -> Self {
        let ((dx, dy), cells) = (way.delta(), cells.cast_signed());
        Self {
            x: self.x + dx * cells,
            y: self.y + dy * cells,
        }
    }

    /// The next so many cells one way.
    pub(super) fn line(self, way: Direction, cells: u32) -> impl Iterator<Item = Self> {
        (1..=cells).map(move |distance| self.toward(way, distance))
    }

    /// The columns and the rows that lie between two cells, the greater number first.
    pub(super) fn gaps(self, other: Self) -> (u32, u32) {
        let (columns, rows) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        (columns.max(rows), columns.min(rows))
    }

    pub(super) fn distance(self, other: Self) -> u32 {
        self.gaps(other).0
    }

    /// The ways that lead nearer to another cell, the one along the row first.
    pub(super) fn ways_to(self, other: Self) -> [Option<Direction>; 2] {
        let way = |gap: i32, back, forth| (gap != 0).then_some(if gap < 0 { back } else { forth });
        [
            way(other.x - self.x, Direction::Left, Direction::Right),
            way(other.y - self.y, Direction::Up, Direction::Down),
        ]
    }
}

/// A rectangle of cells, its sides included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Area {
    pub(super) fn around(Cell { x, y }: Cell, cells: u32) -> Self {
        let cells = cells.cast_signed();
        Self {
            left: x - cells,
            top: y - cells,
            right: x + cells,
            bottom: y + cells,
        }
    }

    /// The least that holds both.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// With one side moved inward.
    pub(super) fn trimmed(mut self, side: Direction, cells: u32) -> Self {
        match side {
            Direction::Up => self.top += cells.cast_signed(),
            Direction::Down => self.bottom -= cells.cast_signed(),
            Direction::Left => self.left += cells.cast_signed(),
            Direction::Right => self.right -= cells.cast_signed(),
        }
        self
    }

    /// How many cells lie between one that is inside and a side.
    pub(super) fn room(self, Cell { x, y }: Cell, side: Direction) -> u32 {
        match side {
            Direction::Up => y.abs_diff(self.top),
            Direction::Down => y.abs_diff(self.bottom),
            Direction::Left => x.abs_diff(self.left),
            Direction::Right => x.abs_diff(self.right),
        }
    }

    pub(super) fn contains(self, Cell { x, y }: Cell) -> bool {
        self.left <= x && x <= self.right && self.top <= y && y <= self.bottom
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (self.left..=self.right).map(move |x| Cell { x, y });
        (self.top..=self.bottom).flat_map(row)
    }

    pub(super) fn size(self) -> Size {
        Size {
            width: coordinate(self.right - self.left + 1),
            height: coordinate(self.bottom - self.top + 1),
        }
    }

    /// What an adapter calls a cell.
    pub(super) fn position(self, Cell { x, y }: Cell) -> Position {
        Position::new(coordinate(x - self.left), coordinate(y - self.top))
    }

    fn index(self, cell: Cell) -> Option<usize> {
        let index = (cell.y - self.top) * (self.right - self.left + 1) + cell.x - self.left;
        self.contains(cell).then_some(index.unsigned_abs() as usize)
    }
}

/// The bounds on what an adapter declares keep every board far smaller than a `u16`.
fn coordinate(cells: i32) -> u16 {
    u16::try_from(cells).unwrap_or_default()
}
