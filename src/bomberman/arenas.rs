//! Boards made from a seed: the classic arena, and Pommerman's.

use super::action::Direction;
use super::board::{Board, MAX_SIZE, Tile};
use super::bomber::MAX_BOMBERS;
use super::power::Power;
use crate::position::{Position, Size};
use crate::rng::Rng;

/// How many cells are kept clear along each edge from a corner: one more than a first blast covers
/// under the classic rules.
const ROOM: u16 = 2;
/// Opposite corners may share the last cell of their room, but no more.
const MIN_SIDE: u16 = 2 * ROOM + 1;

/// What a free cell is drawn from, each entry as likely as the next.
const MIX: [Tile; 10] = [
    Tile::Floor,
    Tile::Floor,
    Tile::Floor,
    Tile::Melamine(None),
    Tile::Melamine(None),
    Tile::Melamine(None),
    Tile::Melamine(None),
    Tile::Melamine(None),
    Tile::Melamine(Some(Power::ExtraBomb)),
    Tile::Melamine(Some(Power::ExtraRange)),
];

/// Why an arena cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// A side is under 5 cells or over 1,024.
    #[error(
        "an arena is from {MIN_SIDE} x {MIN_SIDE} to {} x {} cells, not {width} x {height}",
        MAX_SIZE.width,
        MAX_SIZE.height
    )]
    Size {
        /// The width asked for.
        width: u16,
        /// The height asked for.
        height: u16,
    },
    /// There would be no bomber, or more than four.
    #[error("an arena has 1 to {MAX_BOMBERS} bombers, not {found}")]
    Bombers {
        /// The number asked for.
        found: usize,
    },
}

impl Board {
    /// Generates an arena for the classic rules: steel pillars, with melamine scattered between
    /// (`bc_11`).
    ///
    /// Its walls and hidden powers mirror left to right and top to bottom. The bombers start in the
    /// corners, the first two opposite each other, with room to escape a first bomb. No steel cuts
    /// them off from each other. One seed gives the same arena everywhere.
    ///
    /// ```
    /// use kata_games::bomberman::{Board, Position};
    ///
    /// let arena = Board::arena(13, 11, 2, 2026)?;
    /// assert_eq!(arena.starts(), [Position::new(0, 0), Position::new(12, 10)]);
    /// assert_eq!(arena, Board::arena(13, 11, 2, 2026)?);
    /// # Ok::<(), kata_games::bomberman::ArenaError>(())
    /// ```
    ///
    /// # Errors
    /// If a side is not from 5 to 1,024 cells, or there are not 1 to 4 bombers.
    pub fn arena(width: u16, height: u16, bombers: usize, seed: u64) -> Result<Self, ArenaError> {
        let size = Size { width, height };
        let starts = arena_starts(size).ok_or(ArenaError::Size { width, height })?;
        if !(1..=MAX_BOMBERS).contains(&bombers) {
            return Err(ArenaError::Bombers { found: bombers });
        }
        let (right, bottom) = (width - 1, height - 1);

        let quarter = top_left_quarter(size, &mut Rng::new(seed));
        let mirrored = |Position { x, y }| {
            quarter[usize::from(y.min(bottom - y))][usize::from(x.min(right - x))]
        };
        let tiles = size.positions().map(mirrored).collect();

        Ok(Self::new(size, tiles, starts[..bombers].to_vec()))
    }
}

/// The corners, the first two opposite each other, if an arena can have that size.
pub(super) fn arena_starts(size: Size) -> Option<[Position; MAX_BOMBERS]> {
    let fits = (MIN_SIDE..=MAX_SIZE.width).contains(&size.width)
        && (MIN_SIDE..=MAX_SIZE.height).contains(&size.height);
    let (right, bottom) = fits.then(|| (size.width - 1, size.height - 1))?;
    Some([(0, 0), (right, bottom), (right, 0), (0, bottom)].map(|(x, y)| Position::new(x, y)))
}

/// Its rows, up to and including the middle row and column.
fn top_left_quarter(size: Size, random: &mut Rng) -> Vec<Vec<Tile>> {
    let row = |y| {
        (0..size.width.div_ceil(2))
            .map(|x| tile(x, y, random))
            .collect()
    };
    (0..size.height.div_ceil(2)).map(row).collect()
}

fn tile(x: u16, y: u16, random: &mut Rng) -> Tile {
    if x % 2 == 1 && y % 2 == 1 {
        Tile::Steel
    } else if x + y <= ROOM {
        Tile::Floor
    } else {
        arena_tile(random)
    }
}

/// A tile, as likely as it is on a free cell of an arena.
pub(super) fn arena_tile(random: &mut Rng) -> Tile {
    MIX[random.below(MIX.len())]
}

const SIDE: u16 = 11;
const CELLS: usize = SIDE as usize * SIDE as usize;
const POMMERMAN_SIZE: Size = Size {
    width: SIDE,
    height: SIDE,
};
const POMMERMAN_STARTS: [Position; MAX_BOMBERS] = [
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

/// The tiles of a Pommerman board, in reading order.
type Tiles = [Tile; CELLS];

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
        while floor_cut_off(tiles) > MOST_CUT_OFF {
            tiles = walls(&mut random);
        }
        hide_powers(&mut tiles, &mut random);
        Self::new(POMMERMAN_SIZE, tiles.to_vec(), POMMERMAN_STARTS.to_vec())
    }
}

/// Where Pommerman's bombers start, if its board has that size.
pub(super) fn pommerman_starts(size: Size) -> Option<[Position; MAX_BOMBERS]> {
    (size == POMMERMAN_SIZE).then_some(POMMERMAN_STARTS)
}

fn offset(x: u16, y: u16) -> usize {
    usize::from(y * SIDE + x)
}

fn walls(random: &mut Rng) -> Tiles {
    let mut tiles = [Tile::Floor; CELLS];
    let mut put_pair = |(x, y), tile| (tiles[offset(x, y)], tiles[offset(y, x)]) = (tile, tile);
    let mut free = Vec::with_capacity(CELLS / 2);
    for y in 0..SIDE {
        for x in 0..y {
            match (x, y) {
                // The lanes between the starts are clear, but for three walls in the middle.
                (1, 4..=6) | (4..=6, 9) => put_pair((x, y), MELAMINE),
                (1, ..=9) | (1.., 9) => {}
                _ => free.push((x, y)),
            }
        }
    }
    for (wall, count) in SCATTERED {
        for _ in 0..count {
            put_pair(random.draw(&mut free), wall);
        }
    }
    tiles
}

/// How many floor cells steel keeps the bombers from. It fills all that they can reach with steel.
fn floor_cut_off(mut tiles: Tiles) -> usize {
    let mut frontier = Vec::with_capacity(CELLS);
    frontier.push(POMMERMAN_STARTS[0]);
    while let Some(here) = frontier.pop() {
        for way in Direction::ALL {
            let next @ Position { x, y } = way.step(here);
            if x < SIDE && y < SIDE && !matches!(tiles[offset(x, y)], Tile::Steel) {
                tiles[offset(x, y)] = Tile::Steel;
                frontier.push(next);
            }
        }
    }
    tiles
        .iter()
        .filter(|tile| matches!(tile, Tile::Floor))
        .count()
}

fn hide_powers(tiles: &mut Tiles, random: &mut Rng) {
    let mut walls = Vec::with_capacity(WALLS_OF_EACH_KIND);
    for x in 0..SIDE {
        let column = (0..SIDE).map(|y| offset(x, y));
        walls.extend(column.filter(|&cell| matches!(tiles[cell], Tile::Melamine(_))));
    }
    for _ in 0..HIDDEN_POWERS {
        let wall = random.draw(&mut walls);
        tiles[wall] = wall_with_power(random);
    }
}

/// A tile, as likely as it is on a Pommerman board.
pub(super) fn pommerman_tile(random: &mut Rng) -> Tile {
    match random.below(CELLS) {
        lot if lot < HIDDEN_POWERS => wall_with_power(random),
        lot if lot < WALLS_OF_EACH_KIND => MELAMINE,
        lot if lot < 2 * WALLS_OF_EACH_KIND => Tile::Steel,
        _ => Tile::Floor,
    }
}

fn wall_with_power(random: &mut Rng) -> Tile {
    Tile::Melamine(random.choose(POWERS.into_iter()))
}
