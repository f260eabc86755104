//! What is stored and summed around the levels, laid out as the module above.

mod checksum;
#[cfg(feature = "serde")]
mod progress;
#[cfg(feature = "serde")]
mod state;
#[cfg(feature = "serde")]
mod v1;
#[cfg(feature = "serde")]
mod values;
