//! The game. This file says what it shows; playing an action goes through the others:
//!
//! - `short_forms` turns a call such as `game.bite(..)` into an [`Action`],
//! - `check` refuses the action or approves it, and changes nothing (`admission` is its part on
//!   who may join),
//! - `effects` carries out what was approved, and cannot fail.
//!
//! `turns` and `skills` are the optional iteration 5, which you can leave for last.

mod admission;
pub(super) mod check;
mod effects;
mod legal;
mod short_forms;
mod skills;
pub(super) mod turns;

use self::turns::Turns;
use super::census::Census;
use super::roster::Roster;
use super::{Action, Error, Event, History, Level, Outcome, Phase, Survivor, Zombie};
use crate::Play;
use crate::transient::Transient;

/// A game of Zombie Survivor: its characters, its level and its history.
///
/// The host decides who acts when, and only a game made [`with_skills`](Self::with_skills) has
/// turns. An action costs the same however many characters there are.
///
/// ```
/// use kata_games::zombie::{Equipment, Game, Level};
///
/// let mut game = Game::new();
/// game.add_survivor("Ana")?;
/// game.add_horde("Walker", 10)?;
/// game.start(std::time::SystemTime::now())?;
///
/// game.pick_up("Ana", Equipment::Molotov)?;
/// for number in 1..=7 {
///     game.attack("Ana", &format!("Walker {number}"), Equipment::Molotov)?;
/// }
/// assert_eq!(game.level(), Level::Yellow);
/// assert!(!game.is_over());
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) phase: Phase,
    pub(super) level: Level,
    pub(super) roster: Roster,
    pub(super) history: History,
    pub(super) census: Transient<Census>,
    pub(super) turns: Option<Turns>,
}

impl Game {
    /// The most characters that can join one game, both sides together.
    pub const MAX_CHARACTERS: usize = 2_000_000;

    /// The most bytes that the names of those characters can take together, in UTF-8: 64 MiB.
    pub const MAX_NAME_BYTES: usize = 64 << 20;

    /// A game with nobody in it, ready for characters to join (`z1_2`).
    pub fn new() -> Self {
        Self::default()
    }

    /// The survivor of this name, alive or dead. White space around the name is ignored.
    pub fn survivor(&self, name: &str) -> Option<&Survivor> {
        let id = self.roster.find_survivor(name.trim())?;
        Some(self.roster.survivor(id))
    }

    /// The zombie of this name, alive or dead. White space around the name is ignored.
    pub fn zombie(&self, name: &str) -> Option<&Zombie> {
        let id = self.roster.find_zombie(name.trim())?;
        Some(self.roster.zombie(id))
    }

    /// Every survivor, alive or dead, in the order in which they joined.
    pub fn survivors(&self) -> &[Survivor] {
        self.roster.survivors()
    }

    /// Every zombie, alive or dead, in the order in which they joined or turned.
    pub fn zombies(&self) -> &[Zombie] {
        self.roster.zombies()
    }

    /// The level of the best living survivor (`z3_10`), or Blue if there is none (`z3_11`).
    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the game is being set up, being played or over.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Setup | Phase::Playing => None,
            Phase::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended. From then on every action is refused.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// All that has happened since the start (`z4_1`).
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The entries that the last accepted action added to the history. Joining adds none.
    pub fn events(&self) -> &[Event] {
        self.history.since_mark()
    }
}

impl Play for Game {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn check(&self, action: &Action) -> Result<(), Error> {
        self.approve(action)?;
        self.require_action_left(action)
    }

    fn apply(&mut self, action: &Action) -> Result<(), Error> {
        let approved = self.approve(action)?;
        self.require_action_left(action)?;
        self.pay_for(action);
        self.carry_out(approved);
        Ok(())
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
