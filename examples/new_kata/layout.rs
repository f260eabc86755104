//! What every new project has, and the filling of templates.

use crate::kit::{Kit, Page};
use crate::order::{Order, Platform};
use crate::stubs::Kata;
use crate::{page, quoting, relayed, rust};

/// A file's path in the project, and its text.
pub type File = (String, String);

pub struct Layout<'a> {
    pub order: &'a Order,
    pub kit: &'static Kit,
    /// What each `{{name}}` of a template stands for. A value may hold other names.
    blanks: Vec<(&'static str, &'static str)>,
}

impl<'a> Layout<'a> {
    pub fn of(order: &'a Order) -> Self {
        let kit = Kit::of(order.language);
        let (title, name) = match order.kata {
            Kata::Zombie => ("Zombie Survivor", "zombie"),
            Kata::Bomberman => ("Bomberman", "bomberman"),
        };
        let method = page::first_section(kit.index);
        let mut blanks = vec![("title", title), ("kata", name), ("method", method)];
        blanks.extend(kit.words());
        blanks.extend(match order.platform {
            Platform::Relayed(syntax) => relayed::blanks(order, kit, syntax),
            _ => rust::blanks(order, kit),
        });
        Self { order, kit, blanks }
    }

    pub fn files(&self) -> Vec<File> {
        let mut files = match self.order.platform {
            Platform::Relayed(syntax) => relayed::files(self, syntax),
            _ => rust::files(self),
        };
        let readme = self.fill(self.kit.readme).replace("{{step}}", "1");
        files.extend([
            ("README.md".to_owned(), readme),
            self.file(".github/pull_request_template.md", self.kit.pull_request),
            (
                "briefs/facilitator.md".to_owned(),
                page::relinked(self.kit.facilitator),
            ),
        ]);
        for (step, (name, brief)) in (1..).zip(self.briefs()) {
            let mut brief = page::relinked(brief);
            if let Platform::Relayed(syntax) = self.order.platform {
                brief = relayed::brief(self, syntax, step, &brief);
            }
            files.push((format!("briefs/{name}"), brief));
        }
        files
    }

    /// What to tell the pair, ending with the next commands.
    pub fn advice(&self) -> String {
        let mut folder = self.order.folder.to_string_lossy().into_owned();
        if folder.starts_with('-') {
            folder.insert_str(0, "./"); // Or `cd` takes it for an option.
        }
        let folder = quoting::shell(&folder);
        self.fill("{{workflow}}\n\n{{made}}\n\n    cd {{folder}}\n    {{first_run}}")
            .replace("{{folder}}", &folder)
    }

    /// As they are written for Rust.
    pub fn briefs(&self) -> &'static [Page] {
        match self.order.kata {
            Kata::Zombie => self.kit.zombie_briefs,
            Kata::Bomberman => self.kit.bomberman_briefs,
        }
    }

    pub fn file(&self, path: &str, template: &str) -> File {
        (path.to_owned(), self.fill(template))
    }

    /// Leaves a blank that it does not know. A user's text goes into such a one afterwards, so that
    /// nothing in that text is taken for a blank.
    pub fn fill(&self, template: &str) -> String {
        let mut text = template.to_owned();
        for (name, words) in &self.blanks {
            let blank = ["{{", name, "}}"].concat();
            if text.contains(&blank) {
                text = text.replace(&blank, &self.fill(words));
            }
        }
        text
    }
}
