//! The campaign that comes with the crate.

use super::levels::Levels;

/// Each file's name and text, in the order they are played.
const FILES: &[(&str, &str)] = &[("1-gate.toml", include_str!("1-gate.toml"))];

impl Levels {
    /// The campaign that comes with the crate. It needs no disk.
    #[expect(
        clippy::expect_used,
        clippy::missing_panics_doc,
        reason = "the files are fixed when the crate is built, and a test loads them"
    )]
    pub fn built_in() -> Self {
        Self::from_texts(FILES.iter().copied()).expect("each built-in level has its own id")
    }
}
