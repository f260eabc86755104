//! The id and title of a level file, as far as they can be made out without reading the level.

use crate::platformer::files::document::Document;
use crate::platformer::files::fields::Table;
use crate::platformer::files::source::{normalised, straight_quote};

pub(super) struct Heading {
    pub(super) id: Option<String>,
    pub(super) title: Option<String>,
}

impl Heading {
    /// The heading of a text that is TOML and has an id.
    pub(super) fn read(text: &str) -> Option<Self> {
        skim(text, |root| {
            Some(Self {
                id: Some(field(root, "id")?),
                title: field(root, "title"),
            })
        })
    }

    /// What was probably meant in any other text, from the lines above its first table.
    pub(super) fn guess(text: &str) -> Self {
        let text = normalised(text);
        let lines = text.lines().map(str::trim);
        let top = lines.take_while(|line| !line.starts_with('['));
        let guess = |name| {
            let is_named = |line: &&str| line.split('=').next().map(str::trim_end) == Some(name);
            let line = top.clone().find(is_named)?;
            let read = |line: &str| skim(line, |root| field(root, name));
            let straightened = line.chars().map(|c| straight_quote(c).unwrap_or(c));
            read(line).or_else(|| read(&straightened.collect::<String>()))
        };
        Self {
            id: guess("id"),
            title: guess("title"),
        }
    }
}

fn skim<T>(text: &str, read: impl FnOnce(Table<'_>) -> Option<T>) -> Option<T> {
    Document::new(text).ok()?.skim(read).ok()?
}

fn field(root: Table<'_>, name: &str) -> Option<String> {
    let text = root.get(name)?.prose().ok();
    text.filter(|text| !text.trim().is_empty())
}
