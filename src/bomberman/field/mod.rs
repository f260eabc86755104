//! The board as it stands during a game, laid out so that a tick touches only what changes.

mod fire;
mod layout;
mod marks;

use std::hash::{Hash, Hasher};
use std::ops::Index;
use std::slice::ChunksExact;
use std::{iter, mem};

use fire::{FlameClock, Moment};
pub(super) use layout::{Layout, Place};
pub(super) use marks::Marks;
use marks::Octet;

use super::bomber_id::BomberSet;
use super::power::Powers;
use super::tile::Tile;
use super::{Bomb, BomberId, Cell, Direction, EnemyKind, Position, Power};
use crate::position::Size;

/// The cells. Indexed by a place or a position, it gives the [`Marks`] that are there.
///
/// Equality and hash go by [`Cell`]s, so that what has left a cell leaves no trace in them.
pub(super) struct Field {
    pub(super) layout: Layout,
    marks: Vec<Marks>,
    /// The rim below the board has none, which leaves less to copy.
    details: Vec<Details>,
    /// Each place that has a flame, or had one when it turned to steel.
    burning: Vec<Place>,
    clock: FlameClock,
}

/// What there is to know of the things that a cell is marked with.
#[derive(Clone, Copy, Default)]
struct Details {
    hidden_power: Option<Power>,
    powers: Powers,
    enemy: Option<EnemyKind>,
    charge: Option<Charge>,
    flame_end: Moment,
    /// The owners of the bombs whose blasts came here last.
    culprits: BomberSet,
}

/// The marks that do not say all that a [`Cell`] does.
const DETAILED: Marks = Marks::MELAMINE
    .or(Marks::ENEMY)
    .or(Marks::POWER)
    .or(Marks::FLAME);

/// All that a blast needs to know of a bomb that it sets off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Charge {
    pub(super) owner: BomberId,
    pub(super) range: u16,
}

impl Field {
    /// A field of those tiles, given in reading order.
    pub(super) fn new(size: Size, tiles: &[Tile]) -> Self {
        let layout = Layout::new(size);
        let places = layout.places().next_multiple_of(Octet::CELLS);
        let below_the_board = layout.place(Position::new(0, size.height));
        let mut field = Self {
            layout,
            marks: vec![Marks::STEEL; places],
            details: vec![Details::default(); below_the_board.0],
            burning: Vec::new(),
            clock: FlameClock::new(),
        };
        for (position, &tile) in size.positions().zip(tiles) {
            field.set(field.place(position), tile);
        }
        field
    }

    pub(super) fn size(&self) -> Size {
        self.layout.size
    }

    pub(super) fn place(&self, position: Position) -> Place {
        self.layout.place(position)
    }

    pub(super) fn position(&self, place: Place) -> Position {
        self.layout.position(place)
    }

    /// The place next to one of the board.
    pub(super) fn neighbour(&self, of: Place, direction: Direction) -> Place {
        of + self.layout.step(Some(direction))
    }

    /// The places that have any of those marks, in reading order.
    pub(super) fn places_with(&self, marks: Marks) -> impl Iterator<Item = Place> {
        let octets = self.marks.as_chunks().0.iter();
        let mut octets = octets.map(move |&cells| Octet::new(cells).only(marks));
        let (mut read, mut found) = (0, Octet::default());
        iter::from_fn(move || {
            while found.is_empty() {
                found = octets.next()?;
                read += Octet::CELLS;
            }
            Some(Place(read - Octet::CELLS + found.take_first()))
        })
    }

    /// The marks of each row from that one down, with the rim to the right and below.
    pub(super) fn rows_from(&self, y: u16) -> ChunksExact<'_, Marks> {
        let [first, second] = [y, y + 1].map(|y| self.place(Position::new(0, y)).0);
        self.marks[first..].chunks_exact(second - first)
    }

    pub(super) fn powers(&self, place: Place) -> Powers {
        self.details[place.0].powers
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        let details = &self.details[place.0];
        Cell {
            terrain: self[place].terrain(),
            hidden_power: details.hidden_power,
            powers: details.powers,
            enemy: details.enemy,
            has_bomb: self[place].has(Marks::BOMB),
            flame_ticks: self.flame_ticks(place),
        }
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        let with_cell = |position| (position, self.cell(self.place(position)));
        self.size().positions().map(with_cell)
    }

    /// Replaces all that is on a cell with what the tile stands for, bombers aside.
    pub(super) fn set(&mut self, place: Place, tile: Tile) {
        self.marks[place.0] = Marks::NONE;
        self.details[place.0] = Details {
            flame_end: self.details[place.0].flame_end,
            ..Details::default()
        };
        match tile {
            Tile::Floor | Tile::LoneBomber | Tile::Bomber(_) => {}
            Tile::Steel => self.marks[place.0].insert(Marks::STEEL),
            Tile::Melamine(hidden_power) => {
                self.marks[place.0].insert(Marks::MELAMINE);
                self.details[place.0].hidden_power = hidden_power;
            }
            Tile::Enemy(enemy) => self.put_enemy(place, enemy),
            Tile::Power(power) => self.put_power(place, power),
        }
    }

    /// Turns melamine into floor, and gives what it hid.
    pub(super) fn break_melamine(&mut self, place: Place) -> Option<Power> {
        self.marks[place.0].remove(Marks::MELAMINE);
        self.details[place.0].hidden_power.take()
    }

    pub(super) fn put_bomb(&mut self, bomb: &Bomb) {
        let (place, owner, range) = (self.place(bomb.position), bomb.owner, bomb.range);
        self.marks[place.0].insert(Marks::BOMB);
        self.details[place.0].charge = Some(Charge { owner, range });
    }

    pub(super) fn take_bomb(&mut self, place: Place) -> Option<Charge> {
        self.marks[place.0].remove(Marks::BOMB);
        self.details[place.0].charge.take()
    }

    pub(super) fn put_enemy(&mut self, place: Place, enemy: EnemyKind) {
        self.marks[place.0].insert(Marks::ENEMY);
        self.details[place.0].enemy = Some(enemy);
    }

    pub(super) fn remove_enemy(&mut self, place: Place) {
        self.marks[place.0].remove(Marks::ENEMY);
        self.details[place.0].enemy = None;
    }

    pub(super) fn put_power(&mut self, place: Place, power: Power) {
        self.marks[place.0].insert(Marks::POWER);
        self.details[place.0].powers.insert(power);
    }

    pub(super) fn take_powers(&mut self, place: Place) -> Powers {
        self.marks[place.0].remove(Marks::POWER);
        mem::take(&mut self.details[place.0].powers)
    }
}

impl Index<Place> for Field {
    type Output = Marks;

    fn index(&self, place: Place) -> &Marks {
        &self.marks[place.0]
    }
}

impl Index<Position> for Field {
    type Output = Marks;

    fn index(&self, position: Position) -> &Marks {
        &self[self.place(position)]
    }
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self {
            marks: self.marks.clone(),
            details: self.details.clone(),
            burning: self.burning.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.layout, self.clock) = (source.layout, source.clock);
        self.marks.clone_from(&source.marks);
        self.details.clone_from(&source.details);
        self.burning.clone_from(&source.burning);
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        let is_alike = |place| self.cell(place) == other.cell(place);
        (self.size(), &self.marks) == (other.size(), &other.marks)
            && self.places_with(DETAILED).all(is_alike)
    }
}

impl Eq for Field {}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        for &cells in self.marks.as_chunks().0 {
            Octet::new(cells).hash(state);
        }
        for place in self.places_with(DETAILED) {
            self.cell(place).hash(state);
        }
    }
}
