//! The files of the new crate.

use crate::kit::{Kit, Page};
use crate::order::{Kata, Order, Source};
use crate::{page, quoting};

pub struct Layout<'a> {
    order: &'a Order,
    kit: &'static Kit,
    briefs: &'static [Page],
    first_code: &'static str,
    /// What each `{{name}}` of a template stands for. A value may hold the names after it.
    blanks: Vec<(&'static str, &'static str)>,
}

impl<'a> Layout<'a> {
    pub fn of(order: &'a Order) -> Self {
        let kit = Kit::of(order.language);
        let (briefs, first_code, title, package) = match order.kata {
            Kata::Zombie => (
                kit.zombie_briefs,
                include_str!("template/zombie.rs"),
                "Zombie Survivor",
                "zombie-survivor",
            ),
            Kata::Bomberman | Kata::BombermanInGherkin => (
                kit.bomberman_briefs,
                include_str!("template/bomberman.rs"),
                "Bomberman",
                "bomberman",
            ),
        };
        let workflow = match order.source {
            Source::Path(_) => "{{workflow_by_path}}",
            Source::Git(_) => "{{workflow_by_git}}",
        };
        let method = page::first_section(kit.index);
        let mut blanks = vec![("workflow", workflow), ("method", method)];
        blanks.extend(if order.kata == Kata::BombermanInGherkin {
            [
                ("gherkin", kit.gherkin),
                ("cucumber", include_str!("template/cucumber.toml")),
                ("own_tests", "--lib --test acceptance"),
                ("first_run", "cargo test --test acceptance"),
            ]
        } else {
            [
                ("gherkin", ""),
                ("cucumber", ""),
                ("own_tests", "--lib"),
                ("first_run", "cargo test"),
            ]
        });
        blanks.extend(kit.words.lines().filter_map(|line| line.split_once(" = ")));
        blanks.extend([("title", title), ("package", package)]);
        Self {
            order,
            kit,
            briefs,
            first_code,
            blanks,
        }
    }

    /// Each file's path in the crate, and its text.
    pub fn files(&self) -> Vec<(String, String)> {
        let lib = "//! {{lib_heading}}\n//!\n//! {{lib_advice}}\n\n".to_owned() + self.first_code;
        let gate = "//! {{gate_heading}}\n\n".to_owned() + page::code_of(self.briefs[0].1);
        let templates = [
            ("README.md", self.kit.readme),
            ("src/lib.rs", &lib),
            ("tests/gate.rs", &gate),
            (".gitignore", "/target\n/mutants.out*\n"),
            (".github/pull_request_template.md", self.kit.pull_request),
            (".github/workflows/ci.yml", include_str!("template/ci.yml")),
        ];
        let mut files = vec![("Cargo.toml".to_owned(), self.manifest())];
        files.extend(templates.map(|(name, text)| (name.to_owned(), self.fill(text))));
        for (name, text) in self
            .briefs
            .iter()
            .chain(&[("facilitator.md", self.kit.facilitator)])
        {
            files.push((format!("briefs/{name}"), page::relinked(text)));
        }
        if self.order.kata == Kata::BombermanInGherkin {
            files.extend(self.acceptance_tests());
        }
        files
    }

    /// What to tell the pair, ending with the next commands.
    pub fn advice(&self) -> String {
        let folder = quoting::shell(&self.order.folder.to_string_lossy());
        self.fill("{{workflow}}\n\n{{made}}\n\n    cd {{folder}}\n    {{first_run}}")
            .replace("{{folder}}", &folder)
    }

    fn manifest(&self) -> String {
        let source = match &self.order.source {
            Source::Path(path) => format!("path = {}", quoting::toml(path)),
            Source::Git(url) => format!("git = {}", quoting::toml(url)),
        };
        // The user's text goes in last, so that nothing in it is taken for a blank.
        self.fill(include_str!("template/manifest.toml"))
            .replace("{{source}}", &source)
    }

    fn acceptance_tests(&self) -> Vec<(String, String)> {
        let steps = self.fill(include_str!("template/acceptance.rs"));
        let mut files = vec![("tests/acceptance.rs".to_owned(), steps)];
        for (step, &(name, feature)) in (1..).zip(self.kit.features) {
            let folder = if step == 1 { "tests/features" } else { "later" };
            files.push((format!("{folder}/{name}"), feature.to_owned()));
        }
        files
    }

    fn fill(&self, template: &str) -> String {
        let fill = |text: String, &(name, words): &(&str, &str)| {
            text.replace(&["{{", name, "}}"].concat(), words)
        };
        self.blanks.iter().fold(template.to_owned(), fill)
    }
}
