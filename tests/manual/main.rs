//! The Markdown files read well on GitHub, and the manual's pages in the API docs too.
//!
//! After adding a link or changing a picture, run `UPDATE_GOLDEN=1 cargo test --test manual`.

mod page;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use page::{Page, root};

/// What the API docs show for a file that is neither a page of the manual nor a picture.
const ELSEWHERE: &str = "crate::manual#the-other-files";

/// Each file that the API docs include, and the path of its module.
fn modules() -> BTreeMap<String, String> {
    let source = fs::read_to_string(root().join("src/manual/mod.rs")).unwrap();
    let module = |line: &str| {
        let (name, file) = line.trim().split_once(": \"")?;
        let file = format!("docs/{}", file.split('"').next()?);
        let file = file.replace("docs/../", "");
        Some((file, format!("crate::manual::{name}")))
    };
    let readme = ("README.md".to_owned(), "crate".to_owned());
    source.lines().filter_map(module).chain([readme]).collect()
}

fn embedded(picture: &str) -> Option<String> {
    let kind = match Path::new(picture).extension()?.to_str()? {
        "png" => "png",
        "svg" => "svg+xml",
        _ => return None,
    };
    let bytes = BASE64_STANDARD.encode(fs::read(root().join(picture)).unwrap());
    Some(format!("data:image/{kind};base64,{bytes}"))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in Page::all() {
        for link in page.links() {
            let (from, to) = (&page.path, &link.file);
            assert!(root().join(to).exists(), "{from} links to {to}");
            if let Some(heading) = &link.heading {
                let found = Page::read(to).headings().contains(heading);
                assert!(found, "{from} links to {to}#{heading}");
            }
        }
    }
}

#[test]
fn no_example_has_a_line_that_only_rustdoc_hides() {
    for page in Page::all() {
        let code = page.rust();
        let hidden = code.lines().find(|line| line.trim().starts_with("# "));
        assert_eq!(hidden, None, "in {}", page.path);
    }
}

#[test]
fn every_page_of_the_manual_is_in_the_api_docs() {
    let modules = modules();
    for page in Page::all() {
        if Path::new(&page.path).parent() == Some(Path::new("docs")) {
            assert!(modules.contains_key(&page.path), "{} is not", page.path);
        }
    }
}

#[test]
fn every_link_of_the_manual_has_a_target_in_the_api_docs() {
    let modules = modules();
    let mut targets = BTreeMap::new();
    for path in modules.keys() {
        for link in Page::read(path).links() {
            let Some(label) = link.label else {
                panic!("{path} links to {} inline: write [text][label]", link.file);
            };
            let target = match (modules.get(&link.file), link.heading) {
                (Some(module), Some(heading)) => format!("{module}#{heading}"),
                (Some(module), None) => module.clone(),
                (None, _) => embedded(&link.file).unwrap_or(ELSEWHERE.to_owned()),
            };
            let line = format!("[{label}]: {target}\n");
            let first = targets.entry(label.clone()).or_insert(line.clone());
            assert!(*first == line, "[{label}] means something else in {path}");
        }
    }

    let path = root().join("src/manual/links.txt");
    let links: String = targets.into_values().collect();
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(&path, &links).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == links;
    assert!(is_current, "run UPDATE_GOLDEN=1 cargo test --test manual");
}
