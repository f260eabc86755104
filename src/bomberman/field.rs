//! The cells of a game, and what is on them.

use std::hash::{Hash, Hasher};
use std::num::NonZero;
use std::ops::{Index, IndexMut};

use super::action::Direction;
use super::bomber::{BomberId, BomberSet};
use super::enemy::EnemyKind;
use super::power::{Power, Powers};
use crate::position::{Position, Size};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Terrain {
    /// `.`, which can be walked on.
    #[default]
    Floor,
    /// `#`, a wall that nothing destroys.
    Steel,
    /// `+`, a wall that a blast breaks.
    Melamine,
}

impl Terrain {
    /// Whether it is a wall of any kind.
    pub fn is_wall(self) -> bool {
        self != Self::Floor
    }
}

/// One cell of a game, as [`Game::cell`](super::Game::cell) found it. Two are equal if their
/// methods give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub(super) terrain: Terrain,
    pub(super) hidden_power: Option<Power>,
    pub(super) powers: Powers,
    pub(super) enemy: Option<EnemyKind>,
    pub(super) bomb: Option<BombMarker>,
    pub(super) flame_ticks: u16,
    /// Whether a blast of the tick being played has reached it.
    pub(super) is_blasted: bool,
    /// The owners of the bombs whose blasts came here last.
    pub(super) lit_by: BomberSet,
}

/// What a cell knows of its bomb, so that whatever comes to it need not search the list of bombs.
#[derive(Clone, Copy, Debug)]
pub(super) struct BombMarker {
    pub(super) owner: BomberId,
    pub(super) range: u16,
    pub(super) heading: Option<Direction>,
}

impl Cell {
    pub(super) const FLOOR: Self = Self::of(Terrain::Floor);
    pub(super) const STEEL: Self = Self::of(Terrain::Steel);

    /// With nothing on it or in it.
    pub(super) const fn of(terrain: Terrain) -> Self {
        Self {
            terrain,
            hidden_power: None,
            powers: Powers { bits: 0 },
            enemy: None,
            bomb: None,
            flame_ticks: 0,
            is_blasted: false,
            lit_by: BomberSet::EMPTY,
        }
    }

    /// What it is made of.
    pub fn terrain(self) -> Terrain {
        self.terrain
    }

    /// What will appear when its melamine breaks. A fair bot does not look.
    pub fn hidden_power(self) -> Option<Power> {
        self.hidden_power
    }

    /// The powers that lie here to be taken: several, if a roaming boss died on one.
    pub fn powers(self) -> impl Iterator<Item = Power> {
        self.powers.iter()
    }

    /// The enemy who stands here.
    pub fn enemy(self) -> Option<EnemyKind> {
        self.enemy
    }

    /// Whether a bomb lies here.
    pub fn has_bomb(self) -> bool {
        self.bomb.is_some()
    }

    /// For how many more ticks its flame is deadly: 0 if it has none.
    pub fn flame_ticks(self) -> u16 {
        self.flame_ticks
    }

    /// Whether it has neither wall nor bomb. Open is not the same as safe.
    pub fn is_open(self) -> bool {
        !(self.is_wall() | self.has_bomb())
    }

    pub(super) fn is_wall(self) -> bool {
        self.terrain.is_wall()
    }

    pub(super) fn has_flame(self) -> bool {
        self.flame_ticks > 0
    }

    pub(super) fn has_a_wall_or_resting_bomb(self) -> bool {
        self.is_wall() | self.has_resting_bomb()
    }

    /// Whether it has an enemy, a flame or a power.
    #[inline]
    pub(super) fn affects_a_bomber(self) -> bool {
        self.enemy.is_some() | (self.flame_ticks | u16::from(self.powers.bits) != 0)
    }

    pub(super) fn has_resting_bomb(self) -> bool {
        self.bomb.is_some_and(|bomb| bomb.heading.is_none())
    }

    /// A sliding bomb is stopped by a wall, an enemy, or a power that is not in a flame.
    pub(super) fn stops_bombs(self) -> bool {
        self.is_wall() || self.enemy.is_some() || !(self.powers.is_empty() || self.has_flame())
    }

    /// Turns melamine into floor, and gives what it hid.
    pub(super) fn break_melamine(&mut self) -> Option<Power> {
        self.terrain = Terrain::Floor;
        self.hidden_power.take()
    }

    /// All that its public methods tell, as one number, which is quick to compare and to hash.
    fn facts(self) -> u64 {
        let [low, high] = self.flame_ticks.to_le_bytes();
        let hidden = self.hidden_power.map_or(u8::MAX, |power| power as u8);
        let enemy = self.enemy.map_or(u8::MAX, |enemy| enemy as u8);
        let (terrain, powers, bomb) =
            (self.terrain as u8, self.powers.bits, self.has_bomb().into());
        u64::from_le_bytes([terrain, hidden, powers, enemy, bomb, low, high, 0])
    }
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.facts() == other.facts()
    }
}

impl Eq for Cell {}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.facts().hash(state);
    }
}

/// The number of a cell in a [`Field`], which is quicker to compare and to look up than its position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellIndex(u32);

impl CellIndex {
    pub(super) fn get(self) -> usize {
        self.0 as usize
    }
}

/// The arithmetic between positions and indices.
#[derive(Clone, Copy)]
struct Numbering {
    /// The cells in a row, with that of steel.
    row_len: NonZero<u32>,
    /// The index of the top left cell.
    origin: u32,
    /// What to add to an index to go up, down, left, right, or nowhere.
    steps: [i32; 5],
}

impl Numbering {
    fn new(width: u16) -> Self {
        let row_len = NonZero::<u32>::MIN.saturating_add(width.into());
        let down = row_len.get().cast_signed();
        Self {
            row_len,
            origin: row_len.get() + 1,
            steps: [-down, down, -1, 1, 0],
        }
    }
}

/// The cells, by position or by [`CellIndex`]. A step off the board leads to steel.
pub(super) struct Field {
    pub(super) size: Size,
    /// In reading order, with a row of steel above and below, and a cell of it before each row.
    cells: Vec<Cell>,
    numbering: Numbering,
    /// Each cell that has a flame, in no order, and any that had one when it was replaced.
    burning: Vec<CellIndex>,
}

impl Field {
    /// A field of those cells, given in reading order.
    pub(super) fn new(size: Size, mut cells: impl Iterator<Item = Cell>) -> Self {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let mut walled = Vec::with_capacity((width + 1) * (height + 2));
        walled.resize(width + 1, Cell::STEEL);
        for _ in 0..height {
            walled.push(Cell::STEEL);
            walled.extend(cells.by_ref().take(width));
        }
        walled.resize(walled.len() + width + 1, Cell::STEEL);
        Self {
            size,
            cells: walled,
            numbering: Numbering::new(size.width),
            burning: Vec::new(),
        }
    }

    pub(super) fn contains(&self, at: Position) -> bool {
        at.x < self.size.width && at.y < self.size.height
    }

    /// For a position on the board, or a step off it.
    #[inline]
    pub(super) fn index_of(&self, at: Position) -> CellIndex {
        let (row_len, origin) = (self.numbering.row_len, self.numbering.origin);
        let (x, y) = (i32::from(at.x.cast_signed()), i32::from(at.y.cast_signed()));
        CellIndex(origin.wrapping_add_signed(y * row_len.get().cast_signed() + x))
    }

    /// For a cell of the board.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a side is under 2^11")]
    pub(super) fn position_of(&self, cell: CellIndex) -> Position {
        let (row_len, origin) = (self.numbering.row_len, self.numbering.origin);
        let offset = cell.0 - origin;
        Position::new((offset % row_len) as u16, (offset / row_len) as u16)
    }

    /// The cell next to one of the board, or the same if there is no direction.
    #[inline]
    pub(super) fn next(&self, cell: CellIndex, way: Option<Direction>) -> CellIndex {
        let step = self.numbering.steps[way.map_or(Direction::ALL.len(), |way| way as usize)];
        CellIndex(cell.0.wrapping_add_signed(step))
    }

    /// More than any [`CellIndex`].
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn row(&self, y: u16) -> &[Cell] {
        &self.cells[self.index_of(Position::new(0, y)).get()..][..self.size.width.into()]
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        (0..self.size.height).flat_map(move |y| {
            let columns = (0..self.size.width).zip(self.row(y));
            columns.map(move |(x, &cell)| (Position::new(x, y), cell))
        })
    }

    /// Ends the blast on a cell, if there is one, and leaves a flame that lasts so many ticks.
    ///
    /// `bc_8`: all flames last equally long, so this one outlasts any that it replaces.
    #[inline]
    pub(super) fn leave_flame(&mut self, at: Position, ticks: u16) {
        let at = self.index_of(at);
        let cell = &mut self[at];
        let is_new = ticks > 0 && !cell.has_flame();
        (cell.is_blasted, cell.flame_ticks) = (false, ticks);
        if is_new {
            self.burning.push(at);
        }
    }

    /// The same on each of those cells.
    pub(super) fn leave_flames(&mut self, cells: &[Position], ticks: u16) {
        for &at in cells {
            self.leave_flame(at, ticks);
        }
    }

    /// Takes a tick off every flame.
    pub(super) fn let_flames_die_down(&mut self) {
        // As `retain` would, but with no branch to guess wrong on each flame.
        let mut kept = 0;
        for index in 0..self.burning.len() {
            let at = self.burning[index];
            let cell = &mut self.cells[at.get()];
            cell.flame_ticks = cell.flame_ticks.saturating_sub(1);
            self.burning[kept] = at;
            kept += usize::from(cell.has_flame());
        }
        self.burning.truncate(kept);
    }

    /// Each flame and the ticks that it has left, in no order.
    pub(super) fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        let burning = self.burning.iter().filter(|&&at| self[at].has_flame());
        burning.map(|&at| (self.position_of(at), self[at].flame_ticks))
    }

    /// The same in reading order.
    pub(super) fn flames_in_order(&self) -> impl Iterator<Item = (Position, u16)> {
        let indices = self.burning.iter().map(|at| at.0);
        let first = indices.clone().min().unwrap_or(0);
        let end = indices.max().map_or(0, |last| last + 1);
        let cells = (first..end).zip(&self.cells[first as usize..]);
        let burning = cells.filter(|(_, cell)| cell.has_flame());
        burning.map(|(at, cell)| (self.position_of(CellIndex(at)), cell.flame_ticks))
    }

    pub(super) fn put_out_all_flames(&mut self) {
        while let Some(at) = self.burning.pop() {
            self[at].flame_ticks = 0;
        }
    }

    /// Replaces a ring, and all that is on it, with bare steel.
    pub(super) fn turn_to_steel(&mut self, ring: u16) {
        let (near, right, bottom) = (ring - 1, self.size.width - ring, self.size.height - ring);
        let rows = (near..=right).flat_map(|x| [(x, near), (x, bottom)]);
        let columns = (near..=bottom).flat_map(|y| [(near, y), (right, y)]);
        for (x, y) in rows.chain(columns) {
            self[Position::new(x, y)] = Cell::STEEL;
        }
    }
}

impl Index<CellIndex> for Field {
    type Output = Cell;

    #[inline]
    fn index(&self, at: CellIndex) -> &Cell {
        &self.cells[at.get()]
    }
}

impl IndexMut<CellIndex> for Field {
    #[inline]
    fn index_mut(&mut self, at: CellIndex) -> &mut Cell {
        &mut self.cells[at.get()]
    }
}

impl Index<Position> for Field {
    type Output = Cell;

    #[inline]
    fn index(&self, at: Position) -> &Cell {
        &self[self.index_of(at)]
    }
}

impl IndexMut<Position> for Field {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        let index = self.index_of(at);
        &mut self[index]
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            burning: self.burning.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.size, self.numbering) = (source.size, source.numbering);
        self.cells.clone_from(&source.cells);
        self.burning.clone_from(&source.burning);
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.cells == other.cells
    }
}

impl Eq for Field {}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        for y in 0..self.size.height {
            Cell::hash_slice(self.row(y), state);
        }
    }
}

/// The ring that a cell is on, counted from 1 at the edge.
pub(super) fn ring_of(Position { x, y }: Position, size: Size) -> u16 {
    (x + 1).min(y + 1).min(size.width - x).min(size.height - y)
}
