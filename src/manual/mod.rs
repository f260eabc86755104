//! The manual. These modules hold no code, and the [front page](crate#manual) says what each is about.
//!
//! # The other files
//!
//! The manual also links to files that are not among its pages: the katas' briefs and features in
//! `docs/kata/`, the programs in `examples/`, the samples in `tests/stored/`, and `LICENSE`. Open
//! those in the repository. `new_kata` gives a pair its own copy of the briefs.

/// A module for each page of `docs/`, whose examples are tests, given the features that they need.
///
/// A page defines its links as files, for GitHub. `links.txt`, which `tests/manual` writes, defines
/// them again as modules and embedded pictures. It comes first here, and so wins.
macro_rules! pages {
    ($($name:ident: $file:literal $(with $($feature:literal)+)?,)+) => {$(
        $(#[cfg(any(not(doctest), all($(feature = $feature),+)))])?
        #[cfg_attr(not(doctest), doc = include_str!("links.txt"))]
        #[doc = include_str!(concat!("../../docs/", $file))]
        pub mod $name {}
    )+};
}

pages! {
    architecture: "architecture.md",
    bomberman: "bomberman.md" with "bomberman",
    campaign: "campaign.md" with "files",
    changelog: "../CHANGELOG.md",
    compatibility: "compatibility.md",
    facilitator: "kata/facilitator.md",
    facilitator_es: "kata/facilitator.es.md",
    hosting: "hosting.md" with "files",
    kata: "kata/README.md",
    kata_es: "kata/README.es.md",
    level_format: "level-format.md" with "files",
    performance: "performance.md",
    platformer: "platformer.md" with "platformer",
    platformer_game: "platformer-game.md",
    player_manual: "player-manual.md",
    protocol: "kata/protocol.md",
    protocol_es: "kata/protocol.es.md",
    replays: "replays.md" with "default" "serde",
    requirements: "requirements.md",
    save_format: "save-format.md" with "files",
    solving: "solving.md" with "platformer",
    testing: "testing.md",
    tiled: "tiled.md",
    zombie: "zombie.md" with "zombie",
}
