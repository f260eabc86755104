//! All that the platformer stores and sums, so that no rule's file has to mind either.
//!
//! | module | holds |
//! |---|---|
//! | `checksum` | the bytes that a level and a world are summed over |
//! | `values` | the forms of the small public types, which carry no version |
//! | `v1`, `v2` | levels and worlds as each version stores them, frozen |
//! | `level`, `world` | the way between the latest version and the live types |
//! | `soundness`, `flaw` | what a loaded world is checked for |

mod checksum;
#[cfg(feature = "serde")]
mod flaw;
#[cfg(feature = "serde")]
mod level;
#[cfg(feature = "serde")]
mod mirror;
#[cfg(feature = "serde")]
mod soundness;
#[cfg(feature = "serde")]
mod v1;
#[cfg(feature = "serde")]
mod v2;
#[cfg(feature = "serde")]
mod values;
#[cfg(feature = "serde")]
mod world;
