//! All that is stored of a game, and all that is summed. No rule is here.
//!
//! Actions and events, and the values in them, are stored as they derive: new variants go last.

mod checksum;
#[cfg(feature = "serde")]
mod restore;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
pub(super) mod timestamp;
#[cfg(feature = "serde")]
mod v1;
#[cfg(feature = "serde")]
mod v2;
#[cfg(feature = "serde")]
mod values;
