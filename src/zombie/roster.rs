//! Everyone in a game, and how to find them by name.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::living::Living;
use super::{Error, Name, Survivor, Zombie};
use crate::transient::Transient;

/// Rules read no entropy, so the index cannot have the random seed of the standard hasher.
type FixedSeed = BuildHasherDefault<DefaultHasher>;

/// The characters of both sides in order of arrival, the dead included (`z1_1`).
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Roster {
    survivors: Vec<Survivor>,
    zombies: Vec<Zombie>,
    by_name: Transient<HashMap<Name, Bearers, FixedSeed>>,
    name_bytes: Transient<usize>,
    living_survivors: Transient<Living>,
    living_zombies: Transient<Living>,
}

/// Who bears one name. A survivor who has turned is on both sides.
#[derive(Debug, Clone, Copy, Default)]
struct Bearers {
    survivor: Option<SurvivorId>,
    zombie: Option<ZombieId>,
}

/// A survivor's place in the roster. Nobody is ever removed, so it stays valid.
#[derive(Debug, Clone, Copy)]
pub(super) struct SurvivorId(pub(super) usize);

/// A zombie's place in the roster.
#[derive(Debug, Clone, Copy)]
pub(super) struct ZombieId(usize);

impl Roster {
    pub(super) fn survivors(&self) -> &[Survivor] {
        &self.survivors
    }

    pub(super) fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub(super) fn living_survivors(&self) -> impl Iterator<Item = &Survivor> {
        self.living_survivors
            .places()
            .map(|place| &self.survivors[place])
    }

    pub(super) fn living_zombies(&self) -> impl Iterator<Item = &Zombie> {
        self.living_zombies
            .places()
            .map(|place| &self.zombies[place])
    }

    pub(super) fn survivor(&self, id: SurvivorId) -> &Survivor {
        &self.survivors[id.0]
    }

    pub(super) fn survivor_mut(&mut self, id: SurvivorId) -> &mut Survivor {
        &mut self.survivors[id.0]
    }

    pub(super) fn zombie(&self, id: ZombieId) -> &Zombie {
        &self.zombies[id.0]
    }

    pub(super) fn zombie_mut(&mut self, id: ZombieId) -> &mut Zombie {
        &mut self.zombies[id.0]
    }

    pub(super) fn names_taken(&self) -> usize {
        self.by_name.len()
    }

    /// The length of all the names that are taken.
    pub(super) fn name_bytes(&self) -> usize {
        *self.name_bytes
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        let survivors = self.survivors.iter().map(Survivor::name);
        survivors.chain(self.zombies.iter().map(Zombie::name))
    }

    pub(super) fn is_taken(&self, name: &Name) -> bool {
        self.by_name.contains_key(name)
    }

    pub(super) fn find_survivor(&self, name: &str) -> Option<SurvivorId> {
        self.by_name.get(name)?.survivor
    }

    pub(super) fn find_zombie(&self, name: &str) -> Option<ZombieId> {
        self.by_name.get(name)?.zombie
    }

    /// The living survivor of this name, or why there is none.
    pub(super) fn living_survivor(&self, name: &Name) -> Result<SurvivorId, Error> {
        match self.find_survivor(name) {
            Some(id) if self.survivor(id).is_alive() => Ok(id),
            Some(_) => Err(Error::DeadSurvivor(name.clone())),
            None if self.is_taken(name) => Err(Error::NotASurvivor(name.clone())),
            None => Err(Error::UnknownName(name.clone())),
        }
    }

    /// The living zombie of this name, or why there is none.
    pub(super) fn living_zombie(&self, name: &Name) -> Result<ZombieId, Error> {
        match self.find_zombie(name) {
            Some(id) if self.zombie(id).is_alive() => Ok(id),
            Some(_) => Err(Error::DeadZombie(name.clone())),
            None if self.is_taken(name) => Err(Error::NotAZombie(name.clone())),
            None => Err(Error::UnknownName(name.clone())),
        }
    }

    pub(super) fn add_survivor(&mut self, survivor: Survivor) {
        self.bearers_of(survivor.name()).survivor = Some(SurvivorId(self.survivors.len()));
        self.survivors.push(survivor);
        self.living_survivors.push();
    }

    pub(super) fn add_zombie(&mut self, zombie: Zombie) {
        self.bearers_of(zombie.name()).zombie = Some(ZombieId(self.zombies.len()));
        self.zombies.push(zombie);
        self.living_zombies.push();
    }

    /// Growing the index step by step would take a large horde more time and memory.
    pub(super) fn reserve_names(&mut self, count: usize) {
        self.by_name.reserve(count);
    }

    pub(super) fn bury_survivor(&mut self, id: SurvivorId) {
        self.living_survivors.remove(id.0);
    }

    pub(super) fn bury_zombie(&mut self, id: ZombieId) {
        self.living_zombies.remove(id.0);
    }

    /// Takes the name, if nobody has yet.
    fn bearers_of(&mut self, name: &Name) -> &mut Bearers {
        self.by_name.entry(name.clone()).or_insert_with(|| {
            *self.name_bytes += name.len();
            Bearers::default()
        })
    }
}
