//! A Markdown file of the repository.

use std::fs;
use std::path::Path;

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Options, Parser, Tag};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub struct Page {
    /// From the root, with `/`.
    pub path: String,
    text: String,
}

/// A link or a picture within the repository.
pub struct Link {
    pub label: Option<String>,
    pub file: String,
    pub heading: Option<String>,
}

impl Page {
    pub fn read(path: &str) -> Self {
        let text = fs::read_to_string(root().join(path)).unwrap();
        let path = path.to_owned();
        Self { path, text }
    }

    pub fn all() -> Vec<Self> {
        let tops = ["README.md", "CHANGELOG.md", "docs", ".github"];
        tops.into_iter().flat_map(Self::under).collect()
    }

    fn under(path: &str) -> Vec<Self> {
        match fs::read_dir(root().join(path)) {
            Ok(entries) if !path.ends_with("/target") => entries
                .map(|entry| entry.unwrap().file_name())
                .flat_map(|name| Self::under(&format!("{path}/{}", name.display())))
                .collect(),
            _ if Path::new(path).extension().is_some_and(|it| it == "md") => vec![Self::read(path)],
            _ => Vec::new(),
        }
    }

    fn events(&self) -> Vec<Event<'_>> {
        let undefined =
            |link: BrokenLink| panic!("{}: [{}] is not defined", self.path, link.reference);
        Parser::new_with_broken_link_callback(&self.text, Options::ENABLE_TABLES, Some(undefined))
            .collect()
    }

    pub fn links(&self) -> Vec<Link> {
        let link = |event| match event {
            Event::Start(
                Tag::Link {
                    link_type,
                    dest_url,
                    id,
                    ..
                }
                | Tag::Image {
                    link_type,
                    dest_url,
                    id,
                    ..
                },
            ) if !dest_url.contains("://") => {
                let mut parts = dest_url.split('#');
                Some(Link {
                    label: (link_type != LinkType::Inline).then(|| id.to_lowercase()),
                    file: self.resolve(parts.next()?),
                    heading: parts.next().map(str::to_owned),
                })
            }
            _ => None,
        };
        self.events().into_iter().filter_map(link).collect()
    }

    fn resolve(&self, relative: &str) -> String {
        let mut parts: Vec<&str> = self.path.split('/').collect();
        if !relative.is_empty() {
            parts.pop();
        }
        for part in relative.split('/') {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().expect("a link stays in the repository")),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }

    /// As they are written after a `#` in a link.
    pub fn headings(&self) -> Vec<String> {
        let anchor = |heading: &str| {
            let words = heading.trim_start_matches('#').trim().to_lowercase();
            let is_kept = |c: char| c.is_alphanumeric() || "-_".contains(c);
            words.replace(' ', "-").replace(|c| !is_kept(c), "")
        };
        let headings = self.text.lines().filter(|line| line.starts_with('#'));
        headings.map(anchor).collect()
    }

    /// The text of its Rust examples.
    pub fn rust(&self) -> String {
        let code = |pair: &[Event]| match pair {
            [
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))),
                Event::Text(code),
            ] if language.starts_with("rust") => Some(code.to_string()),
            _ => None,
        };
        self.events().windows(2).filter_map(code).collect()
    }
}
