//! Levels, saves and options as text and as files, and a host that serves a game from them.
//!
//! Needs the feature `files`. Start at `FileHost`. Without a disk, as in a browser, [`LevelFile`],
//! [`Progress`](super::Progress) and [`Options`](super::Options) parse from text and display as
//! text. What writes to a disk is left out on `wasm32`.

mod campaign;
mod disk;
mod document;
mod error;
mod fields;
#[cfg(not(target_arch = "wasm32"))]
mod host;
mod level_file;
mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod options_file;
mod options_text;
mod save_text;
#[cfg(not(target_arch = "wasm32"))]
mod slot;
mod source;
mod spelling;
#[cfg(not(target_arch = "wasm32"))]
mod stored_file;
mod version;

pub use error::{FileError, FileErrorKind};
#[cfg(not(target_arch = "wasm32"))]
pub use host::FileHost;
pub use level_file::{HostTable, HostValue, LevelFile};
pub use levels::Levels;
#[cfg(not(target_arch = "wasm32"))]
pub use options_file::OptionsFile;
#[cfg(not(target_arch = "wasm32"))]
pub use slot::SaveSlot;
