//! Storing a power, activating it, and what it changes.

use super::buttons::Buttons;
use super::item::Presence;
use super::{Deed, Event, Timer, World};
use crate::platformer::input::Input;
use crate::platformer::level::{Ability, ItemId, ItemKind, Power};

impl World {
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

    /// The orb that the player touches, and that `PICK_UP` would take: the moment for a prompt.
    pub fn orb_in_reach(&self) -> Option<ItemId> {
        self.orb_and_power_in_reach().map(|(orb, _)| orb)
    }

    fn orb_and_power_in_reach(&self) -> Option<(ItemId, Power)> {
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

    pub(super) fn count_power_ticks(&mut self) {
        if let Some((power, timer)) = self.player.active_power {
            match timer.advanced() {
                Some(timer) => self.player.active_power = Some((power, timer)),
                None => self.end_power(),
            }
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

    pub(super) fn end_power(&mut self) {
        if let Some((power, _)) = self.player.active_power.take() {
            self.events.push(Event::PowerEnded { power });
        }
    }

    /// `pc_2`: a number that an ability governs, as the active power leaves it.
    pub(super) fn empowered(&self, ability: Ability, usual: u16) -> u16 {
        let tuning = self.level.tuning();
        if self
            .player
            .active_power
            .is_none_or(|(power, _)| power.ability() != ability)
        {
            return usual;
        }
        let percent = match ability {
            Ability::Speed => tuning.speed_power_percent(),
            Ability::Jump => tuning.jump_power_percent(),
            Ability::Attack => tuning.attack_power_percent(),
            Ability::Defence => tuning.defence_power_percent(),
        };
        percent_of(usual, percent)
    }
}

/// Rounded down, and no more than a setting can hold.
pub(super) fn percent_of(value: u16, percent: u16) -> u16 {
    u16::try_from(u32::from(value) * u32::from(percent) / 100).unwrap_or(u16::MAX)
}
