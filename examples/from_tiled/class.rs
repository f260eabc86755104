//! What a tile or an object stands for.

use kata_games::platformer::{EnemyKind, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Tile(Tile),
    Text,
    Scene,
    Challenge,
    Marker,
    /// Only to look at: it is left out on purpose.
    Decoration,
}

const CLASSES: [(&str, Class); 17] = [
    ("solid", Class::Tile(Tile::Solid)),
    ("platform", Class::Tile(Tile::Platform)),
    ("spikes", Class::Tile(Tile::Spikes)),
    ("start", Class::Tile(Tile::Start)),
    ("checkpoint", Class::Tile(Tile::Checkpoint)),
    ("key", Class::Tile(Tile::Key)),
    ("door", Class::Tile(Tile::Door)),
    ("orb", Class::Tile(Tile::Orb)),
    ("giant", Class::Tile(Tile::Enemy(EnemyKind::Giant))),
    ("warlock", Class::Tile(Tile::Enemy(EnemyKind::Warlock))),
    ("archer", Class::Tile(Tile::Enemy(EnemyKind::Archer))),
    ("text", Class::Text),
    ("scene", Class::Scene),
    ("challenge", Class::Challenge),
    ("marker", Class::Marker),
    ("decoration", Class::Decoration),
    ("air", Class::Decoration),
];

/// A sentence that lists our classes.
pub fn all() -> String {
    format!(
        "A CLASS is one of {}.",
        CLASSES.map(|(name, _)| name).join(", ")
    )
}

impl Class {
    pub fn named(name: &str) -> Option<Self> {
        let entry = CLASSES.iter().find(|(ours, _)| is_same(ours, name));
        entry.map(|&(_, class)| class)
    }

    pub fn is_terrain(self) -> bool {
        matches!(
            self,
            Self::Tile(Tile::Solid | Tile::Platform | Tile::Spikes)
        )
    }

    /// Whether it is one thing in one tile, such as a key or an enemy.
    pub fn stands(self) -> bool {
        matches!(self, Self::Tile(_)) && !self.is_terrain()
    }
}

/// A class, and the word in the map that it comes from.
#[derive(Clone, Copy)]
pub struct Meaning<'a> {
    pub class: Class,
    pub word: &'a str,
}

/// What the command line says that a map's own names stand for.
#[derive(Default)]
pub struct Names {
    pub layers: Vec<(String, Class)>,
    pub classes: Vec<(String, Class)>,
    pub rest: Option<Class>,
}

impl Names {
    pub fn of_class<'a>(&self, word: &'a str) -> Option<Meaning<'a>> {
        let class = find(&self.classes, word).or_else(|| Class::named(word))?;
        Some(Meaning { class, word })
    }

    /// Only the command line can take a layer out of a group of decorations.
    pub fn of_layer<'a>(
        &self,
        name: &'a str,
        class: &'a str,
        group: Option<Meaning<'a>>,
    ) -> Option<Meaning<'a>> {
        let by_name = |class| Meaning { class, word: name };
        (find(&self.layers, name).map(by_name))
            .or(group.filter(|group| group.class == Class::Decoration))
            .or_else(|| self.of_class(class))
            .or_else(|| Class::named(name).map(by_name))
            .or(group)
    }
}

fn find(names: &[(String, Class)], name: &str) -> Option<Class> {
    let entry = names.iter().rfind(|(given, _)| is_same(given, name));
    entry.map(|&(_, class)| class)
}

pub fn is_same(one: &str, other: &str) -> bool {
    let letters = |name| str::trim(name).chars().flat_map(char::to_lowercase);
    letters(one).eq(letters(other))
}
