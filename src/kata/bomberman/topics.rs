//! What a failure says was checked.

use super::symbol::Symbol;
use crate::kata::text::{Text, text};
use crate::position::Position;

/// The question that `has_wall` or `has_enemy` answers.
pub(super) fn whether_it_stands(symbol: Symbol, cell: Position) -> Text {
    if symbol.is_wall() {
        text!(
            "whether the wall at {cell} still stands",
            "si la pared de {cell} sigue en pie"
        )
    } else {
        text!(
            "whether the enemy at {cell} is alive",
            "si el enemigo de {cell} sigue vivo"
        )
    }
}

pub(super) fn whether_he_lives() -> Text {
    text!("whether Bomberman is alive", "si Bomberman sigue vivo")
}

pub(super) fn where_he_is() -> Text {
    text!("where Bomberman is", "dónde está Bomberman")
}
