//! An adapter's methods, as code to paste in Java or in Python. `new_kata` shares this module.
//!
//! A kata's table has a paragraph for each method: its step and its signature as Python would write
//! it, then its comment in English and in Spanish.

#![allow(dead_code, reason = "each of the two examples uses a part")]

use kata_games::kata::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kata {
    Zombie,
    Bomberman,
}

impl Kata {
    pub fn named(name: &str) -> Result<Self, String> {
        match name.to_lowercase().as_str() {
            "zombie" => Ok(Self::Zombie),
            "bomberman" => Ok(Self::Bomberman),
            _ => Err(format!("there is no kata named {name:?}")),
        }
    }

    pub fn last_step(self) -> usize {
        match self {
            Self::Zombie => 5,
            Self::Bomberman => 6,
        }
    }

    pub fn methods(self) -> impl Iterator<Item = Method> {
        let table = match self {
            Self::Zombie => include_str!("zombie.txt"),
            Self::Bomberman => include_str!("bomberman.txt"),
        };
        let paragraphs = table.split("\n\n");
        paragraphs.map(|it| Method::read(it).expect("the table is well formed"))
    }
}

/// A programming language that has a relay here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Java,
    Python,
}

impl Syntax {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "java" => Some(Self::Java),
            "python" => Some(Self::Python),
            _ => None,
        }
    }
}

pub struct Method {
    pub step: usize,
    /// As in Rust.
    pub name: &'static str,
    parameters: &'static str,
    result: &'static str,
    comments: &'static str,
}

impl Method {
    fn read(paragraph: &'static str) -> Option<Self> {
        let (step, rest) = paragraph.split_once(' ')?;
        let (name, rest) = rest.split_once('(')?;
        let (parameters, rest) = rest.split_once(") -> ")?;
        let (result, comments) = rest.split_once('\n')?;
        Some(Self {
            step: step.parse().ok()?,
            name,
            parameters,
            result,
            comments,
        })
    }

    pub fn name_in(&self, syntax: Syntax) -> String {
        match (syntax, self.name) {
            (Syntax::Java, "new_game") => "Adapter".to_owned(),
            (Syntax::Python, "new_game") => "__init__".to_owned(),
            (Syntax::Python, name) => name.to_owned(),
            (Syntax::Java, name) => {
                let mut words = name.split('_');
                let first = words.next().unwrap_or_default().to_owned();
                words.fold(first, |name, word| {
                    name + &word[..1].to_uppercase() + &word[1..]
                })
            }
        }
    }

    /// Indented for a class. For a language that is not known here, it is just the signature.
    pub fn stub(&self, syntax: Option<Syntax>, language: Language) -> String {
        let Self {
            name,
            parameters,
            result,
            ..
        } = self;
        let (mark, code) = match syntax {
            Some(Syntax::Java) => ("//", self.in_java()),
            Some(Syntax::Python) => ("#", self.in_python()),
            None => ("#", format!("{name}({parameters}) -> {result}")),
        };
        let prefix = if language == Language::Spanish {
            "es "
        } else {
            "en "
        };
        let comments = self
            .comments
            .lines()
            .filter_map(|it| it.strip_prefix(prefix));
        let lines = comments.map(|comment| format!("{mark} {comment}"));
        let lines = lines.chain(code.lines().map(str::to_owned));
        lines.map(|line| ["    ", &line, "\n"].concat()).collect()
    }

    fn in_python(&self) -> String {
        let (name, result) = (self.name_in(Syntax::Python), self.result);
        let parameters = format!("self, {}", self.parameters);
        let parameters = parameters.trim_end_matches(", ");
        format!("def {name}({parameters}) -> {result}:\n    raise NotImplementedError")
    }

    fn in_java(&self) -> String {
        let mut head = self.name_in(Syntax::Java);
        if self.name != "new_game" {
            head = format!("{} {head}", java_type(self.result));
        }
        let parameters = self
            .parameters
            .split(", ")
            .filter_map(|it| it.split_once(": "));
        let parameters = parameters.map(|(name, kind)| format!("{} {name}", java_type(kind)));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        format!(
            "{head}({parameters}) {{\n    throw new UnsupportedOperationException(\"TODO\");\n}}"
        )
    }
}

fn java_type(python: &str) -> String {
    let spellings = [
        ("None", "void"),
        ("bool", "boolean"),
        ("str", "String"),
        ("int]", "Integer]"),
        ("list[", "List<"),
        ("dict[", "Map<"),
        ("]", ">"),
    ];
    let respell = |kind: String, (from, to)| kind.replace(from, to);
    spellings.into_iter().fold(python.to_owned(), respell)
}
