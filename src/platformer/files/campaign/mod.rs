//! The campaign that comes with the crate.

#[cfg(not(target_arch = "wasm32"))]
mod launch;

use super::levels::Levels;

/// Each file's name and text, in the order they are played.
const FILES: [(&str, &str); 6] = [
    ("1-shore.toml", include_str!("1-shore.toml")),
    ("2-bridge.toml", include_str!("2-bridge.toml")),
    ("3-mine.toml", include_str!("3-mine.toml")),
    ("4-abbey.toml", include_str!("4-abbey.toml")),
    ("5-hearth.toml", include_str!("5-hearth.toml")),
    ("6-lighthouse.toml", include_str!("6-lighthouse.toml")),
];

impl Levels {
    /// The six levels that come with the crate, each a place in the story (`r19`) that takes
    /// under five minutes (`r16`). They need no disk.
    ///
    /// ```
    /// use kata_games::platformer::files::Levels;
    ///
    /// let levels = Levels::built_in();
    /// assert_eq!(levels.campaign().chapters()[0].title(), "The Dark Shore");
    /// ```
    #[expect(
        clippy::expect_used,
        clippy::missing_panics_doc,
        reason = "the files are fixed when the crate is built, and a test loads them"
    )]
    pub fn built_in() -> Self {
        Self::from_texts(FILES).expect("each built-in level has its own id")
    }
}
