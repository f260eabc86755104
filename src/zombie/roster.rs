//! Everyone in a game, indexed so that no action has to go through them all.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::ops::{Index, IndexMut};

use super::skills::Abilities;
use super::{Error, Level, Name, Survivor, Zombie};
use crate::transient::Transient;

/// Rules read no entropy, so the table of names cannot have the random seed of the standard hasher.
type FixedSeed = BuildHasherDefault<DefaultHasher>;

/// The characters of both sides in order of arrival, the dead included (`z1_1`).
///
/// Wounds, kills and spent actions go through its methods, which keep the cache true.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Roster {
    survivors: Vec<Survivor>,
    zombies: Vec<Zombie>,
    cache: Transient<Cache>,
}

/// What follows from the two lists.
#[derive(Debug, Clone, Default)]
struct Cache {
    by_name: HashMap<Name, Bearers, FixedSeed>,
    name_bytes: usize,
    living_survivors: BTreeSet<SurvivorId>,
    living_zombies: BTreeSet<ZombieId>,
    living_by_level: [usize; Level::ALL.len()],
    /// Who has spent each action of this turn.
    spenders: Vec<SurvivorId>,
}

/// Who bears one name. A survivor who has turned is on both sides.
#[derive(Debug, Clone, Copy, Default)]
struct Bearers {
    survivor: Option<SurvivorId>,
    zombie: Option<ZombieId>,
}

/// A survivor's place in the roster. Nobody is ever removed, so it stays valid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SurvivorId(pub(super) usize);

/// A zombie's place in the roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ZombieId(usize);

impl Roster {
    pub(super) fn survivors(&self) -> &[Survivor] {
        &self.survivors
    }

    pub(super) fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub(super) fn living_survivors(&self) -> impl Iterator<Item = &Survivor> {
        self.cache.living_survivors.iter().map(|&id| &self[id])
    }

    pub(super) fn living_zombies(&self) -> impl Iterator<Item = &Zombie> {
        self.cache.living_zombies.iter().map(|&id| &self[id])
    }

    pub(super) fn a_survivor_lives(&self) -> bool {
        !self.cache.living_survivors.is_empty()
    }

    pub(super) fn a_zombie_lives(&self) -> bool {
        !self.cache.living_zombies.is_empty()
    }

    /// The level of the best living survivor, if there is one.
    pub(super) fn best_level(&self) -> Option<Level> {
        let has_someone = |&level: &Level| self.cache.living_by_level[level as usize] > 0;
        Level::ALL.into_iter().rfind(has_someone)
    }

    pub(super) fn names_taken(&self) -> usize {
        self.cache.by_name.len()
    }

    /// The length of all the names that are taken.
    pub(super) fn name_bytes(&self) -> usize {
        self.cache.name_bytes
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        let survivors = self.survivors.iter().map(Survivor::name);
        survivors.chain(self.zombies.iter().map(Zombie::name))
    }

    pub(super) fn is_taken(&self, name: &Name) -> bool {
        self.cache.by_name.contains_key(name)
    }

    pub(super) fn find_survivor(&self, name: &str) -> Option<SurvivorId> {
        self.cache.by_name.get(name)?.survivor
    }

    pub(super) fn find_zombie(&self, name: &str) -> Option<ZombieId> {
        self.cache.by_name.get(name)?.zombie
    }

    /// The living survivor of this name, or why there is none.
    pub(super) fn living_survivor(&self, name: &Name) -> Result<SurvivorId, Error> {
        match self.find_survivor(name) {
            Some(id) if self[id].is_alive() => Ok(id),
            Some(_) => Err(Error::DeadSurvivor(name.clone())),
            None if self.is_taken(name) => Err(Error::NotASurvivor(name.clone())),
            None => Err(Error::UnknownName(name.clone())),
        }
    }

    /// The living zombie of this name, or why there is none.
    pub(super) fn living_zombie(&self, name: &Name) -> Result<ZombieId, Error> {
        match self.find_zombie(name) {
            Some(id) if self[id].is_alive() => Ok(id),
            Some(_) => Err(Error::DeadZombie(name.clone())),
            None if self.is_taken(name) => Err(Error::NotAZombie(name.clone())),
            None => Err(Error::UnknownName(name.clone())),
        }
    }

    pub(super) fn add_survivor(&mut self, name: Name, abilities: Option<Abilities>) {
        let id = SurvivorId(self.survivors.len());
        self.cache.bearers_of(&name).survivor = Some(id);
        self.survivors.push(Survivor::new(name, abilities));
        self.cache.living_survivors.insert(id);
        self.cache.living_by_level[Level::Blue as usize] += 1;
    }

    pub(super) fn add_zombie(&mut self, name: Name) {
        let id = ZombieId(self.zombies.len());
        self.cache.bearers_of(&name).zombie = Some(id);
        self.zombies.push(Zombie::new(name));
        self.cache.living_zombies.insert(id);
    }

    /// Growing the table step by step would take a large horde more time and memory.
    pub(super) fn reserve_names(&mut self, count: usize) {
        self.cache.by_name.reserve(count);
    }

    pub(super) fn wound_survivor(&mut self, id: SurvivorId) {
        let survivor = &mut self.survivors[id.0];
        survivor.take_wound();
        if !survivor.is_alive() {
            self.cache.living_survivors.remove(&id);
            self.cache.living_by_level[survivor.level() as usize] -= 1;
        }
    }

    pub(super) fn wound_zombie(&mut self, id: ZombieId, wounds: u8) {
        let zombie = &mut self.zombies[id.0];
        zombie.take_wounds(wounds);
        if !zombie.is_alive() {
            self.cache.living_zombies.remove(&id);
        }
    }

    pub(super) fn count_kill(&mut self, id: SurvivorId) {
        let survivor = &mut self.survivors[id.0];
        self.cache.living_by_level[survivor.level() as usize] -= 1;
        survivor.count_kill();
        self.cache.living_by_level[survivor.level() as usize] += 1;
    }

    /// In a game without skills, actions cost nothing.
    pub(super) fn spend_action(&mut self, id: SurvivorId) {
        if let Some(abilities) = &mut self[id].abilities {
            abilities.actions_spent += 1;
            self.cache.spenders.push(id);
        }
    }

    pub(super) fn give_back_all_actions(&mut self) {
        for id in self.cache.spenders.drain(..) {
            if let Some(abilities) = &mut self.survivors[id.0].abilities {
                abilities.actions_spent = 0;
            }
        }
    }
}

impl Cache {
    /// Takes the name, if nobody has yet.
    fn bearers_of(&mut self, name: &Name) -> &mut Bearers {
        self.by_name.entry(name.clone()).or_insert_with(|| {
            self.name_bytes += name.len();
            Bearers::default()
        })
    }
}

impl Index<SurvivorId> for Roster {
    type Output = Survivor;

    fn index(&self, id: SurvivorId) -> &Survivor {
        &self.survivors[id.0]
    }
}

impl IndexMut<SurvivorId> for Roster {
    fn index_mut(&mut self, id: SurvivorId) -> &mut Survivor {
        &mut self.survivors[id.0]
    }
}

impl Index<ZombieId> for Roster {
    type Output = Zombie;

    fn index(&self, id: ZombieId) -> &Zombie {
        &self.zombies[id.0]
    }
}
