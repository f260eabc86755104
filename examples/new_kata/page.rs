//! Cutting and adapting the kit's Markdown.
//!
//! The pages are built in, and the tests lay out every kind of project. So a page that loses a part
//! fails a test here, and never gives a pair an empty file.

/// The first section of a page, less its `## `.
pub fn first_section(page: &str) -> &str {
    let section = page.split("\n## ").nth(1);
    section.expect("the page has a section").trim()
}

/// The page with another text under its second heading.
pub fn with_second_section(page: &str, text: &str) -> String {
    let mut sections: Vec<String> = page.split("\n## ").map(str::to_owned).collect();
    let section = sections.get_mut(2).expect("the page has two sections");
    let heading = section.lines().next().unwrap_or_default();
    *section = format!("{heading}\n\n{text}\n");
    sections.join("\n## ")
}

/// The Rust that a brief offers to paste.
pub fn code_of(brief: &str) -> &str {
    let mut parts = brief.split("```");
    let code = parts.find_map(|part| part.strip_prefix("rust\n"));
    code.expect("the brief has a block of Rust")
}

/// A page of the kit as it reads in `briefs/`, where it has no other language to link to.
pub fn relinked(page: &str) -> String {
    let page = unlinked_from_the_repository(page);
    let is_translation = |line: &&str| line.starts_with("[facilitator") && line.contains("]: ");
    let mut lines: Vec<&str> = page.lines().filter(|line| !is_translation(line)).collect();
    if let Some(links) = lines.iter_mut().find(|line| line.contains(" · [")) {
        *links = links.rsplit(" · ").next().unwrap_or(links);
    }
    (lines.join("\n") + "\n")
        .replace(".es.md", ".md")
        .replace("]: README.md", "]: ../README.md")
        .replace("](../../README.md", "](../README.md")
        .replace("](../../facilitator.md", "](facilitator.md")
}

/// Turns `[text][label]` into ``text (`path`)`` where it leads out of the kit.
fn unlinked_from_the_repository(page: &str) -> String {
    let mut text = page.to_owned();
    for line in page.lines() {
        let Some((label, path)) = line.split_once("]: ../../") else {
            continue;
        };
        text = text.replace(&format!("{line}\n"), "");
        while let Some((before, after)) = text.split_once(&format!("]{label}]")) {
            let (before, words) = before.rsplit_once('[').expect("a link has a text");
            text = format!("{before}{words} (`{path}`){after}");
        }
    }
    text
}
