//! All that is stored and summed. What a release wrote must open for good, so nothing here changes
//! but by growing: see `docs/compatibility.md`.

mod checksum;
#[cfg(feature = "serde")]
mod load;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "serde")]
mod v1;
#[cfg(feature = "serde")]
mod v2;
