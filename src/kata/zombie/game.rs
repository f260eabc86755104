//! A game as the checks know it: what can be done in it, and what it shows.

use std::ops::RangeInclusive;

use super::adapter::{Entry, Level, Skill};

/// A survivor and a zombie who never join.
pub(super) const STRANGERS: [&str; 2] = ["Noa", "Z0"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Survivors,
    Zombies,
}

/// A piece of equipment, as the adapter declares it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub(super) name: &'static str,
    pub(super) wounds: u32,
}

/// What happens between two looks of the referee. The survivor is always named before the zombie.
#[derive(Clone)]
pub(super) enum Action {
    Join(Side, String),
    Start,
    Bite(String, String),
    /// A call of `wound_zombie`.
    Wound(String, String),
    Attack(String, String, Piece),
    PickUp(String, &'static str),
    TakeInHand(String, &'static str),
    /// The old piece, then the new.
    Exchange(String, &'static str, &'static str),
    /// The only action that is more than one call of the adapter.
    Kills(Run),
}

/// Kills in a row, by a survivor who carries nothing but the weapon.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) survivor: String,
    pub(super) victims: Vec<String>,
    pub(super) weapon: Piece,
    /// How many times the weapon was used up, and picked up anew.
    pub(super) pick_ups: usize,
}

/// What an adapter says to an action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    Nothing,
    Accepted(bool),
    Dealt(u32),
}

impl Answer {
    pub(super) fn is_yes(self) -> bool {
        self == Self::Accepted(true)
    }
}

impl Action {
    /// The survivor who acts or is bitten.
    pub(super) fn survivor(&self) -> Option<&str> {
        match self {
            Self::Join(..) | Self::Start => None,
            Self::Bite(survivor, _)
            | Self::Wound(survivor, _)
            | Self::Attack(survivor, ..)
            | Self::PickUp(survivor, _)
            | Self::TakeInHand(survivor, _)
            | Self::Exchange(survivor, ..)
            | Self::Kills(Run { survivor, .. }) => Some(survivor),
        }
    }

    /// The zombie that bites or is struck.
    pub(super) fn zombie(&self) -> Option<&str> {
        match self {
            Self::Bite(_, zombie) | Self::Wound(_, zombie) | Self::Attack(_, zombie, _) => {
                Some(zombie)
            }
            _ => None,
        }
    }
}

/// A line of an example or of a random game. Most are one action, and the driver spells out the rest.
#[derive(Clone)]
pub(super) enum Move {
    Do(Action),
    /// So many zombies join, to be killed in runs.
    Horde(u32),
    /// A survivor wounds a zombie until it dies.
    WoundToDeath(&'static str, &'static str),
    /// A survivor gets a piece into a hand, unless it is there.
    Arm(&'static str, Piece),
    /// A survivor kills so many of the horde.
    Kill(&'static str, u32, Pace),
    /// A survivor exchanges one piece for another so many times.
    Exchanges(&'static str, usize),
    /// Another game is played while this one waits.
    AnotherGame,
}

/// How often the referee looks at a run of kills. A look at a horde is slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    EachKill,
    /// On both sides of each level and skill.
    Milestones,
    /// The same, but the run ends as soon as Hoard is unlocked.
    UntilHoard,
}

/// A game at one moment. What belongs to a later iteration than the one under check is empty.
#[derive(Default)]
pub(super) struct View {
    /// The living, sorted by name.
    pub(super) survivors: Vec<Survivor>,
    /// Those in play, sorted by name.
    pub(super) zombies: Vec<Zombie>,
    pub(super) is_over: bool,
    /// Not asked for when no survivor is left.
    pub(super) level: Option<Level>,
    pub(super) history: Option<Vec<Entry>>,
}

#[derive(Default)]
pub(super) struct Survivor {
    pub(super) name: String,
    pub(super) wounds: u32,
    /// Sorted.
    pub(super) in_hand: Vec<String>,
    /// In hand and in reserve, sorted.
    pub(super) load: Vec<String>,
    pub(super) experience: u32,
    pub(super) level: Option<Level>,
    pub(super) skills: Option<Skills>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Skills {
    pub(super) actions: u32,
    /// Yellow, Orange and Red, each sorted.
    pub(super) tree: [Vec<Skill>; 3],
    /// Sorted.
    pub(super) unlocked: Vec<Skill>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Zombie {
    pub(super) name: String,
    pub(super) wounds: u32,
}

impl View {
    pub(super) fn survivor(&self, name: &str) -> Option<&Survivor> {
        self.survivors.iter().find(|it| it.name == name)
    }

    pub(super) fn zombie(&self, name: &str) -> Option<&Zombie> {
        self.zombies.iter().find(|it| it.name == name)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.survivor(name).is_some() || self.zombie(name).is_some()
    }

    pub(super) fn has_an_empty_side(&self) -> bool {
        self.survivors.is_empty() || self.zombies.is_empty()
    }

    pub(super) fn has_nobody(&self) -> bool {
        self.survivors.is_empty() && self.zombies.is_empty()
    }

    pub(super) fn names(&self, side: Side) -> Vec<&str> {
        match side {
            Side::Survivors => self.survivors.iter().map(|it| it.name.as_str()).collect(),
            Side::Zombies => self.zombies.iter().map(|it| it.name.as_str()).collect(),
        }
    }
}

impl Survivor {
    pub(super) fn holds(&self, piece: &str) -> bool {
        self.in_hand.iter().any(|it| it == piece)
    }

    /// How many of a piece they carry.
    pub(super) fn count(&self, piece: &str) -> usize {
        self.load.iter().filter(|&it| it == piece).count()
    }

    pub(super) fn can_hoard(&self) -> bool {
        let skills = self.skills.as_ref();
        skills.is_some_and(|it| it.unlocked.contains(&Skill::Hoard))
    }
}

impl Skills {
    /// What a skill adds. Whether a second one of the same adds more is left open.
    pub(super) fn bonus(&self, skill: &Skill) -> RangeInclusive<usize> {
        let times = self.unlocked.iter().filter(|&it| it == skill).count();
        times.min(1)..=times
    }
}

/// Everyone who has been in the game, dead or alive, but for the horde.
#[derive(Default)]
pub(super) struct Known {
    pub(super) survivors: Vec<String>,
    pub(super) zombies: Vec<String>,
}

impl Known {
    pub(super) fn meet(&mut self, before: &View, after: &View) {
        let (known, side) = if after.survivors.len() > before.survivors.len() {
            (&mut self.survivors, Side::Survivors)
        } else if after.zombies.len() > before.zombies.len() {
            (&mut self.zombies, Side::Zombies)
        } else {
            return;
        };
        let (earlier, mut names) = (before.names(side), after.names(side));
        names.retain(|name| !earlier.contains(name));
        known.extend(names.into_iter().map(String::from));
    }
}
