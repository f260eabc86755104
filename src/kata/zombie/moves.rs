//! The moves of a game.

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
