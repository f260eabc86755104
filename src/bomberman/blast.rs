//! The shapes that a blast can have.

use std::ops::Range;

use super::cell::Terrain;
use super::direction::Direction;
use crate::checksum::encode_variants;
use crate::grid::Size;
use crate::position::Position;

/// Which cells a bomb reaches. Every shape includes the bomb's own cell, and none harms steel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Blast {
    /// Every cell within range, in steps up, down, left or right. Nothing shields from it.
    #[default]
    Diamond,
    /// Every cell within range, diagonal steps included. Nothing shields from it.
    Square,
    /// Four arms that break all the melamine on them, and are stopped only by steel.
    PiercingCross,
    /// Four arms, each stopped by its first wall, which it breaks if that is melamine.
    Cross,
}

impl Blast {
    /// Calls `strike` once for each cell that the blast reaches. It answers with what stands there.
    pub(super) fn trace(
        self,
        centre: Position,
        range: u16,
        size: Size,
        strike: impl FnMut(Position) -> Terrain,
    ) {
        match self {
            Self::Diamond => area(centre, range, size, |rows_away| range - rows_away, strike),
            Self::Square => area(centre, range, size, |_| range, strike),
            Self::PiercingCross => arms(centre, range, size, Terrain::is_steel, strike),
            Self::Cross => arms(centre, range, size, Terrain::is_wall, strike),
        }
    }
}

fn area(
    centre: Position,
    range: u16,
    size: Size,
    half_width: impl Fn(u16) -> u16,
    mut strike: impl FnMut(Position) -> Terrain,
) {
    for y in span(centre.y, range, size.height) {
        for x in span(centre.x, half_width(y.abs_diff(centre.y)), size.width) {
            strike(Position::new(x, y));
        }
    }
}

/// The rows or columns within `reach` of `middle`, as far as the board goes.
fn span(middle: u16, reach: u16, length: u16) -> Range<u16> {
    middle.saturating_sub(reach)..(middle + 1).saturating_add(reach).min(length)
}

fn arms(
    centre: Position,
    range: u16,
    size: Size,
    stops_it: impl Fn(Terrain) -> bool,
    mut strike: impl FnMut(Position) -> Terrain,
) {
    strike(centre);
    for direction in Direction::ALL {
        for position in direction.line(centre, size).take(range.into()) {
            if stops_it(strike(position)) {
                break;
            }
        }
    }
}

encode_variants!(Blast { Diamond = 0, Square = 1, PiercingCross = 2, Cross = 3 });
