//! The game, and what can be done in it.
//!
//! Each verb has three methods that stand together: the public one, such as `bite`; `check_bite`,
//! which may refuse and changes nothing; and `apply_bite`, which checks and then cannot fail.
//! The first reaches the last through `Play::apply`, at the end of this file, which adds what
//! follows every action. Joining is in `joining.rs`, and the optional iteration 5 in `turns.rs`.

use chrono::{DateTime, Utc};

use super::roster::{Roster, SurvivorId, ZombieId};
use super::survivor::Slot;
use super::{
    Action, Equipment, Error, Event, History, Level, Name, Outcome, Phase, Survivor, Zombie,
};
use crate::Play;

/// A game of Zombie Survivor: its characters, its level and its history.
///
/// The host decides who acts when, and only a game made [`with_skills`](Self::with_skills) has
/// turns.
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
    pub(super) roster: Roster,
    pub(super) history: History,
    /// The turns so far, the current one included. Only a game with skills counts them.
    pub(super) turns: Option<u64>,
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
        Some(&self.roster[id])
    }

    /// The zombie of this name, alive or dead. White space around the name is ignored.
    pub fn zombie(&self, name: &str) -> Option<&Zombie> {
        let id = self.roster.find_zombie(name.trim())?;
        Some(&self.roster[id])
    }

    /// Every survivor, alive or dead, in the order in which they joined.
    pub fn survivors(&self) -> &[Survivor] {
        self.roster.survivors()
    }

    /// Every zombie, alive or dead, in the order in which they joined or turned.
    pub fn zombies(&self) -> &[Zombie] {
        self.roster.zombies()
    }

    /// The game's level (`z3_10`): that of the best living survivor (`z3_12`), or Blue if there
    /// is none (`z3_11`).
    pub fn level(&self) -> Level {
        self.roster.best_level().unwrap_or_default()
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
        self.history.of_last_action()
    }
}

/// Starting.
impl Game {
    /// Starts the game, and opens its history with the given time: the rules read no clock.
    ///
    /// If a side is empty, the game ends at once.
    ///
    /// # Errors
    /// If the game has already started.
    pub fn start(&mut self, at: impl Into<DateTime<Utc>>) -> Result<(), Error> {
        self.apply(&Action::Start { at: at.into() })
    }

    fn check_start(&self) -> Result<(), Error> {
        match self.phase {
            Phase::Setup => Ok(()),
            Phase::Playing | Phase::Over(_) => Err(Error::AlreadyStarted),
        }
    }

    /// The first entry is the time of the start (`z4_2`).
    fn apply_start(&mut self, at: DateTime<Utc>) -> Result<(), Error> {
        self.check_start()?;
        self.phase = Phase::Playing;
        self.history.record(Event::Started { at });
        Ok(())
    }

    fn require_playing(&self, actor: &Name) -> Result<(), Error> {
        match self.phase {
            Phase::Setup => Err(Error::NotStarted(actor.clone())),
            Phase::Playing => Ok(()),
            Phase::Over(outcome) => Err(Error::GameOver {
                actor: actor.clone(),
                outcome,
            }),
        }
    }
}

/// Fighting.
impl Game {
    /// Has a zombie give a survivor one wound.
    ///
    /// The first costs the survivor their newest piece in reserve, if they then carry too much.
    /// The second kills them, and they become a zombie of the same name.
    ///
    /// # Errors
    /// Unless the game is being played and both are alive.
    pub fn bite(&mut self, zombie: &str, survivor: &str) -> Result<(), Error> {
        self.apply(&Action::Bite {
            zombie: zombie.parse()?,
            survivor: survivor.parse()?,
        })
    }

    fn check_bite(&self, zombie: &Name, survivor: &Name) -> Result<SurvivorId, Error> {
        self.require_playing(zombie)?;
        self.roster.living_zombie(zombie)?;
        self.roster.living_survivor(survivor)
    }

    fn apply_bite(&mut self, zombie: &Name, survivor: &Name) -> Result<(), Error> {
        let id = self.check_bite(zombie, survivor)?;

        // A bite gives one wound (`z1_8`), which the history records (`z4_4`).
        self.roster.wound_survivor(id);
        self.history.record(Event::SurvivorWounded {
            survivor: survivor.clone(),
            zombie: zombie.clone(),
            total_wounds: self.roster[id].wounds(),
        });
        if !self.roster[id].is_alive() {
            self.turn_into_a_zombie(id);
        } else if let Some(slot) = self.roster[id].piece_that_no_longer_fits() {
            self.drop_piece(id, slot);
        }
        Ok(())
    }

    /// A survivor who dies becomes a zombie (`z1_9`), and the history records the death (`z4_5`).
    fn turn_into_a_zombie(&mut self, id: SurvivorId) {
        let survivor = self.roster[id].name().clone();
        self.roster[id].drop_everything();
        self.history.record(Event::SurvivorDied {
            survivor: survivor.clone(),
        });
        self.roster.add_zombie(survivor.clone());
        self.history.record(Event::SurvivorTurned { survivor });
    }

    /// Has a survivor deal a piece's wounds to a zombie. A kill is worth 1 experience.
    ///
    /// # Errors
    /// Unless the game is being played, both are alive, and the piece is in the survivor's hand.
    pub fn attack(
        &mut self,
        survivor: &str,
        zombie: &str,
        equipment: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Attack {
            survivor: survivor.parse()?,
            zombie: zombie.parse()?,
            equipment,
        })
    }

    /// Only a piece in hand can attack (`z2_4`).
    fn check_attack(
        &self,
        survivor: &Name,
        zombie: &Name,
        piece: &Equipment,
    ) -> Result<(SurvivorId, ZombieId), Error> {
        let attacker = self.acting_survivor(survivor)?;
        let target = self.roster.living_zombie(zombie)?;
        self.roster[attacker].require_in_hand(piece)?;
        self.roster[attacker].require_action_left()?;
        Ok((attacker, target))
    }

    fn apply_attack(
        &mut self,
        survivor: &Name,
        zombie: &Name,
        piece: &Equipment,
    ) -> Result<(), Error> {
        let (attacker, target) = self.check_attack(survivor, zombie, piece)?;
        self.roster.spend_action(attacker);
        if piece.wounds_dealt() == 0 {
            return Ok(()); // Nothing has happened that the history would tell.
        }

        self.roster.wound_zombie(target, piece.wounds_dealt());
        self.history.record(Event::ZombieWounded {
            zombie: zombie.clone(),
            survivor: survivor.clone(),
            equipment: piece.clone(),
            total_wounds: self.roster[target].wounds(),
        });
        if !self.roster[target].is_alive() {
            self.history.record(Event::ZombieDied {
                zombie: zombie.clone(),
            });
            self.reward_kill(attacker);
            self.unlock_skill(attacker);
        }
        Ok(())
    }

    /// A kill brings experience (`z3_1`), and the history records a level-up (`z4_6`).
    fn reward_kill(&mut self, id: SurvivorId) {
        let former_level = self.roster[id].level();
        self.roster.count_kill(id);
        let level = self.roster[id].level();
        if level != former_level {
            let survivor = self.roster[id].name().clone();
            self.history
                .record(Event::SurvivorLevelledUp { survivor, level });
        }
    }

    fn acting_survivor(&self, name: &Name) -> Result<SurvivorId, Error> {
        self.require_playing(name)?;
        self.roster.living_survivor(name)
    }
}

/// Carrying.
impl Game {
    /// Gives a survivor a piece: in hand if one is free, otherwise in reserve.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and has room.
    pub fn pick_up(&mut self, survivor: &str, equipment: Equipment) -> Result<(), Error> {
        self.apply(&Action::PickUp {
            survivor: survivor.parse()?,
            equipment,
        })
    }

    fn check_pick_up(&self, survivor: &Name, piece: &Equipment) -> Result<SurvivorId, Error> {
        let id = self.acting_survivor(survivor)?;
        self.roster[id].require_room(piece)?;
        self.roster[id].require_action_left()?;
        Ok(id)
    }

    fn apply_pick_up(&mut self, survivor: &Name, piece: &Equipment) -> Result<(), Error> {
        let id = self.check_pick_up(survivor, piece)?;
        self.roster.spend_action(id);
        self.take_piece(id, piece);
        Ok(())
    }

    /// Takes a piece from a survivor: the newest, if several are equal.
    ///
    /// If that frees a hand, the oldest piece of the reserve moves into it.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and carries the piece.
    pub fn discard(&mut self, survivor: &str, equipment: Equipment) -> Result<(), Error> {
        self.apply(&Action::Discard {
            survivor: survivor.parse()?,
            equipment,
        })
    }

    fn check_discard(
        &self,
        survivor: &Name,
        piece: &Equipment,
    ) -> Result<(SurvivorId, Slot), Error> {
        let id = self.acting_survivor(survivor)?;
        Ok((id, self.roster[id].require_carried(piece)?))
    }

    fn apply_discard(&mut self, survivor: &Name, piece: &Equipment) -> Result<(), Error> {
        let (id, slot) = self.check_discard(survivor, piece)?;
        self.drop_piece(id, slot);
        Ok(())
    }

    /// In one action, [discards](Self::discard) a piece and [picks up](Self::pick_up) another
    /// (`z2_8`).
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and carries the old piece.
    pub fn exchange(
        &mut self,
        survivor: &str,
        old: Equipment,
        new: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Exchange {
            survivor: survivor.parse()?,
            old,
            new,
        })
    }

    fn check_exchange(
        &self,
        survivor: &Name,
        old: &Equipment,
    ) -> Result<(SurvivorId, Slot), Error> {
        let (id, slot) = self.check_discard(survivor, old)?;
        self.roster[id].require_action_left()?;
        Ok((id, slot))
    }

    fn apply_exchange(
        &mut self,
        survivor: &Name,
        old: &Equipment,
        new: &Equipment,
    ) -> Result<(), Error> {
        let (id, slot) = self.check_exchange(survivor, old)?;
        self.roster.spend_action(id);
        self.drop_piece(id, slot);
        self.take_piece(id, new);
        Ok(())
    }

    /// Makes a piece in a survivor's hand and one in their reserve trade places.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and has each piece in its place.
    pub fn swap(
        &mut self,
        survivor: &str,
        held: Equipment,
        reserve: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Swap {
            survivor: survivor.parse()?,
            held,
            reserve,
        })
    }

    fn check_swap(
        &self,
        survivor: &Name,
        held: &Equipment,
        reserve: &Equipment,
    ) -> Result<(SurvivorId, Slot, Slot), Error> {
        let id = self.acting_survivor(survivor)?;
        let in_hand = self.roster[id].require_in_hand(held)?;
        let in_reserve = self.roster[id].require_in_reserve(reserve)?;
        self.roster[id].require_action_left()?;
        Ok((id, in_hand, in_reserve))
    }

    fn apply_swap(
        &mut self,
        survivor: &Name,
        held: &Equipment,
        reserve: &Equipment,
    ) -> Result<(), Error> {
        let (id, in_hand, in_reserve) = self.check_swap(survivor, held, reserve)?;
        self.roster.spend_action(id);
        self.roster[id].swap_pieces(in_hand, in_reserve);
        self.history.record(Event::EquipmentSwapped {
            survivor: survivor.clone(),
            stowed: held.clone(),
            drawn: reserve.clone(),
        });
        Ok(())
    }

    /// The history records each piece acquired (`z4_3`).
    fn take_piece(&mut self, id: SurvivorId, piece: &Equipment) {
        self.roster[id].add_piece(piece.clone());
        self.history.record(Event::EquipmentAcquired {
            survivor: self.roster[id].name().clone(),
            equipment: piece.clone(),
        });
    }

    fn drop_piece(&mut self, id: SurvivorId, slot: Slot) {
        let equipment = self.roster[id].remove_piece(slot);
        self.history.record(Event::EquipmentDiscarded {
            survivor: self.roster[id].name().clone(),
            equipment,
        });
    }
}

impl Play for Game {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn check(&self, action: &Action) -> Result<(), Error> {
        match action {
            Action::AddSurvivor { name } | Action::AddZombie { name } => self.check_join(name),
            Action::AddSurvivorWithTree { name, .. } => self.check_join_with_tree(name),
            Action::AddHorde { name, count } => self.check_horde(name, *count).map(drop),
            Action::Start { .. } => self.check_start(),
            Action::PickUp {
                survivor,
                equipment,
            } => self.check_pick_up(survivor, equipment).map(drop),
            Action::Discard {
                survivor,
                equipment,
            } => self.check_discard(survivor, equipment).map(drop),
            Action::Exchange { survivor, old, .. } => self.check_exchange(survivor, old).map(drop),
            Action::Swap {
                survivor,
                held,
                reserve,
            } => self.check_swap(survivor, held, reserve).map(drop),
            Action::Attack {
                survivor,
                zombie,
                equipment,
            } => self.check_attack(survivor, zombie, equipment).map(drop),
            Action::Bite { zombie, survivor } => self.check_bite(zombie, survivor).map(drop),
            Action::NewTurn => self.check_new_turn().map(drop),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<(), Error> {
        let former_level = self.level();
        let first_entry = self.history.events().len();
        match action {
            Action::AddSurvivor { name } => self.apply_add_survivor(name),
            Action::AddSurvivorWithTree { name, tree } => self.apply_add_with_tree(name, *tree),
            Action::AddZombie { name } => self.apply_add_zombie(name),
            Action::AddHorde { name, count } => self.apply_horde(name, *count),
            Action::Start { at } => self.apply_start(*at),
            Action::PickUp {
                survivor,
                equipment,
            } => self.apply_pick_up(survivor, equipment),
            Action::Discard {
                survivor,
                equipment,
            } => self.apply_discard(survivor, equipment),
            Action::Exchange { survivor, old, new } => self.apply_exchange(survivor, old, new),
            Action::Swap {
                survivor,
                held,
                reserve,
            } => self.apply_swap(survivor, held, reserve),
            Action::Attack {
                survivor,
                zombie,
                equipment,
            } => self.apply_attack(survivor, zombie, equipment),
            Action::Bite { zombie, survivor } => self.apply_bite(zombie, survivor),
            Action::NewTurn => self.apply_new_turn(),
        }?;
        self.record_a_change_of_level(former_level);
        self.end_if_a_side_is_gone();
        self.history.begin_last_action_at(first_entry);
        Ok(())
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

/// What follows every action.
impl Game {
    /// The history records each change of the game's level (`z4_7`).
    fn record_a_change_of_level(&mut self, from: Level) {
        let to = self.level();
        if to != from {
            self.history.record(Event::GameLevelChanged { from, to });
        }
    }

    /// The game ends when a side has nobody left (`z1_5`), and records it (`z4_8`).
    fn end_if_a_side_is_gone(&mut self) {
        // During the setup an empty side is only one that nobody has joined yet.
        if self.phase != Phase::Playing {
            return;
        }
        let outcome = match (self.roster.a_survivor_lives(), self.roster.a_zombie_lives()) {
            (true, true) => return,
            (true, false) => Outcome::SurvivorsWon,
            (false, true) => Outcome::ZombiesWon,
            (false, false) => Outcome::Draw,
        };
        self.phase = Phase::Over(outcome);
        self.history.record(Event::Ended { outcome });
    }
}
