//! What the player meets in a level: hazards, keys, checkpoints, the door, markers, scenes and orbs.

use std::mem;

use super::World;
use super::event::Event;
use super::geometry::Rect;
use super::player::{Buttons, Deed};
use crate::platformer::input::Input;
use crate::platformer::level::{
    Goal, HiddenKey, Item, ItemId, ItemKind, Level, Power, SceneId, Tile,
};
use crate::platformer::time::Timer;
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
    pub(super) fn at_the_start_of(level: &Level) -> Box<[Self]> {
        let mut items = vec![Self::Lying; level.items().len()];
        for hidden in level.hidden_keys() {
            items[hidden.key.index()] = Self::Hidden;
        }
        items.into()
    }
}

/// Whether the last tick left the player in a marker, or the host has removed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum MarkerState {
    Outside,
    Inside,
    Removed,
}

// What he meets by touch.
impl World {
    pub(super) fn meet_what_he_touches(&mut self) {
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
            for place in contact.places_of(Tile::Key) {
                self.take_key(place);
            }
            for place in contact.places_of(Tile::Checkpoint) {
                self.reach_checkpoint(place);
            }
        }
        self.cross_markers(|zone| bounds.overlaps(zone));
        self.try_the_door(contact.has(Tile::Door));
        self.enter_scene_zone(bounds);
    }

    fn item_lying_at(&self, position: Position) -> Option<Item> {
        self.level
            .item_at(position)
            .filter(|item| self.is_lying(item.id()))
    }

    pub(super) fn is_lying(&self, item: ItemId) -> bool {
        self.items[item.index()] == Presence::Lying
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

    /// `cu16_1_1`: an enemy may fall while he is dead. He then earns the key when he is back.
    pub(super) fn reward_victories(&mut self) {
        if self.player.is_alive() {
            self.reveal_keys(Self::has_won);
        }
    }

    pub(crate) fn has_won(&self, goal: Goal) -> bool {
        match goal {
            Goal::Defeat(enemy) => !self.enemies[enemy].is_alive(),
            Goal::DefeatAll => usize::from(self.statistics.kills()) == self.enemies.len(),
            Goal::Reach(_) => false,
        }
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

    /// `pr_6`: a checkpoint heals him when he reaches it.
    ///
    /// Between two checkpoints he keeps the one he has, or they would take turns every tick.
    fn reach_checkpoint(&mut self, place: Position) {
        let still_touched = |item: Item| self.player.body.bounds.overlaps(item.position().into());
        if !self.checkpoint().is_some_and(still_touched)
            && let Some(checkpoint) = self.item_lying_at(place).map(|item| item.id())
        {
            self.checkpoint = Some(checkpoint);
            self.player.health = self.level.tuning().health();
            self.events.push(Event::CheckpointReached { checkpoint });
        }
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

    /// Reports each marker that he has entered or left.
    fn cross_markers(&mut self, is_in: impl Fn(Rect) -> bool) {
        for (state, placed) in self.markers.iter_mut().zip(self.level.markers()) {
            let (marker, is_inside) = (placed.id(), is_in(placed.zone().into()));
            if *state == MarkerState::Outside && is_inside {
                *state = MarkerState::Inside;
                self.events.push(Event::MarkerEntered { marker });
            } else if *state == MarkerState::Inside && !is_inside {
                *state = MarkerState::Outside;
                self.events.push(Event::MarkerLeft { marker });
            }
        }
    }

    pub(super) fn leave_all_markers(&mut self) {
        self.cross_markers(|_| false);
    }
}

// Scenes.
impl World {
    fn enter_scene_zone(&mut self, bounds: Rect) {
        let entered = SceneId::all().zip(self.level.scenes()).find(|(id, scene)| {
            scene
                .zone()
                .is_some_and(|zone| bounds.overlaps(zone.into()))
                && !self.scenes_seen[id.index()]
        });
        if let Some((scene, _)) = entered {
            self.open_scene(scene);
        }
    }

    pub(super) fn open_scene(&mut self, scene: SceneId) {
        let ticks = self.level.scenes()[scene.index()].ticks();
        self.scene = Some((scene, Timer::start(ticks)));
        self.scenes_seen[scene.index()] = true;
        self.events.push(Event::SceneStarted { scene });
    }

    /// `cu16_1_2`: nothing moves during a scene, so no challenge is met and no key is taken.
    pub(super) fn watch_scene(&mut self, buttons: Buttons) {
        if let Some((_, timer)) = &mut self.scene
            && (timer.advance() || buttons.presses(Input::CONFIRM))
        {
            self.end_scene();
        }
    }

    pub(super) fn end_scene(&mut self) {
        if let Some((scene, _)) = self.scene.take() {
            self.events.push(Event::SceneEnded { scene });
        }
    }
}

// Orbs and their powers.
impl World {
    /// `cu14_main`: a press stores the orb's power, in place of any older one (`r07`). Without the
    /// press the orb does nothing (`cu14_2_1`).
    pub(super) fn pick_up_orb(&mut self, buttons: Buttons) {
        if buttons.presses(Input::PICK_UP)
            && self.may(Deed::PickUp)
            && let Some((orb, power)) = self.orb_and_power_in_reach()
        {
            self.items[orb.index()] = Presence::Taken;
            self.orbs_away = true;
            let replaced = self.player.stored_power.replace(power);
            self.events.push(Event::OrbPickedUp {
                orb,
                power,
                replaced,
            });
        }
    }

    pub(super) fn orb_and_power_in_reach(&self) -> Option<(ItemId, Power)> {
        self.player
            .body
            .bounds
            .corners()
            .into_iter()
            .filter_map(|position| self.item_lying_at(position))
            .find_map(|item| match item.kind() {
                ItemKind::Orb(power) => Some((item.id(), power)),
                _ => None,
            })
    }

    /// `cu15_main`: the stored power takes effect. With none, nothing happens (`cu15_2_1`).
    pub(super) fn activate_power(&mut self, buttons: Buttons) {
        if buttons.presses(Input::ACTIVATE)
            && self.may(Deed::Activate)
            && let Some(power) = self.player.stored_power.take()
        {
            self.end_power();
            self.player.active_power = Some((power, Timer::start(power.ticks())));
            self.events.push(Event::PowerActivated { power });
        }
    }

    pub(super) fn count_power_ticks(&mut self) {
        if let Some((_, timer)) = &mut self.player.active_power
            && timer.advance()
        {
            self.end_power();
        }
    }

    pub(super) fn end_power(&mut self) {
        if let Some((power, _)) = self.player.active_power.take() {
            self.events.push(Event::PowerEnded { power });
        }
    }

    /// `pr_11`: the orbs that he has taken come back as soon as he has no power.
    pub(super) fn return_orbs(&mut self) {
        let has_power = self.player.stored_power.is_some() || self.player.active_power.is_some();
        if !self.orbs_away || has_power {
            return;
        }
        self.orbs_away = false;
        for (presence, item) in self.items.iter_mut().zip(self.level.items()) {
            if let (Presence::Taken, ItemKind::Orb(_)) = (*presence, item.kind()) {
                *presence = Presence::Lying;
                self.events.push(Event::OrbReturned { orb: item.id() });
            }
        }
    }
}
