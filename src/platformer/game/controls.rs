//! Which keys do what.

use std::collections::BTreeMap;
use std::fmt;

use super::options::OptionsError;
use crate::checksum::{Digest, Encode, encode_variants};
use crate::platformer::Input;

/// Something that the player does with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    const fn default_key(self) -> &'static str {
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

/// The keys of every control. Each control has at least one, and no key has two controls.
///
/// A key is whatever text the host calls it by, in any letter case. The defaults are names from
/// the web's `KeyboardEvent.code`.
///
/// ```
/// use kata_games::platformer::{Control, Controls, Input};
///
/// let controls = Controls::new([(Control::Jump, "Space"), (Control::Jump, "Pad A")])?;
/// assert_eq!(controls.input(["ArrowRight", "Pad A", "F1"]), Input::RIGHT | Input::JUMP);
/// assert!(controls.with_keys(Control::Attack, ["Space"]).is_err());
/// # Ok::<(), kata_games::platformer::OptionsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Controls {
    keys: BTreeMap<Control, Vec<String>>,
}

impl Default for Controls {
    fn default() -> Self {
        let default = |&control: &Control| (control, vec![control.default_key().to_owned()]);
        Self {
            keys: Control::ALL.iter().map(default).collect(),
        }
    }
}

impl Controls {
    /// The given bindings, and the default key for each control that they leave out.
    ///
    /// # Errors
    /// If a key is blank, or is bound twice.
    pub fn new<K: Into<String>>(
        bindings: impl IntoIterator<Item = (Control, K)>,
    ) -> Result<Self, OptionsError> {
        let mut chosen: BTreeMap<Control, Vec<String>> = BTreeMap::new();
        for (control, key) in bindings {
            chosen.entry(control).or_default().push(key.into());
        }
        let mut controls = Self::default();
        controls.keys.extend(chosen);
        controls.checked()
    }

    /// A copy in which a control has these keys in place of its old ones.
    ///
    /// # Errors
    /// If there is no key, or one is blank or already bound.
    pub fn with_keys<K: Into<String>>(
        &self,
        control: Control,
        keys: impl IntoIterator<Item = K>,
    ) -> Result<Self, OptionsError> {
        let mut controls = self.clone();
        let keys = keys.into_iter().map(Into::into).collect();
        controls.keys.insert(control, keys);
        controls.checked()
    }

    /// A copy in which two controls have each other's keys.
    #[must_use]
    pub fn with_swapped(&self, one: Control, other: Control) -> Self {
        let mut controls = self.clone();
        controls.keys.insert(one, self.keys(other).to_vec());
        controls.keys.insert(other, self.keys(one).to_vec());
        controls
    }

    /// The keys of a control.
    pub fn keys(&self, control: Control) -> &[String] {
        self.keys.get(&control).map_or(&[], Vec::as_slice)
    }

    /// Every key with its control, in the order of [`Control::ALL`].
    pub fn bindings(&self) -> impl Iterator<Item = (Control, &str)> {
        self.keys
            .iter()
            .flat_map(|(&control, keys)| keys.iter().map(move |key| (control, key.as_str())))
    }

    /// The control of a key, if it has one.
    pub fn control(&self, key: &str) -> Option<Control> {
        self.bindings()
            .find(|(_, bound)| lower_case(bound).eq(lower_case(key)))
            .map(|(control, _)| control)
    }

    /// The input that holding these keys gives.
    pub fn input<K: AsRef<str>>(&self, held: impl IntoIterator<Item = K>) -> Input {
        held.into_iter()
            .filter_map(|key| self.control(key.as_ref()))
            .fold(Input::NONE, |input, control| input | control.input())
    }

    fn checked(self) -> Result<Self, OptionsError> {
        let mut owners = BTreeMap::new();
        for (&control, keys) in &self.keys {
            if keys.is_empty() || keys.iter().any(|key| key.trim().is_empty()) {
                return Err(OptionsError::NoKey(control));
            }
            for key in keys {
                if let Some(first) = owners.insert(lower_case(key).collect::<String>(), control) {
                    return Err(OptionsError::KeyBoundTwice {
                        key: key.clone(),
                        first,
                        second: control,
                    });
                }
            }
        }
        Ok(self)
    }
}

fn lower_case(key: &str) -> impl Iterator<Item = char> {
    key.chars().flat_map(char::to_lowercase)
}

encode_variants!(Control {
    Left = 0,
    Right = 1,
    Jump = 2,
    Attack = 3,
    Block = 4,
    PickUp = 5,
    Activate = 6,
    Confirm = 7,
    Pause = 8,
});

impl Encode for Controls {
    fn encode(&self, digest: &mut Digest) {
        self.bindings().collect::<Vec<_>>().encode(digest);
    }
}
