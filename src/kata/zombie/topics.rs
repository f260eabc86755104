//! What a failure says was checked. A name is escaped, since the adapter may have chosen it.

use super::adapter::Entry;
use crate::kata::text::{Text, Words, text};

pub(super) fn acceptance() -> Text {
    text!(
        "whether the last move was accepted",
        "si se aceptó la última jugada"
    )
}

pub(super) fn whether_over() -> Text {
    text!("whether the game is over", "si la partida ha terminado")
}

pub(super) fn wounds_of(name: &str) -> Text {
    let name = name.escape_debug();
    text!("{name}'s wounds", "las heridas de {name}")
}

pub(super) fn load_of(name: &str) -> Text {
    let name = name.escape_debug();
    text!(
        "what {name} carries, in hand and in reserve",
        "lo que lleva {name} entre las manos y la reserva"
    )
}

pub(super) fn hands_of(name: &str) -> Text {
    let name = name.escape_debug();
    text!(
        "what {name} has in hand",
        "lo que {name} tiene en las manos"
    )
}

pub(super) fn how_many_carried(name: &str) -> Text {
    let name = name.escape_debug();
    text!(
        "how many pieces {name} carries",
        "cuántas piezas lleva {name}"
    )
}

pub(super) fn how_many_in_hand(name: &str) -> Text {
    let name = name.escape_debug();
    text!(
        "how many pieces {name} has in hand",
        "cuántas piezas tiene {name} en las manos"
    )
}

pub(super) fn experience_of(name: &str) -> Text {
    let name = name.escape_debug();
    text!("{name}'s experience", "la experiencia de {name}")
}

pub(super) fn level_of(name: &str) -> Text {
    let name = name.escape_debug();
    text!("{name}'s level", "el nivel de {name}")
}

pub(super) fn game_level() -> Text {
    text!("the game's level", "el nivel de la partida")
}

pub(super) fn times_recorded(entry: &Entry) -> Text {
    text!(
        "how many times the history has {entry}",
        "cuántas veces aparece {entry} en el historial",
        entry
    )
}

pub(super) fn first_entry() -> Text {
    text!("the first entry", "la primera entrada")
}
