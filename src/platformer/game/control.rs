//! What a key can do.

use std::fmt;

use crate::platformer::Input;

/// Something that the player does with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Control {
    /// Move left.
    Left,
    /// Move right.
    Right,
    /// Jump.
    Jump,
    /// Swing the sword.
    Attack,
    /// Hold up the shield.
    Block,
    /// Store the power of an orb.
    PickUp,
    /// Activate the stored power.
    Activate,
    /// Skip a scene.
    Confirm,
    /// Open or close the pause menu.
    Pause,
}

impl Control {
    /// Every control, in the order of an options screen.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Jump,
        Self::Attack,
        Self::Block,
        Self::PickUp,
        Self::Activate,
        Self::Confirm,
        Self::Pause,
    ];

    /// The button that it holds inside a level. Pause holds none: it is
    /// [`Game::toggle_pause`](super::Game::toggle_pause).
    pub const fn input(self) -> Input {
        match self {
            Self::Left => Input::LEFT,
            Self::Right => Input::RIGHT,
            Self::Jump => Input::JUMP,
            Self::Attack => Input::ATTACK,
            Self::Block => Input::BLOCK,
            Self::PickUp => Input::PICK_UP,
            Self::Activate => Input::ACTIVATE,
            Self::Confirm => Input::CONFIRM,
            Self::Pause => Input::NONE,
        }
    }

    pub(super) const fn default_key(self) -> &'static str {
        match self {
            Self::Left => "ArrowLeft",
            Self::Right => "ArrowRight",
            Self::Jump => "Space",
            Self::Attack => "KeyX",
            Self::Block => "KeyC",
            Self::PickUp => "KeyS",
            Self::Activate => "KeyD",
            Self::Confirm => "Enter",
            Self::Pause => "Escape",
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Jump => "Jump",
            Self::Attack => "Attack",
            Self::Block => "Block",
            Self::PickUp => "Pick up",
            Self::Activate => "Activate",
            Self::Confirm => "Confirm",
            Self::Pause => "Pause",
        })
    }
}
