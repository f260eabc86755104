//! What the player meets by touch: hazards, keys and their challenges, checkpoints and the door.

use std::mem;

use super::{Event, Rect, World};
use crate::platformer::level::{Goal, HiddenKey, Item, ItemId, Level, Marker, Tile};
use crate::position::Position;

/// Whether an item is there to be touched. A checkpoint always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Presence {
    Hidden,
    Lying,
    Taken,
}

impl Presence {
    pub(super) fn at_the_start_of(level: &Level) -> Vec<Self> {
        let mut items = vec![Self::Lying; level.items().len()];
        for hidden in level.hidden_keys() {
            items[hidden.key.index()] = Self::Hidden;
        }
        items
    }
}

/// Where the player was, as to a marker, when a tick last looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum MarkerState {
    Outside,
    Inside,
    Removed,
}

impl World {
    /// The markers that the host has not removed, in the order of their ids.
    pub fn markers(&self) -> impl Iterator<Item = &Marker> {
        let remains = |marker: &&Marker| self.markers[marker.id().index()] != MarkerState::Removed;
        self.level.markers().iter().filter(remains)
    }

    /// Reports each marker that he has entered or left.
    fn cross_markers(&mut self, is_in: impl Fn(Rect) -> bool) {
        for (state, zone) in self.markers.iter_mut().zip(self.level.markers()) {
            let marker = zone.id();
            let (next, event) = match (*state, is_in(zone.zone().into())) {
                (MarkerState::Outside, true) => {
                    (MarkerState::Inside, Event::MarkerEntered { marker })
                }
                (MarkerState::Inside, false) => {
                    (MarkerState::Outside, Event::MarkerLeft { marker })
                }
                _ => continue,
            };
            *state = next;
            self.events.push(event);
        }
    }

    pub(super) fn leave_all_markers(&mut self) {
        self.cross_markers(|_| false);
    }

    /// The items to be seen: keys and orbs that are neither hidden nor taken, and checkpoints.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.level
            .items()
            .iter()
            .copied()
            .filter(|item| self.is_lying(item.id()))
    }

    /// The checkpoint at which the player would restart, if he has touched one.
    pub fn checkpoint(&self) -> Option<Item> {
        self.checkpoint.map(|id| self.level.items()[id.index()])
    }

    /// Whether the player has all the keys that the door needs (`r15`). Without them he cannot
    /// leave (`cu16_2_1`), even if he has earned one and left it lying (`cu16_3_1`).
    pub fn is_door_open(&self) -> bool {
        self.statistics.keys() >= self.level.keys_needed()
    }

    pub(super) fn item_lying_at(&self, position: Position) -> Option<Item> {
        self.level
            .item_at(position)
            .filter(|item| self.is_lying(item.id()))
    }

    fn is_lying(&self, item: ItemId) -> bool {
        self.items[item.index()] == Presence::Lying
    }

    /// Meets all that is where he now is.
    pub(super) fn touch(&mut self) {
        let bounds = self.player.body.bounds;
        let contact = self.terrain().contact(bounds);
        if let Some(hazard) = contact.hazard() {
            self.die(hazard);
            return;
        }
        self.reveal_keys(
            |_, goal| matches!(goal, Goal::Reach(zone) if bounds.overlaps(zone.into())),
        );
        // Most ticks have nothing to look for.
        if !contact.is_only_air() {
            contact
                .places_of(Tile::Key)
                .for_each(|place| self.take_key(place));
            contact
                .places_of(Tile::Checkpoint)
                .for_each(|place| self.reach_checkpoint(place));
        }
        self.cross_markers(|zone| bounds.overlaps(zone));
        self.try_the_door(contact.has(Tile::Door));
        self.enter_scene_zone(bounds);
    }

    fn take_key(&mut self, place: Position) {
        let Some(key) = self.item_lying_at(place).map(|item| item.id()) else {
            return;
        };
        self.items[key.index()] = Presence::Taken;
        self.statistics.count_key();
        self.events.push(Event::KeyTaken { key });
        if self.statistics.keys() == self.level.keys_needed() {
            self.events.push(Event::DoorOpened);
        }
    }

    /// Between two checkpoints he keeps the one he has, or they would take turns every tick.
    fn reach_checkpoint(&mut self, place: Position) {
        let still_touched = |item: Item| self.player.body.bounds.overlaps(item.position().into());
        if !self.checkpoint().is_some_and(still_touched)
            && let Some(checkpoint) = self.item_lying_at(place).map(|item| item.id())
        {
            self.checkpoint = Some(checkpoint);
            self.events.push(Event::CheckpointReached { checkpoint });
            self.heal_at_checkpoint();
        }
    }

    /// `pr_6`: a checkpoint heals him when he reaches it.
    fn heal_at_checkpoint(&mut self) {
        self.player.health = self.level.tuning().health();
    }

    pub(super) fn try_the_door(&mut self, at_door: bool) {
        let was_at_door = mem::replace(&mut self.at_door, at_door);
        if at_door && !was_at_door && !self.is_door_open() {
            let keys_missing = self.level.keys_needed() - self.statistics.keys();
            self.events.push(Event::DoorFoundLocked { keys_missing });
        }
    }

    pub(crate) fn is_in_open_door(&self) -> bool {
        self.at_door && self.is_door_open()
    }

    /// `cu04_2_7`: the open door completes the level. It is the last step of a tick, so that death
    /// beats it.
    pub(super) fn leave_by_the_door(&mut self) {
        if self.is_in_open_door() {
            self.complete = true;
            self.events.push(Event::Completed);
        }
    }

    /// `cu16_1_1`: an enemy may fall while he is dead. He then earns the key when he is back.
    pub(super) fn reward_victories(&mut self) {
        if self.player.is_alive() {
            self.reveal_keys(Self::has_won);
        }
    }

    pub(crate) fn has_won(&self, goal: Goal) -> bool {
        match goal {
            Goal::Defeat(enemy) => !self.enemies[enemy.index()].is_alive(),
            Goal::DefeatAll => usize::from(self.statistics.kills()) == self.enemies.len(),
            Goal::Reach(_) => false,
        }
    }

    /// `cu16_main`: meeting a challenge earns its key.
    fn reveal_keys(&mut self, is_met: impl Fn(&Self, Goal) -> bool) {
        for &HiddenKey { key, goal } in self.level.hidden_keys() {
            if self.items[key.index()] == Presence::Hidden && is_met(self, goal) {
                self.items[key.index()] = Presence::Lying;
                self.events.push(Event::KeyRevealed { key });
            }
        }
    }
}
