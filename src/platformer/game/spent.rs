//! Keeps a key that was pressed in a menu from acting in the level.

use crate::platformer::Input;

/// The buttons that count for nothing until they are seen to be up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spent(Input);

impl Spent {
    /// A frame may be shorter than a tick, so there is no telling which key picked an entry. It
    /// may be any that acts by a press. He can still be running or blocking as play begins.
    pub(super) const BY_A_MENU: Self = Self(
        Input::from_bits(u8::MAX)
            .without(Input::LEFT)
            .without(Input::RIGHT)
            .without(Input::BLOCK),
    );

    /// What reaches the level of the buttons held. One that it already takes to be down gives no
    /// new press, so a jump goes on through a pause.
    pub(super) fn filter(&mut self, held: Input, already_down: Input) -> Input {
        let released = self.0.without(held);
        self.0 = self.0.without(released).without(already_down);
        held.without(self.0)
    }
}
