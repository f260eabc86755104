//! The shield, and what an enemy's hit does with and without it.

use super::buttons::Buttons;
use super::geometry::Facing;
use super::player::Stance;
use super::power::percent_of;
use super::{Cause, Deed, Event, Timer, World};
use crate::platformer::input::Input;
use crate::platformer::level::{Ability, EnemyId, EnemyTuning, Magic};

/// A blow or a projectile that has reached the player.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub(super) by: EnemyId,
    /// The way in which it travels.
    pub(super) heading: Facing,
}

impl World {
    pub(super) fn block(&mut self, buttons: Buttons) {
        if !buttons.holds(Input::BLOCK) || !self.may(Deed::Block) {
            self.lower_shield();
        } else if self.player.stance != Stance::Blocking {
            self.raise_shield(buttons);
        }
    }

    /// `pr_8`: he raises it toward the direction held.
    fn raise_shield(&mut self, buttons: Buttons) {
        if let Some(way) = buttons.direction() {
            self.player.body.facing = way;
        }
        self.player.stance = Stance::Blocking;
        self.events.push(Event::ShieldRaised);
    }

    pub(super) fn lower_shield(&mut self) {
        if self.player.stance == Stance::Blocking {
            self.player.stance = Stance::Free;
            self.events.push(Event::ShieldLowered);
        }
    }

    /// The shield meets an attack from the front (`cu07_main`), and none from behind (`cu07_3_2`).
    pub(super) fn hit_player(&mut self, hit: Hit) {
        let attacker = *self.level.enemies()[hit.by.index()].tuning();
        let from_the_front = hit.heading != self.player.body.facing;
        if self.player.stance == Stance::Blocking && from_the_front {
            self.take_on_the_shield(hit, &attacker);
        } else if self.is_vulnerable() {
            self.take_unblocked(hit, &attacker);
        }
    }

    fn is_vulnerable(&self) -> bool {
        self.player.ticks_left.invulnerability == 0
    }

    /// `cu07_3_1`: an attack too powerful to block still does damage, but less.
    fn take_on_the_shield(&mut self, hit: Hit, attacker: &EnemyTuning) {
        self.events.push(Event::Blocked { enemy: hit.by });
        if attacker.is_powerful() && self.is_vulnerable() {
            let full = attacker.damage();
            let lessened = percent_of(full, self.level.tuning().blocked_damage_percent());
            self.hurt_player(hit.by, lessened.min(full - 1).max(1));
        }
    }

    fn take_unblocked(&mut self, hit: Hit, attacker: &EnemyTuning) {
        self.hurt_player(hit.by, attacker.damage());
        if !self.player.is_alive() {
            return;
        }
        let tuning = self.level.tuning();
        self.player.body.shove = hit.heading.times(tuning.knock_back());
        self.player.ticks_left.invulnerability = tuning.invulnerability_ticks();
        if let Some(Magic::Paralysis { ticks }) = attacker.magic() {
            self.paralyse(hit.by, ticks);
        }
    }

    fn hurt_player(&mut self, by: EnemyId, damage: u16) {
        if damage == 0 {
            return;
        }
        let damage = self
            .empowered(Ability::Defence, damage)
            .max(1)
            .min(self.player.health);
        self.player.health -= damage;
        self.statistics.count_damage(damage);
        self.events.push(Event::Hurt { by, damage });
        if !self.player.is_alive() {
            self.die(Cause::Wounds);
        }
    }

    /// A paralysis is never prolonged, and an immunity follows it, so he is never locked for good.
    fn paralyse(&mut self, by: EnemyId, ticks: u16) {
        if self.player.is_paralysed() || self.player.ticks_left.immunity > 0 {
            return;
        }
        self.lower_shield();
        self.player.stance = Stance::Paralysed(Timer::start(ticks));
        self.player.ticks_left.combo = 0;
        self.events.push(Event::Paralysed { by });
    }
}
