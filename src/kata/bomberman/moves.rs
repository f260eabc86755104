//! The moves that an adapter offers, and how a failure tells them.

use super::direction::Direction;
use crate::kata::text::{Text, Words, text};

/// One call of an adapter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Walk(Direction),
    Drop,
    Tick,
    Throw(Direction),
    Jump(Direction),
    /// One bomb this way, and one the opposite way.
    ThrowTwo(Direction),
}

/// How a bomb leaves his hands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Dropped,
    Thrown,
}

impl Move {
    /// Its line in a failure. Only walks and ticks are told several `times` in one line.
    pub(super) fn told(self, times: u32) -> Text {
        match (self, times) {
            (Self::Walk(way), 1) => text!("He walks {way}.", "Camina {way}.", way),
            (Self::Walk(way), _) => text!(
                "He walks {times} cells {way}.",
                "Camina {times} celdas {way}.",
                way
            ),
            (Self::Drop, _) => text!("He drops a bomb.", "Deja una bomba."),
            (Self::Tick, 1) => text!("1 tick passes.", "Pasa 1 tick."),
            (Self::Tick, _) => text!("{times} ticks pass.", "Pasan {times} ticks."),
            (Self::Throw(way), _) => text!(
                "He tries to throw a bomb {way}.",
                "Intenta lanzar una bomba {way}.",
                way
            ),
            (Self::Jump(way), _) => text!("He tries to jump {way}.", "Intenta saltar {way}.", way),
            (Self::ThrowTwo(Direction::Left), _) => text!(
                "He tries to throw two bombs, left and right.",
                "Intenta lanzar dos bombas, una a cada lado."
            ),
            (Self::ThrowTwo(way), _) => text!(
                "He tries to throw two bombs, one {way} and one the opposite way.",
                "Intenta lanzar dos bombas, una {way} y otra en sentido contrario.",
                way
            ),
        }
    }
}
