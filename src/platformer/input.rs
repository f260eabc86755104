//! The buttons that the player holds.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

/// The set of buttons held during a tick. The world works out which of them are new presses.
///
/// ```
/// use kata_games::platformer::Input;
///
/// let leap = Input::RIGHT | Input::JUMP;
/// assert!(leap.contains(Input::JUMP));
/// assert_eq!(leap.without(Input::JUMP), Input::RIGHT);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Input(u8);

impl Input {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Walk left. Together with `RIGHT`, neither counts.
    pub const LEFT: Self = Self(1);
    /// Walk right.
    pub const RIGHT: Self = Self(2);
    /// Jump, higher if held.
    pub const JUMP: Self = Self(4);
    /// Swing the sword.
    pub const ATTACK: Self = Self(8);
    /// Keep the shield up.
    pub const BLOCK: Self = Self(16);
    /// Store the power of the orb that he touches.
    pub const PICK_UP: Self = Self(32);
    /// Activate the stored power.
    pub const ACTIVATE: Self = Self(64);
    /// End the scene.
    pub const CONFIRM: Self = Self(128);

    pub(crate) const BUTTONS: [(Self, &str); 8] = [
        (Self::LEFT, "LEFT"),
        (Self::RIGHT, "RIGHT"),
        (Self::JUMP, "JUMP"),
        (Self::ATTACK, "ATTACK"),
        (Self::BLOCK, "BLOCK"),
        (Self::PICK_UP, "PICK_UP"),
        (Self::ACTIVATE, "ACTIVATE"),
        (Self::CONFIRM, "CONFIRM"),
    ];

    /// The input that [`bits`](Self::bits) gave. Every byte is a valid one.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// One bit a button, from `LEFT` in the lowest to `CONFIRM` in the highest.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether all of these buttons are held.
    pub const fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// The same input with these buttons released.
    #[must_use]
    pub const fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }
}

impl BitOr for Input {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Input {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut held = Self::BUTTONS
            .into_iter()
            .filter_map(|(button, name)| self.contains(button).then_some(name));
        f.write_str(held.next().unwrap_or("NONE"))?;
        held.try_for_each(|name| write!(f, " | {name}"))
    }
}
