//! What an approved action does, in the order in which the history records it.

use chrono::{DateTime, Utc};

use super::Game;
use super::check::Approved;
use crate::zombie::abilities::Abilities;
use crate::zombie::horde::Horde;
use crate::zombie::inventory::Slot;
use crate::zombie::roster::{SurvivorId, ZombieId};
use crate::zombie::{Equipment, Event, Name, Phase, Survivor, Zombie};

impl Game {
    pub(in crate::zombie) fn carry_out(&mut self, action: Approved) {
        self.history.set_mark();
        self.act(action);
        self.follow_the_best_survivor();
        self.end_if_a_side_is_gone();
    }

    fn act(&mut self, action: Approved) {
        match action {
            Approved::AddSurvivor(name, abilities) => self.enlist_survivor(name, abilities),
            Approved::AddZombie(name) => self.enlist_zombie(name),
            Approved::AddHorde(horde) => self.enlist_horde(&horde),
            Approved::Start(at) => self.begin(at),
            Approved::PickUp(survivor, piece) => self.give_piece(survivor, piece),
            Approved::Discard(survivor, slot) => self.drop_piece(survivor, slot),
            Approved::Exchange(survivor, slot, piece) => {
                self.drop_piece(survivor, slot);
                self.give_piece(survivor, piece);
            }
            Approved::Swap(survivor, hand, reserve) => self.swap_pieces(survivor, hand, reserve),
            Approved::Attack(survivor, zombie, piece) => {
                self.resolve_attack(survivor, zombie, piece);
            }
            Approved::Bite(zombie, survivor) => self.resolve_bite(zombie, survivor),
            Approved::NewTurn => self.begin_turn(),
        }
    }

    fn enlist_survivor(&mut self, name: Name, abilities: Option<Abilities>) {
        let survivor = Survivor::new(name, abilities);
        self.census.add_survivor(survivor.level());
        self.roster.add_survivor(survivor);
    }

    fn enlist_zombie(&mut self, name: Name) {
        self.census.add_zombie();
        self.roster.add_zombie(Zombie::new(name));
    }

    fn enlist_horde(&mut self, horde: &Horde) {
        self.roster.reserve_names(horde.count);
        for name in horde.names() {
            self.enlist_zombie(name);
        }
    }

    /// The first entry is the time of the start (`z4_2`).
    fn begin(&mut self, at: DateTime<Utc>) {
        self.phase = Phase::Playing;
        self.history.record(Event::Started { at });
    }

    /// The history records each piece acquired (`z4_3`).
    fn give_piece(&mut self, id: SurvivorId, equipment: Equipment) {
        let survivor = self.roster.survivor_mut(id);
        survivor.inventory.add(equipment.clone());
        self.history.record(Event::EquipmentAcquired {
            survivor: survivor.name().clone(),
            equipment,
        });
    }

    fn drop_piece(&mut self, id: SurvivorId, slot: Slot) {
        let survivor = self.roster.survivor_mut(id);
        let equipment = survivor.inventory.remove(slot);
        self.history.record(Event::EquipmentDiscarded {
            survivor: survivor.name().clone(),
            equipment,
        });
    }

    fn swap_pieces(&mut self, id: SurvivorId, hand: Slot, reserve: Slot) {
        let survivor = self.roster.survivor_mut(id);
        let (stowed, drawn) = survivor.inventory.swap(hand, reserve);
        self.history.record(Event::EquipmentSwapped {
            survivor: survivor.name().clone(),
            stowed,
            drawn,
        });
    }

    fn resolve_attack(&mut self, attacker: SurvivorId, target: ZombieId, piece: Equipment) {
        if piece.wounds_dealt() == 0 {
            return;
        }
        self.wound_zombie(target, attacker, piece);
        if !self.roster.zombie(target).is_alive() {
            self.bury_zombie(target);
            self.reward_kill(attacker);
            self.unlock_skill(attacker);
        }
    }

    fn wound_zombie(&mut self, id: ZombieId, attacker: SurvivorId, equipment: Equipment) {
        let survivor = self.roster.survivor(attacker).name().clone();
        let zombie = self.roster.zombie_mut(id);
        zombie.take_wounds(equipment.wounds_dealt());
        self.history.record(Event::ZombieWounded {
            zombie: zombie.name().clone(),
            survivor,
            equipment,
            total_wounds: zombie.wounds(),
        });
    }

    fn bury_zombie(&mut self, id: ZombieId) {
        let zombie = self.roster.zombie(id).name().clone();
        self.roster.bury_zombie(id);
        self.census.remove_zombie();
        self.history.record(Event::ZombieDied { zombie });
    }

    /// A kill brings experience (`z3_1`), and the history records a level-up (`z4_6`).
    fn reward_kill(&mut self, id: SurvivorId) {
        let survivor = self.roster.survivor_mut(id);
        let former_level = survivor.level();
        survivor.count_kill();
        let level = survivor.level();
        if level != former_level {
            self.census.remove_survivor(former_level);
            self.census.add_survivor(level);
            self.history.record(Event::SurvivorLevelledUp {
                survivor: survivor.name().clone(),
                level,
            });
        }
    }

    /// A survivor who dies of a bite becomes a zombie (`z1_9`).
    fn resolve_bite(&mut self, biter: ZombieId, target: SurvivorId) {
        self.wound_survivor(target, biter);
        if self.roster.survivor(target).is_alive() {
            self.drop_what_no_longer_fits(target);
        } else {
            self.bury_survivor(target);
            self.raise_as_zombie(target);
        }
    }

    /// A bite gives one wound (`z1_8`), which the history records (`z4_4`).
    fn wound_survivor(&mut self, id: SurvivorId, biter: ZombieId) {
        let zombie = self.roster.zombie(biter).name().clone();
        let survivor = self.roster.survivor_mut(id);
        survivor.take_wound();
        self.history.record(Event::SurvivorWounded {
            survivor: survivor.name().clone(),
            zombie,
            total_wounds: survivor.wounds(),
        });
    }

    /// A survivor who carries too much loses one piece (`z2_7`).
    fn drop_what_no_longer_fits(&mut self, id: SurvivorId) {
        let survivor = self.roster.survivor(id);
        if let Some(slot) = survivor.inventory.excess(survivor.capacity()) {
            self.drop_piece(id, slot);
        }
    }

    /// The history records a survivor's death (`z4_5`).
    fn bury_survivor(&mut self, id: SurvivorId) {
        self.roster.bury_survivor(id);
        let survivor = self.roster.survivor_mut(id);
        survivor.inventory.clear();
        self.census.remove_survivor(survivor.level());
        self.history.record(Event::SurvivorDied {
            survivor: survivor.name().clone(),
        });
    }

    fn raise_as_zombie(&mut self, id: SurvivorId) {
        let survivor = self.roster.survivor(id).name().clone();
        self.enlist_zombie(survivor.clone());
        self.history.record(Event::SurvivorTurned { survivor });
    }

    /// The game has its best living survivor's level (`z3_12`), and records a change (`z4_7`).
    fn follow_the_best_survivor(&mut self) {
        let from = self.level;
        let to = self.census.best_level().unwrap_or_default();
        if to != from {
            self.level = to;
            self.history.record(Event::GameLevelChanged { from, to });
        }
    }

    /// The game ends when a side has nobody left (`z1_5`), and records it (`z4_8`).
    fn end_if_a_side_is_gone(&mut self) {
        // During the setup an empty side is only one that nobody has joined yet.
        if self.phase == Phase::Playing
            && let Some(outcome) = self.census.outcome()
        {
            self.phase = Phase::Over(outcome);
            self.history.record(Event::Ended { outcome });
        }
    }
}
