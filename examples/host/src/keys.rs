//! The keyboard, under the W3C `code` names that the game's controls use.

use kata_games::platformer::{Control, Controls};
use macroquad::prelude::*;

pub fn code(key: KeyCode) -> String {
    let name = format!("{key:?}");
    let after = |prefix| name.strip_prefix(prefix);
    match name.as_str() {
        "Left" | "Right" | "Up" | "Down" => format!("Arrow{name}"),
        "Apostrophe" => "Quote".into(),
        "GraveAccent" => "Backquote".into(),
        "Menu" => "ContextMenu".into(),
        _ if name.len() == 1 => format!("Key{name}"),
        _ => (after("Left").map(|key| format!("{key}Left")))
            .or(after("Right").map(|key| format!("{key}Right")))
            .unwrap_or_else(|| name.replace("Key", "Digit").replace("Kp", "Numpad"))
            .replace("Super", "Meta"),
    }
}

/// With those that went down and up again within this frame.
pub fn held() -> impl Iterator<Item = String> {
    let keys = get_keys_down().into_iter();
    keys.chain(get_keys_pressed()).map(code)
}

pub fn presses(controls: &Controls, control: Control) -> bool {
    let mut pressed = get_keys_pressed().into_iter();
    pressed.any(|key| controls.control(&code(key)) == Some(control))
}
