//! What a key can do, and which keys do what.

use std::collections::BTreeMap;
use std::fmt;

use crate::platformer::Input;
use crate::platformer::printable::printable;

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

/// Why a value cannot be an option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// A percentage is over 100.
    #[error("a percentage goes from 0 to 100, and this is {0}")]
    OverOneHundred(u8),
    /// A resolution has no width or no height.
    #[error("a resolution of {width} x {height} has no pixels")]
    NoPixels {
        /// The width asked for.
        width: u16,
        /// The height asked for.
        height: u16,
    },
    /// A control would have no key, or a blank one.
    #[error("{0} needs a key, and a key needs a name")]
    NoKey(Control),
    /// A key would be bound twice.
    #[error("the key {key:?} cannot be bound to both {first} and {second}")]
    KeyBoundTwice {
        /// The key.
        key: String,
        /// Of the two controls, the one that comes first in [`Control::ALL`].
        first: Control,
        /// The other.
        second: Control,
    },
}

/// The keys of every control. Each control has at least one, and no key has two controls.
///
/// A key is whatever text the host calls it by, in any letter case. The defaults are W3C
/// `code` names, which are places on the keyboard.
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

    /// A copy in which a control has only this key, as when the player presses it on the options
    /// screen. Another control that had the key loses it and, if it has no other, gets the ones
    /// given up.
    ///
    /// # Errors
    /// If the key is blank.
    pub fn with_rebound(&self, control: Control, key: &str) -> Result<Self, OptionsError> {
        let mut controls = self.clone();
        for keys in controls.keys.values_mut() {
            keys.retain(|bound| !is_same_key(bound, key));
            if keys.is_empty() {
                keys.extend_from_slice(self.keys(control));
            }
        }
        controls.with_keys(control, [key])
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
            .find(|(_, bound)| is_same_key(bound, key))
            .map(|(control, _)| control)
    }

    /// The input that holding these keys gives.
    pub fn input<K: AsRef<str>>(&self, held: impl IntoIterator<Item = K>) -> Input {
        held.into_iter()
            .filter_map(|key| self.control(key.as_ref()))
            .fold(Input::NONE, |input, control| input | control.input())
    }

    pub(super) fn describe(&self, control: Control) -> String {
        let labels: Vec<_> = self.keys(control).iter().map(|key| label(key)).collect();
        printable(&labels.join(", "))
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

/// A W3C `code` as a US keyboard shows it. Any other name is the host's own, and stays as it is.
fn label(key: &str) -> String {
    let code = key.to_ascii_lowercase();
    let symbol = code.strip_prefix("key").or(code.strip_prefix("digit"));
    if let Some(symbol) = symbol.filter(|symbol| symbol.len() == 1) {
        return symbol.to_ascii_uppercase();
    }
    for side in ["Left", "Right", "Up", "Down"] {
        if key.eq_ignore_ascii_case(&format!("Arrow{side}")) {
            return format!("{side} arrow");
        }
        for name in ["Shift", "Control", "Alt", "Meta", "Bracket"] {
            if key.eq_ignore_ascii_case(&format!("{name}{side}")) {
                return format!("{side} {name}");
            }
        }
    }
    key.to_owned()
}

fn is_same_key(one: &str, other: &str) -> bool {
    lower_case(one).eq(lower_case(other))
}

fn lower_case(key: &str) -> impl Iterator<Item = char> {
    key.chars().flat_map(char::to_lowercase)
}
