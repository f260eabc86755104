//! The moves that an adapter can be asked to make, and how a failure tells them.

use std::str::EscapeDebug;

use super::adapter::{Iteration1, Iteration2};
use super::pieces::Piece;
use crate::kata::text::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Survivors,
    Zombies,
}

impl Side {
    pub(super) fn roster(self) -> Text {
        match self {
            Self::Survivors => text!("the living survivors", "los sobrevivientes vivos"),
            Self::Zombies => text!("the zombies in play", "los zombies en juego"),
        }
    }
}

#[derive(Clone)]
pub(super) enum Move {
    Join(Side, String),
    Start,
    Bite {
        zombie: String,
        survivor: String,
    },
    Wound {
        survivor: String,
        zombie: String,
    },
    Attack {
        survivor: String,
        zombie: String,
        piece: Piece,
    },
    Carry(String, Handling),
}

/// What a survivor does with their load.
#[derive(Clone, Copy)]
pub(super) enum Handling {
    PickUp(&'static str),
    TakeInHand(&'static str),
    Exchange {
        old: &'static str,
        new: &'static str,
    },
}

/// What an adapter says to a move.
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

impl Move {
    pub(super) fn bite(zombie: &str, survivor: &str) -> Self {
        let (zombie, survivor) = (zombie.into(), survivor.into());
        Self::Bite { zombie, survivor }
    }

    pub(super) fn attack(
        survivor: impl Into<String>,
        zombie: impl Into<String>,
        piece: Piece,
    ) -> Self {
        Self::Attack {
            survivor: survivor.into(),
            zombie: zombie.into(),
            piece,
        }
    }

    /// Plays a move of iteration 1, and passes over any other.
    pub(super) fn play<A: Iteration1>(&self, game: &mut A) -> Answer {
        match self {
            Self::Join(Side::Survivors, name) => return Answer::Accepted(game.add_survivor(name)),
            Self::Join(Side::Zombies, name) => return Answer::Accepted(game.add_zombie(name)),
            Self::Wound { survivor, zombie } => {
                return Answer::Dealt(game.wound_zombie(survivor, zombie));
            }
            Self::Start => game.start(),
            Self::Bite { zombie, survivor } => game.bite(zombie, survivor),
            Self::Attack { .. } | Self::Carry(..) => {}
        }
        Answer::Nothing
    }

    /// Plays any move.
    pub(super) fn play_armed<A: Iteration2>(&self, game: &mut A) -> Answer {
        match self {
            Self::Attack {
                survivor,
                zombie,
                piece,
            } => game.attack(survivor, zombie, piece.name),
            Self::Carry(survivor, Handling::PickUp(piece)) => {
                return Answer::Accepted(game.pick_up(survivor, piece));
            }
            Self::Carry(survivor, Handling::TakeInHand(piece)) => {
                game.take_in_hand(survivor, piece);
            }
            Self::Carry(survivor, Handling::Exchange { old, new }) => {
                game.exchange(survivor, old, new);
            }
            _ => return self.play(game),
        }
        Answer::Nothing
    }

    /// The survivor who acts or is bitten.
    pub(super) fn survivor(&self) -> Option<&str> {
        match self {
            Self::Join(..) | Self::Start => None,
            Self::Bite { survivor, .. }
            | Self::Wound { survivor, .. }
            | Self::Attack { survivor, .. }
            | Self::Carry(survivor, _) => Some(survivor),
        }
    }

    /// The zombie that bites or is struck.
    pub(super) fn zombie(&self) -> Option<&str> {
        match self {
            Self::Join(..) | Self::Start | Self::Carry(..) => None,
            Self::Bite { zombie, .. }
            | Self::Wound { zombie, .. }
            | Self::Attack { zombie, .. } => Some(zombie),
        }
    }

    /// Told as a move that the game must accept.
    pub(super) fn as_made(&self) -> Text {
        let (survivor, zombie) = self.names();
        match self {
            Self::Join(Side::Survivors, name) => text!(
                "{name} joins as a survivor.",
                "{name} se une como sobreviviente."
            ),
            Self::Join(Side::Zombies, name) => {
                text!("{name} joins as a zombie.", "{name} se une como zombie.")
            }
            Self::Start => text!("The game starts.", "Empieza la partida."),
            Self::Bite { .. } => text!(
                "{zombie} attacks {survivor}.",
                "{zombie} ataca a {survivor}."
            ),
            Self::Wound { .. } => text!("{zombie} is wounded.", "{zombie} resulta herido."),
            Self::Attack {
                piece: Piece { name, .. },
                ..
            } => text!(
                "{survivor} attacks {zombie} with {name:?}.",
                "{survivor} ataca a {zombie} con {name:?}."
            ),
            Self::Carry(_, Handling::PickUp(piece)) => text!(
                "{survivor} picks up {piece:?}.",
                "{survivor} recoge {piece:?}."
            ),
            Self::Carry(_, Handling::Exchange { old, new }) => text!(
                "{survivor} discards {old:?} to pick up {new:?}.",
                "{survivor} descarta {old:?} para recoger {new:?}."
            ),
            Self::Carry(_, Handling::TakeInHand(piece)) => text!(
                "{survivor} tries to take {piece:?} in hand.",
                "{survivor} intenta empuñar {piece:?}."
            ),
        }
    }

    /// Told as a move that the game may refuse.
    pub(super) fn as_tried(&self) -> Text {
        let (survivor, zombie) = self.names();
        match self {
            Self::Join(Side::Survivors, name) => text!(
                "A survivor named {name} tries to join.",
                "Intenta unirse un sobreviviente con el nombre {name}."
            ),
            Self::Join(Side::Zombies, name) => text!(
                "A zombie named {name} tries to join.",
                "Intenta unirse un zombie con el nombre {name}."
            ),
            Self::Bite { .. } => text!(
                "{zombie} tries to attack {survivor}.",
                "{zombie} intenta atacar a {survivor}."
            ),
            Self::Attack {
                piece: Piece { name, .. },
                ..
            } => text!(
                "{survivor} tries to attack {zombie} with {name:?}.",
                "{survivor} intenta atacar a {zombie} con {name:?}."
            ),
            Self::Carry(_, Handling::PickUp(piece)) => text!(
                "{survivor} tries to pick up {piece:?}.",
                "{survivor} intenta recoger {piece:?}."
            ),
            Self::Carry(_, Handling::Exchange { old, new }) => text!(
                "{survivor} tries to discard {old:?} to pick up {new:?}.",
                "{survivor} intenta descartar {old:?} para recoger {new:?}."
            ),
            Self::Start | Self::Wound { .. } | Self::Carry(_, Handling::TakeInHand(_)) => {
                self.as_made()
            }
        }
    }

    /// Escaped: an adapter may have chosen them, and they must not pass for a line of ours.
    fn names(&self) -> (EscapeDebug<'_>, EscapeDebug<'_>) {
        let [survivor, zombie] = [self.survivor(), self.zombie()].map(Option::unwrap_or_default);
        (survivor.escape_debug(), zombie.escape_debug())
    }
}
