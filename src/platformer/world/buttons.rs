//! One tick's input, with the presses told apart.

use super::geometry::Facing;
use crate::platformer::input::Input;

#[derive(Clone, Copy)]
pub(super) struct Buttons {
    held: Input,
    pressed: Input,
}

impl Buttons {
    pub(super) fn new(before: Input, held: Input) -> Self {
        Self {
            held,
            pressed: held.without(before),
        }
    }

    pub(super) fn holds(self, button: Input) -> bool {
        self.held.contains(button)
    }

    /// Whether the button went down in this very tick.
    pub(super) fn presses(self, button: Input) -> bool {
        self.pressed.contains(button)
    }

    pub(super) fn direction(self) -> Option<Facing> {
        match (self.holds(Input::LEFT), self.holds(Input::RIGHT)) {
            (true, false) => Some(Facing::Left),
            (false, true) => Some(Facing::Right),
            _ => None,
        }
    }
}
