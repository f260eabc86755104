//! The shapes that a blast can have.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::direction::Direction;
use super::field::{Layout, Marks, Place};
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

/// Where one blast went, in a few bytes however large it was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    centre: Position,
    shape: Shape,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Diamond {
        range: u16,
    },
    Square {
        range: u16,
    },
    /// Their lengths, in the order of [`Direction::ALL`].
    Arms([u16; 4]),
}

impl Blast {
    /// Calls `strike` once for each cell that the blast reaches. It answers with what is there.
    pub(super) fn trace(
        self,
        from: Place,
        range: u16,
        layout: &Layout,
        strike: impl FnMut(Place) -> Marks,
    ) -> Footprint {
        let centre = layout.position(from);
        let shape = match self {
            Self::Diamond => {
                area(centre, range, layout, |rows_away| range - rows_away, strike);
                Shape::Diamond { range }
            }
            Self::Square => {
                area(centre, range, layout, |_| range, strike);
                Shape::Square { range }
            }
            Self::PiercingCross => arms(from, range, layout, Marks::STEEL, strike),
            Self::Cross => arms(from, range, layout, Marks::WALL, strike),
        };
        Footprint { centre, shape }
    }
}

impl Footprint {
    /// Whether the blast came to that cell, be it steel or not.
    pub(super) fn covers(&self, at: Position) -> bool {
        let centre = self.centre;
        let (across, along) = (at.x.abs_diff(centre.x), at.y.abs_diff(centre.y));
        match self.shape {
            Shape::Diamond { range } => across.saturating_add(along) <= range,
            Shape::Square { range } => across.max(along) <= range,
            Shape::Arms([up, down, left, right]) => {
                let is_in_column = at.y + up >= centre.y && at.y <= centre.y + down;
                let is_in_row = at.x + left >= centre.x && at.x <= centre.x + right;
                (across == 0 && is_in_column) || (along == 0 && is_in_row)
            }
        }
    }
}

fn area(
    centre: Position,
    range: u16,
    layout: &Layout,
    half_width: impl Fn(u16) -> u16,
    mut strike: impl FnMut(Place) -> Marks,
) {
    let size = layout.size;
    for y in span(centre.y, range, size.height) {
        for x in span(centre.x, half_width(y.abs_diff(centre.y)), size.width) {
            strike(layout.place(Position::new(x, y)));
        }
    }
}

/// The rows or columns within `reach` of `middle`, as far as the board goes.
pub(super) fn span(middle: u16, reach: u16, length: u16) -> Range<u16> {
    middle.saturating_sub(reach)..(middle + 1).saturating_add(reach).min(length)
}

fn arms(
    centre: Place,
    range: u16,
    layout: &Layout,
    stoppers: Marks,
    mut strike: impl FnMut(Place) -> Marks,
) -> Shape {
    strike(centre);
    let mut lengths = [0; 4];
    for (direction, length) in Direction::ALL.into_iter().zip(&mut lengths) {
        let (mut tip, mut reach) = (centre, range);
        while *length < reach {
            tip = tip + layout.step(Some(direction));
            *length += 1;
            reach = select_unpredictable(strike(tip).has(stoppers), 0, reach);
        }
    }
    Shape::Arms(lengths)
}
