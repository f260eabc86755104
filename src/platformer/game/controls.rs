//! Which keys do what.

use std::collections::BTreeMap;

use super::control::Control;
use super::options_error::OptionsError;
use crate::platformer::Input;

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
            .find(|(_, bound)| is_same_key(bound, key))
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

fn is_same_key(one: &str, other: &str) -> bool {
    lower_case(one).eq(lower_case(other))
}

fn lower_case(key: &str) -> impl Iterator<Item = char> {
    key.chars().flat_map(char::to_lowercase)
}
