//! The cells of a game, and what is on them.

use std::hash::{Hash, Hasher};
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
        !self.terrain.is_wall() && !self.has_bomb()
    }

    pub(super) fn is_wall(self) -> bool {
        self.terrain.is_wall()
    }

    pub(super) fn has_flame(self) -> bool {
        self.flame_ticks > 0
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

    /// All that its public methods tell, as one number.
    fn facts(self) -> u64 {
        let [low, high] = self.flame_ticks.to_le_bytes();
        let hidden_power = self.hidden_power.map_or(u8::MAX, |power| power as u8);
        let enemy = self.enemy.map_or(u8::MAX, |enemy| enemy as u8);
        let (terrain, bomb) = (self.terrain as u8, self.has_bomb().into());
        u64::from_le_bytes([
            terrain,
            hidden_power,
            self.powers.bits,
            enemy,
            bomb,
            low,
            high,
            0,
        ])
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

/// The cells, indexed by position. A step off the board leads to steel.
pub(super) struct Field {
    pub(super) size: Size,
    /// In reading order, with a row of steel above and below, and a cell of it before each row.
    cells: Vec<Cell>,
    /// Each cell that has a flame, in no order, and any that had one when it was replaced.
    burning: Vec<Position>,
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
            burning: Vec::new(),
        }
    }

    pub(super) fn contains(&self, at: Position) -> bool {
        at.x < self.size.width && at.y < self.size.height
    }

    /// A number for each position on the board or a step off it, under [`len`](Self::len).
    #[inline]
    pub(super) fn index_of(&self, Position { x, y }: Position) -> usize {
        let (column, row) = (x.wrapping_add(1), y.wrapping_add(1));
        usize::from(row) * (usize::from(self.size.width) + 1) + usize::from(column)
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn row(&self, y: u16) -> &[Cell] {
        &self.cells[self.index_of(Position::new(0, y))..][..self.size.width.into()]
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        (0..self.size.height).flat_map(move |y| {
            let columns = (0..self.size.width).zip(self.row(y));
            columns.map(move |(x, &cell)| (Position::new(x, y), cell))
        })
    }

    /// The cell next to `from` that way, unless it is a wall or there is no way: then `from`.
    #[inline]
    pub(super) fn walk(&self, from: Position, way: Option<Direction>) -> Position {
        // Random actions would make a processor guess wrong at each branch, so there is none.
        const STEPS: [(i16, i16); 5] = [(0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)];
        let (right, down) = STEPS[way.map_or(Direction::ALL.len(), |way| way as usize)];
        let to = Position::new(
            from.x.wrapping_add_signed(right),
            from.y.wrapping_add_signed(down),
        );
        std::hint::select_unpredictable(self[to].is_wall(), from, to)
    }

    /// Ends the blast on a cell, if there is one, and leaves a flame that lasts so many ticks.
    ///
    /// `bc_8`: all flames last equally long, so this one outlasts any that it replaces.
    #[inline]
    pub(super) fn leave_flame(&mut self, at: Position, ticks: u16) {
        let cell = &mut self[at];
        let is_new = ticks > 0 && !cell.has_flame();
        (cell.is_blasted, cell.flame_ticks) = (false, ticks);
        if is_new {
            self.burning.push(at);
        }
    }

    /// Takes a tick off every flame.
    pub(super) fn let_flames_die_down(&mut self) {
        let mut burning = std::mem::take(&mut self.burning);
        burning.retain(|&at| {
            let cell = &mut self[at];
            cell.flame_ticks = cell.flame_ticks.saturating_sub(1);
            cell.has_flame()
        });
        self.burning = burning;
    }

    /// Each flame and the ticks that it has left, in no order.
    pub(super) fn flames(&self) -> impl Iterator<Item = (Position, u16)> {
        let flames = self.burning.iter().map(|&at| (at, self[at].flame_ticks));
        flames.filter(|&(_, ticks)| ticks > 0)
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

impl Index<Position> for Field {
    type Output = Cell;

    #[inline]
    fn index(&self, at: Position) -> &Cell {
        &self.cells[self.index_of(at)]
    }
}

impl IndexMut<Position> for Field {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        let index = self.index_of(at);
        &mut self.cells[index]
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self {
            size: self.size,
            cells: self.cells.clone(),
            burning: self.burning.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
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
        (self.size, &self.cells).hash(state);
    }
}

/// The ring that a cell is on, counted from 1 at the edge.
pub(super) fn ring_of(Position { x, y }: Position, size: Size) -> u16 {
    (x + 1).min(y + 1).min(size.width - x).min(size.height - y)
}
