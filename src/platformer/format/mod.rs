//! How a level and a world are stored and summed.
//!
//! A type whose stored form is its live one derives it, and the samples in `tests/stored` guard
//! those bytes. The rest is here.
//!
//! | module | holds |
//! |---|---|
//! | `checksum` | the bytes that a level and a world are summed over |
//! | `current` | the forms that are written |
//! | `earlier` | levels and worlds of versions 1 and 2, and the steps up from them |
//! | `validate` | what a loaded world is checked for |

mod checksum;
#[cfg(feature = "serde")]
mod current;
#[cfg(feature = "serde")]
mod earlier;
#[cfg(feature = "serde")]
mod validate;

pub(super) use checksum::encode_as;
