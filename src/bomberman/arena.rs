//! Boards made from a seed.

use super::board::{Board, MAX_SIZE};
use super::bomber_id::MAX_BOMBERS;
use super::power::Power;
use super::tile::Tile;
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
        if !(MIN_SIDE..=MAX_SIZE.width).contains(&width)
            || !(MIN_SIDE..=MAX_SIZE.height).contains(&height)
        {
            return Err(ArenaError::Size { width, height });
        }
        if !(1..=MAX_BOMBERS).contains(&bombers) {
            return Err(ArenaError::Bombers { found: bombers });
        }
        let size = Size { width, height };
        let (right, bottom) = (width - 1, height - 1);

        let quarter = top_left_quarter(size, &mut Rng::new(seed));
        let mirrored = |Position { x, y }| {
            quarter[usize::from(y.min(bottom - y))][usize::from(x.min(right - x))]
        };
        let tiles = size.positions().map(mirrored).collect();

        let corners = [(0, 0), (right, bottom), (right, 0), (0, bottom)];
        let starts = corners.map(|(x, y)| Position::new(x, y))[..bombers].to_vec();
        Ok(Self::new(size, tiles, starts))
    }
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
        random_tile(random)
    }
}

pub(super) fn random_tile(random: &mut Rng) -> Tile {
    MIX[random.below(MIX.len())]
}
