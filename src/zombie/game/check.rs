//! What may be done: the checks that can refuse an action. Nothing here changes the game.

use chrono::{DateTime, Utc};

use super::Game;
use crate::zombie::abilities::Abilities;
use crate::zombie::horde::Horde;
use crate::zombie::inventory::Slot;
use crate::zombie::roster::{SurvivorId, ZombieId};
use crate::zombie::{Action, Equipment, Error, Name, Phase};

/// An action that has passed the checks here, with its characters and pieces already found.
pub(in crate::zombie) enum Approved {
    AddSurvivor(Name, Option<Abilities>),
    AddZombie(Name),
    AddHorde(Horde),
    Start(DateTime<Utc>),
    PickUp(SurvivorId, Equipment),
    Discard(SurvivorId, Slot),
    Exchange(SurvivorId, Slot, Equipment),
    Swap(SurvivorId, Slot, Slot),
    Attack(SurvivorId, ZombieId, Equipment),
    Bite(ZombieId, SurvivorId),
    NewTurn,
}

impl Game {
    /// Checks the phase first, then the actor, then the target, and then the pieces.
    pub(super) fn approve(&self, action: &Action) -> Result<Approved, Error> {
        match action {
            Action::AddSurvivor { name } => Ok(Approved::AddSurvivor(
                self.newcomer(name)?,
                self.default_abilities(),
            )),
            Action::AddZombie { name } => Ok(Approved::AddZombie(self.newcomer(name)?)),
            Action::AddHorde { name, count } => Ok(Approved::AddHorde(self.horde(name, *count)?)),
            Action::Start { at } => match self.phase {
                Phase::Setup => Ok(Approved::Start(*at)),
                Phase::Playing | Phase::Over(_) => Err(Error::AlreadyStarted),
            },
            Action::PickUp {
                survivor,
                equipment,
            } => {
                let survivor = self.acting_survivor(survivor)?;
                self.require_room(survivor, equipment)?;
                Ok(Approved::PickUp(survivor, equipment.clone()))
            }
            Action::Discard {
                survivor,
                equipment,
            } => {
                let survivor = self.acting_survivor(survivor)?;
                let slot = self.require_carried(survivor, equipment)?;
                Ok(Approved::Discard(survivor, slot))
            }
            Action::Exchange { survivor, old, new } => {
                let survivor = self.acting_survivor(survivor)?;
                let slot = self.require_carried(survivor, old)?;
                Ok(Approved::Exchange(survivor, slot, new.clone()))
            }
            Action::Swap {
                survivor,
                held,
                reserve,
            } => {
                let survivor = self.acting_survivor(survivor)?;
                let hand = self.require_in_hand(survivor, held)?;
                let reserve = self.require_in_reserve(survivor, reserve)?;
                Ok(Approved::Swap(survivor, hand, reserve))
            }
            Action::Attack {
                survivor,
                zombie,
                equipment,
            } => {
                let survivor = self.acting_survivor(survivor)?;
                let zombie = self.roster.living_zombie(zombie)?;
                self.require_in_hand(survivor, equipment)?;
                Ok(Approved::Attack(survivor, zombie, equipment.clone()))
            }
            Action::Bite { zombie, survivor } => {
                let zombie = self.acting_zombie(zombie)?;
                let survivor = self.roster.living_survivor(survivor)?;
                Ok(Approved::Bite(zombie, survivor))
            }
            Action::NewTurn => self.require_turns().map(|()| Approved::NewTurn),
            Action::AddSurvivorWithTree { name, tree } => {
                self.require_skills()?;
                let abilities = Abilities::new(*tree);
                Ok(Approved::AddSurvivor(self.newcomer(name)?, Some(abilities)))
            }
        }
    }

    fn acting_survivor(&self, name: &Name) -> Result<SurvivorId, Error> {
        self.require_playing(name)?;
        self.roster.living_survivor(name)
    }

    fn acting_zombie(&self, name: &Name) -> Result<ZombieId, Error> {
        self.require_playing(name)?;
        self.roster.living_zombie(name)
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

    /// Nobody picks up more than they can carry (`z2_1`).
    fn require_room(&self, id: SurvivorId, piece: &Equipment) -> Result<(), Error> {
        let survivor = self.roster.survivor(id);
        if survivor.has_room() {
            return Ok(());
        }
        Err(Error::NoRoom {
            survivor: survivor.name().clone(),
            equipment: piece.clone(),
            capacity: survivor.capacity(),
        })
    }

    fn require_carried(&self, id: SurvivorId, piece: &Equipment) -> Result<Slot, Error> {
        let survivor = self.roster.survivor(id);
        let slot = survivor.inventory.find(piece);
        slot.ok_or_else(|| Error::NotCarried {
            survivor: survivor.name().clone(),
            equipment: piece.clone(),
        })
    }

    /// Only a piece in hand can attack (`z2_4`), or be stowed.
    fn require_in_hand(&self, id: SurvivorId, piece: &Equipment) -> Result<Slot, Error> {
        let survivor = self.roster.survivor(id);
        let slot = survivor.inventory.find_in_hand(piece);
        slot.ok_or_else(|| Error::NotInHand {
            survivor: survivor.name().clone(),
            equipment: piece.clone(),
        })
    }

    fn require_in_reserve(&self, id: SurvivorId, piece: &Equipment) -> Result<Slot, Error> {
        let survivor = self.roster.survivor(id);
        let slot = survivor.inventory.find_in_reserve(piece);
        slot.ok_or_else(|| Error::NotInReserve {
            survivor: survivor.name().clone(),
            equipment: piece.clone(),
        })
    }
}
