//! Why an option is refused.

use super::control::Control;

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
