//! The kit's texts, built into the program so that it also works once installed.

use kata_games::kata::Language;

/// The name of a file, and its text.
pub type Page = (&'static str, &'static str);

/// Everything that differs between the languages.
pub struct Kit {
    pub zombie_briefs: &'static [Page],
    pub bomberman_briefs: &'static [Page],
    pub features: &'static [Page],
    /// Its first section says how a step goes.
    pub index: &'static str,
    pub facilitator: &'static str,
    pub readme: &'static str,
    pub gherkin: &'static str,
    pub pull_request: &'static str,
    pub java: &'static str,
    /// Entries of `@name = words`, for the templates' `{{name}}`.
    words: &'static str,
}

macro_rules! pages {
    ($folder:expr, $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../docs/kata/", $folder, "/", $name)))),+]
    };
}

macro_rules! kit {
    ($code:literal, $suffix:literal, $($feature:literal),+) => {
        Kit {
            zombie_briefs: pages!(concat!("zombie/", $code), "1.md", "2.md", "3.md", "4.md", "5.md"),
            bomberman_briefs: pages!(
                concat!("bomberman/", $code), "1.md", "2.md", "3.md", "4.md", "5.md", "6.md"
            ),
            features: pages!(concat!("bomberman/features/", $code), $($feature),+),
            index: include_str!(concat!("../../docs/kata/README", $suffix)),
            facilitator: include_str!(concat!("../../docs/kata/facilitator", $suffix)),
            readme: include_str!(concat!("template/", $code, "/README.md")),
            gherkin: include_str!(concat!("template/", $code, "/gherkin.md")),
            pull_request: include_str!(concat!("template/", $code, "/pull_request.md")),
            java: include_str!(concat!("template/", $code, "/java.md")),
            words: include_str!(concat!("template/", $code, "/words.txt")),
        }
    };
}

const ENGLISH: Kit = kit!(
    "en",
    ".md",
    "1-walking.feature",
    "2-bombs.feature",
    "3-bagulaa.feature",
    "4-proto-max-jr.feature",
    "5-proto-max-units.feature",
    "6-many-fuses.feature"
);

const SPANISH: Kit = kit!(
    "es",
    ".es.md",
    "1-caminar.feature",
    "2-bombas.feature",
    "3-bagulaa.feature",
    "4-proto-max-jr.feature",
    "5-proto-max-units.feature",
    "6-varias-mechas.feature"
);

impl Kit {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Spanish => &SPANISH,
            _ => &ENGLISH,
        }
    }

    pub fn words(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let entries = self.words.trim_start_matches('@').trim_end().split("\n@");
        entries.filter_map(|entry| entry.split_once(" = "))
    }
}
