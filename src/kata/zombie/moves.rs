//! The moves of a game, and how a failure tells them.

use std::str::EscapeDebug;

use crate::kata::text::{Text, Words, text};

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

    /// Escaped: an adapter may have chosen them, and they must not pass for a line of ours.
    fn names(&self) -> [EscapeDebug<'_>; 2] {
        [self.survivor(), self.zombie()].map(|name| name.unwrap_or_default().escape_debug())
    }
}

/// A line among a failure's moves.
pub(super) enum Note {
    /// An action that the game must accept.
    Made(Action),
    /// One that it may refuse.
    Tried(Action),
    Dealt(String, u32),
    Absent(String),
    NotInHand(String, &'static str),
    Refused,
}

impl Words for Note {
    fn words(&self) -> Text {
        match self {
            Self::Made(action) => made(action),
            Self::Tried(action) => tried(action),
            Self::Dealt(zombie, wounds) => {
                let (zombie, wounds) = (zombie.escape_debug(), in_words(*wounds));
                text!(
                    "{zombie} is dealt {wounds}.",
                    "{zombie} recibe {wounds}.",
                    wounds
                )
            }
            Self::Absent(name) if STRANGERS.contains(&name.as_str()) => {
                text!(
                    "({name} is not in the game.)",
                    "({name} no está en la partida)."
                )
            }
            Self::Absent(name) => {
                let name = name.escape_debug();
                text!("({name} is already dead.)", "({name} ya murió).")
            }
            Self::NotInHand(name, piece) => {
                let name = name.escape_debug();
                text!(
                    "({name} does not have {piece:?} in hand.)",
                    "({name} no tiene {piece:?} en la mano)."
                )
            }
            Self::Refused => text!("(The game refuses.)", "(La partida lo rechaza)."),
        }
    }
}

fn made(action: &Action) -> Text {
    let [survivor, zombie] = action.names();
    match action {
        Action::Join(Side::Survivors, name) => text!(
            "{name} joins as a survivor.",
            "{name} se une como sobreviviente."
        ),
        Action::Join(Side::Zombies, name) => {
            text!("{name} joins as a zombie.", "{name} se une como zombie.")
        }
        Action::Start => text!("The game starts.", "Empieza la partida."),
        Action::Bite(..) => text!(
            "{zombie} attacks {survivor}.",
            "{zombie} ataca a {survivor}."
        ),
        Action::Wound(..) => text!("{zombie} is wounded.", "{zombie} resulta herido."),
        Action::Attack(.., piece) => text!(
            "{survivor} attacks {zombie} with {piece}.",
            "{survivor} ataca a {zombie} con {piece}.",
            piece
        ),
        Action::PickUp(_, piece) => text!(
            "{survivor} picks up {piece:?}.",
            "{survivor} recoge {piece:?}."
        ),
        Action::TakeInHand(_, piece) => text!(
            "{survivor} tries to take {piece:?} in hand.",
            "{survivor} intenta empuñar {piece:?}."
        ),
        Action::Exchange(_, old, new) => text!(
            "{survivor} discards {old:?} to pick up {new:?}.",
            "{survivor} descarta {old:?} para recoger {new:?}."
        ),
        Action::Kills(run) => run.words(),
    }
}

fn tried(action: &Action) -> Text {
    let [survivor, zombie] = action.names();
    match action {
        Action::Join(Side::Survivors, name) => text!(
            "A survivor named {name} tries to join.",
            "Intenta unirse un sobreviviente con el nombre {name}."
        ),
        Action::Join(Side::Zombies, name) => text!(
            "A zombie named {name} tries to join.",
            "Intenta unirse un zombie con el nombre {name}."
        ),
        Action::Start => text!(
            "The game is told to start, with an empty side.",
            "Se intenta empezar la partida con un bando vacío."
        ),
        Action::Bite(..) => text!(
            "{zombie} tries to attack {survivor}.",
            "{zombie} intenta atacar a {survivor}."
        ),
        Action::Attack(.., piece) => text!(
            "{survivor} tries to attack {zombie} with {piece}.",
            "{survivor} intenta atacar a {zombie} con {piece}.",
            piece
        ),
        Action::PickUp(_, piece) => text!(
            "{survivor} tries to pick up {piece:?}.",
            "{survivor} intenta recoger {piece:?}."
        ),
        Action::Exchange(_, old, new) => text!(
            "{survivor} tries to discard {old:?} to pick up {new:?}.",
            "{survivor} intenta descartar {old:?} para recoger {new:?}."
        ),
        Action::Wound(..) | Action::TakeInHand(..) | Action::Kills(_) => made(action),
    }
}

impl Words for Run {
    fn words(&self) -> Text {
        let (survivor, weapon, count) = (&self.survivor, self.weapon, self.victims.len());
        let victims = match &self.victims[..] {
            [first, .., last] => text!(
                "{count} zombies, {first} to {last},",
                "{count} zombies, de {first} a {last},"
            ),
            one => {
                let one = one.concat();
                text!("{one}", "a {one}")
            }
        };
        let anew = match self.pick_ups {
            0 => text!("", ""),
            _ => text!(
                ", picking it up anew when it is used up",
                ", y recoge otra igual cuando se gasta"
            ),
        };
        text!(
            "{survivor} kills {victims} with {weapon}{anew}.",
            "{survivor} mata {victims} con {weapon}{anew}.",
            victims,
            weapon,
            anew
        )
    }
}

impl Words for Piece {
    fn words(&self) -> Text {
        let (name, wounds) = (self.name, in_words(self.wounds));
        text!(
            "{name:?}, which deals {wounds}",
            "{name:?}, que causa {wounds}",
            wounds
        )
    }
}

fn in_words(wounds: u32) -> Text {
    match wounds {
        1 => text!("1 wound", "1 herida"),
        _ => text!("{wounds} wounds", "{wounds} heridas"),
    }
}
