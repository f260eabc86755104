//! A game together with how it got there.

use crate::checksum::Checksum;
use crate::play::Play;

/// A start plus the accepted actions: enough to undo, to look back, and to store a whole game.
///
/// ```
/// use kata_games::Replay;
/// use kata_games::platformer::{Action, Input, World};
///
/// let start = World::new("@..D\n####".parse()?);
/// let mut replay = Replay::new(start.clone());
/// replay.apply(Action::Tick(Input::RIGHT))?;
/// assert_ne!(replay.game(), &start);
///
/// assert_eq!(replay.undo(), Some(Action::Tick(Input::RIGHT)));
/// assert_eq!(replay.game(), &start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replay<G: Play> {
    start: G,
    actions: Vec<G::Action>,
    game: G,
    /// The checksum that a loaded replay was stored with, if `game` has another. That is all that
    /// is left of the end of a version 1 replay that no longer reproduces.
    missed_checksum: Option<u64>,
}

/// How a stored replay fails to reproduce. `E` is the game's [`Play::Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<E> {
    /// An action that was accepted when the replay was stored is refused now.
    #[error("the replay no longer reproduces: the action at index {index} is refused: {reason}")]
    Refused {
        /// The place of the first such action in [`Replay::actions`].
        index: usize,
        /// Why the game refuses it.
        reason: E,
    },
    /// Every action is accepted, but they lead to another state.
    #[error(
        "the replay no longer reproduces: it was stored with checksum {stored:016x} \
         and ends with {reached:016x}"
    )]
    EndsDifferently {
        /// The checksum that it ended with when it was stored.
        stored: u64,
        /// The checksum that it ends with now.
        reached: u64,
    },
}

impl<G: Play> Replay<G> {
    /// Starts recording from a game in any state.
    pub fn new(start: G) -> Self {
        Self {
            game: start.clone(),
            start,
            actions: Vec::new(),
            missed_checksum: None,
        }
    }

    /// The game before the first action, with all its settings.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The recorded actions, oldest first.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// The game after the last action. For a loaded replay, it is the game that was stored.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game after the first `count` actions, or `None` if there are fewer.
    ///
    /// It plays them again from the start, by today's rules, so it takes time in proportion to
    /// `count`.
    pub fn game_after(&self, count: usize) -> Option<G> {
        let actions = self.actions.get(..count)?;
        Some(play_through(&self.start, actions))
    }

    /// Plays an action and records it.
    ///
    /// # Errors
    /// The game's reason for refusing it. A refused action is not recorded.
    pub fn apply(&mut self, action: G::Action) -> Result<(), G::Error> {
        self.game.apply(&action)?;
        self.actions.push(action);
        self.missed_checksum = None;
        Ok(())
    }

    /// Takes back the last action and returns it, if there is one. The game is as it was before
    /// that action, events included.
    ///
    /// It plays the other actions again from the start. A search should clone the game instead.
    pub fn undo(&mut self) -> Option<G::Action> {
        let action = self.actions.pop()?;
        self.game = play_through(&self.start, &self.actions);
        self.missed_checksum = None;
        Some(action)
    }
}

impl<G: Play + Checksum> Replay<G> {
    /// Tells whether the actions still lead from the start to the game that was stored.
    ///
    /// They may not, if a later release has corrected a rule that they relied on.
    ///
    /// # Errors
    /// The first action that is now refused, or else the two checksums that differ.
    pub fn verify(&self) -> Result<(), ReplayError<G::Error>> {
        let mut game = self.start.clone();
        for (index, action) in self.actions.iter().enumerate() {
            game.apply(action)
                .map_err(|reason| ReplayError::Refused { index, reason })?;
        }
        let (stored, reached) = (self.final_checksum(), game.checksum());
        if stored != reached {
            return Err(ReplayError::EndsDifferently { stored, reached });
        }
        Ok(())
    }

    fn final_checksum(&self) -> u64 {
        self.missed_checksum.unwrap_or_else(|| self.game.checksum())
    }
}

fn play_through<G: Play>(start: &G, actions: &[G::Action]) -> G {
    let mut game = start.clone();
    for action in actions {
        // Only a loaded replay can hold an action that is refused, and `verify` reports it.
        let _ = game.apply(action);
    }
    game
}

#[cfg(feature = "serde")]
mod snapshot {
    use serde::de::{DeserializeOwned, Error};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Checksum, Play, Replay, play_through};
    use crate::stored::{self, FirstVersion, Version};

    const VERSION: u32 = 2;

    /// Generic, so that writing can borrow what reading has to own.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Replay", deny_unknown_fields)]
    struct Snapshot<Game, Actions> {
        start: Game,
        actions: Actions,
        end: Game,
        /// In hexadecimal, because many readers of JSON round a number of 64 bits.
        final_checksum: String,
    }

    /// It has no end, so its actions must be played to find one.
    #[derive(Deserialize)]
    #[serde(rename = "Snapshot", deny_unknown_fields)]
    struct Version1<Game, Actions> {
        start: Game,
        actions: Actions,
        final_checksum: String,
    }

    impl<Game, Actions> FirstVersion for Version1<Game, Actions> {}

    impl<G> Version for Snapshot<G, Vec<G::Action>>
    where
        G: Play<Action: DeserializeOwned> + DeserializeOwned,
    {
        const NUMBER: u32 = VERSION;

        type Previous = Version1<G, Vec<G::Action>>;

        fn upgrade(old: Self::Previous) -> Self {
            Self {
                end: play_through(&old.start, &old.actions),
                start: old.start,
                actions: old.actions,
                final_checksum: old.final_checksum,
            }
        }
    }

    impl<G> Serialize for Replay<G>
    where
        G: Play<Action: Serialize> + Checksum + Serialize,
    {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let snapshot = Snapshot {
                start: &self.start,
                actions: &self.actions,
                end: &self.game,
                final_checksum: format!("{:016x}", self.final_checksum()),
            };
            stored::write_as(VERSION, &snapshot, serializer)
        }
    }

    impl<'de, G> Deserialize<'de> for Replay<G>
    where
        G: Play<Action: DeserializeOwned> + Checksum + DeserializeOwned,
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let snapshot: Snapshot<G, Vec<G::Action>> = stored::read(deserializer)?;
            let text = snapshot.final_checksum;
            let checksum = u64::from_str_radix(&text, 16).map_err(|_| {
                Error::custom(format_args!(
                    "the checksum {text:?} is not a hexadecimal number of 64 bits"
                ))
            })?;
            Ok(Self {
                missed_checksum: (!snapshot.end.was_stored_with(checksum)).then_some(checksum),
                start: snapshot.start,
                actions: snapshot.actions,
                game: snapshot.end,
            })
        }
    }
}
