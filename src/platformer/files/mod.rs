//! Levels, saves and options as text and as files, and a host that serves a game from them.
//!
//! Needs the feature `files`. Start at `FileHost`. Without a disk, as in a browser, [`LevelFile`],
//! [`Progress`](super::Progress) and [`Options`](super::Options) parse from text and display as
//! text. What writes to a disk is left out on `wasm32`.

// A text is checked in `syntax`, and a `Document` reads it into a format's derived fields.
mod document;
mod error;
mod syntax;

// The three formats.
mod host_table;
mod keys;
mod level;
mod level_fields;
mod levels;
mod options;
mod save;

#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod storage;

pub use error::{FileError, FileErrorKind};
pub use host_table::{HostTable, HostValue};
pub use level::LevelFile;
pub use levels::Levels;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    host::FileHost,
    storage::{OptionsFile, SaveSlot},
};
