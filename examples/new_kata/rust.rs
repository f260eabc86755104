//! A project in Rust: a crate whose gate is a test.

use crate::kit::Kit;
use crate::layout::{File, Layout};
use crate::order::{Order, Platform, Source};
use crate::stubs::Kata;
use crate::{page, quoting};

pub fn blanks(order: &Order, kit: &Kit) -> Vec<(&'static str, &'static str)> {
    let workflow = match order.source {
        Source::Path(_) => "{{workflow_by_path}}",
        Source::Git(_) => "{{workflow_by_git}}",
    };
    let mut blanks = vec![("commands", "{{rust_commands}}"), ("workflow", workflow)];
    blanks.extend(if order.platform == Platform::RustWithGherkin {
        [
            ("more", kit.gherkin),
            ("cucumber", include_str!("template/rust/cucumber.toml")),
            ("own_tests", "--lib --test acceptance"),
            ("first_run", "cargo test --test acceptance"),
        ]
    } else {
        [
            ("more", ""),
            ("cucumber", ""),
            ("own_tests", "--lib"),
            ("first_run", "cargo test"),
        ]
    });
    blanks
}

pub fn files(layout: &Layout) -> Vec<File> {
    let order = layout.order;
    let first_code = match order.kata {
        Kata::Zombie => include_str!("template/rust/zombie.rs"),
        Kata::Bomberman => include_str!("template/rust/bomberman.rs"),
    };
    let lib = "//! {{lib_heading}}\n//!\n//! {{lib_advice}}\n\n".to_owned() + first_code;
    let gate = "//! {{gate_heading}}\n\n".to_owned() + page::code_of(layout.briefs()[0].1);
    let mut files = vec![
        ("Cargo.toml".to_owned(), Manifest::of(order).text(layout)),
        layout.file("src/lib.rs", &lib),
        layout.file("tests/gate.rs", &gate),
        layout.file(".gitignore", "/target\n/mutants.out*\n"),
        layout.file(
            ".github/workflows/ci.yml",
            include_str!("template/rust/ci.yml"),
        ),
    ];
    if order.platform == Platform::RustWithGherkin {
        files.push(layout.file(
            "tests/acceptance.rs",
            include_str!("template/rust/acceptance.rs"),
        ));
        for (step, &(name, feature)) in (1..).zip(layout.kit.features) {
            let folder = if step == 1 { "tests/features" } else { "later" };
            files.push((format!("{folder}/{name}"), feature.to_owned()));
        }
    }
    files
}

/// What in `Cargo.toml` depends on where the crate lies.
pub struct Manifest {
    pub package: String,
    pub source: Source,
    pub workspace: Workspace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Workspace {
    Own,
    Enclosing,
}

impl Manifest {
    /// For a crate that stands alone.
    pub fn of(order: &Order) -> Self {
        Self {
            package: library(order.kata).replace('_', "-"),
            source: order.source.clone(),
            workspace: Workspace::Own,
        }
    }

    pub fn text(&self, layout: &Layout) -> String {
        let source = match &self.source {
            Source::Path(path) => format!("path = {}", quoting::toml(path)),
            Source::Git(url) => format!("git = {}", quoting::toml(url)),
        };
        let mut template = include_str!("template/rust/manifest.toml").to_owned();
        if self.workspace == Workspace::Own {
            template += include_str!("template/rust/workspace.toml");
        }
        let text = layout.fill(&template).replace("{{package}}", &self.package);
        text.replace("{{library}}", library(layout.order.kata))
            .replace("{{source}}", &source)
    }
}

fn library(kata: Kata) -> &'static str {
    match kata {
        Kata::Zombie => "zombie_survivor",
        Kata::Bomberman => "bomberman",
    }
}
