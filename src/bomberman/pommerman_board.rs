//! Pommerman's board, made from a seed.

use std::collections::{BTreeMap, BTreeSet};

use super::tile::Tile;
use super::{Board, Direction, Position, Power};
use crate::position::Size;
use crate::rng::Rng;

const SIZE: Size = Size {
    width: 11,
    height: 11,
};
const STARTS: [Position; 4] = [
    Position::new(1, 1),
    Position::new(1, 9),
    Position::new(9, 9),
    Position::new(9, 1),
];
const MELAMINE: Tile = Tile::Melamine(None);
const WALLS_OF_EACH_KIND: usize = 36;
/// The walls on each side of the diagonal, but for the six of melamine between the starts.
const SCATTERED: [(Tile, usize); 2] = [(Tile::Steel, 18), (MELAMINE, 12)];
const MOST_CUT_OFF: usize = 4;
const POWERS: [Power; 3] = [Power::ExtraBomb, Power::ExtraRange, Power::Kick];
const HIDDEN_POWERS: usize = 20;

type Tiles = BTreeMap<Position, Tile>;

impl Board {
    /// Generates a board of Pommerman's make-up, for [`Rules::pommerman`](super::Rules::pommerman).
    ///
    /// It has 11 x 11 cells and four bombers. Its 36 walls of steel and 36 of melamine mirror in
    /// the main diagonal, and cut off at most four floor cells. Twenty hide an extra bomb, extra
    /// range or the kick. One seed gives the same board everywhere.
    ///
    /// ```
    /// use kata_games::bomberman::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::pommerman(2026), Rules::pommerman())?;
    /// assert_eq!((game.width(), game.height(), game.bombers().len()), (11, 11, 4));
    /// # Ok::<(), kata_games::bomberman::RulesError>(())
    /// ```
    pub fn pommerman(seed: u64) -> Self {
        let mut random = Rng::new(seed);
        let mut tiles = walls(&mut random);
        while floor_cut_off(&tiles) > MOST_CUT_OFF {
            tiles = walls(&mut random);
        }
        hide_powers(&mut tiles, &mut random);
        let tiles = SIZE.positions().map(|position| tiles[&position]);
        Self::new(SIZE, tiles.collect(), STARTS.to_vec())
    }
}

fn walls(random: &mut Rng) -> Tiles {
    let mut tiles: Tiles = SIZE.positions().map(|at| (at, Tile::Floor)).collect();
    let mut put_pair = |Position { x, y }, tile| {
        tiles.extend([(Position::new(x, y), tile), (Position::new(y, x), tile)]);
    };
    let mut free = Vec::new();
    for position in SIZE.positions().filter(|at| at.x < at.y) {
        match (position.x, position.y) {
            (1, 4..=6) | (4..=6, 9) => put_pair(position, MELAMINE),
            (1, ..=9) | (1.., 9) => {}
            _ => free.push(position),
        }
    }
    for (wall, count) in SCATTERED {
        for _ in 0..count {
            put_pair(random.draw(&mut free), wall);
        }
    }
    tiles
}

/// How many floor cells steel keeps the bombers from.
fn floor_cut_off(tiles: &Tiles) -> usize {
    let (mut reached, mut frontier) = (BTreeSet::new(), vec![STARTS[0]]);
    while let Some(here) = frontier.pop() {
        if tiles[&here] != Tile::Steel && reached.insert(here) {
            frontier.extend(
                Direction::ALL
                    .iter()
                    .filter_map(|way| way.neighbour(here, SIZE)),
            );
        }
    }
    let is_cut_off = |at: &Position| tiles[at] == Tile::Floor && !reached.contains(at);
    SIZE.positions().filter(is_cut_off).count()
}

fn hide_powers(tiles: &mut Tiles, random: &mut Rng) {
    let mut walls: Vec<&mut Tile> = tiles
        .values_mut()
        .filter(|tile| **tile == MELAMINE)
        .collect();
    for _ in 0..HIDDEN_POWERS {
        let wall = random.draw(&mut walls);
        *wall = wall_with_power(random);
    }
}

/// A tile, as likely as it is on such a board.
pub(super) fn random_tile(random: &mut Rng) -> Tile {
    match random.below(usize::from(SIZE.width * SIZE.height)) {
        lot if lot < HIDDEN_POWERS => wall_with_power(random),
        lot if lot < WALLS_OF_EACH_KIND => MELAMINE,
        lot if lot < 2 * WALLS_OF_EACH_KIND => Tile::Steel,
        _ => Tile::Floor,
    }
}

fn wall_with_power(random: &mut Rng) -> Tile {
    Tile::Melamine(random.choose(POWERS.into_iter()))
}
