//! Fighting: his sword, his shield, what hits him, and his death.

use super::World;
use super::enemy::{EnemyState, Phase, ids_spanning};
use super::event::{Cause, Event, Swing};
use super::geometry::{Facing, Rect, TILE};
use super::player::{Buttons, Countdowns, Deed, Permission, PlayerState, Stance, percent_of};
use crate::platformer::input::Input;
use crate::platformer::level::{Ability, EnemyId, Magic, Tuning};
use crate::platformer::time::Timer;

impl Swing {
    pub(crate) fn ticks(self, tuning: &Tuning) -> u16 {
        match self {
            Self::First => tuning.swing_ticks(),
            Self::Second => tuning.combo_swing_ticks(),
        }
    }

    fn damage(self, tuning: &Tuning) -> u16 {
        match self {
            Self::First => tuning.sword_damage(),
            Self::Second => tuning.combo_damage(),
        }
    }
}

// The sword.
impl World {
    /// `r06`: a second press, during the first swing or soon after it, chains the second.
    pub(super) fn swing_sword(&mut self, buttons: Buttons) {
        if !buttons.presses(Input::ATTACK) {
            return;
        }
        let permission = self.condition().permission(Deed::Attack);
        match (permission, &mut self.player.stance) {
            (Permission::Now, _) if self.player.ticks_left.combo > 0 => {
                self.start_swing(Swing::Second);
            }
            (Permission::Now, _) => self.start_swing(Swing::First),
            (Permission::Later, Stance::Swinging { chained, .. }) => *chained = true,
            _ => {}
        }
    }

    fn start_swing(&mut self, swing: Swing) {
        self.lower_shield();
        self.player.plant_feet();
        let timer = Timer::start(swing.ticks(self.level.tuning()));
        self.player.stance = Stance::Swinging {
            swing,
            timer,
            chained: false,
        };
        self.player.ticks_left.combo = 0;
        for enemy in &mut self.enemies {
            enemy.struck = false;
        }
        self.events.push(Event::Swung { swing });
    }

    /// `cu06_main`: the sword damages every enemy in its reach. It is dangerous throughout a swing,
    /// but hits each only once.
    pub(super) fn hit_enemies_with_sword(&mut self) {
        let Stance::Swinging { swing, .. } = self.player.stance else {
            return;
        };
        let (blade, around_him) = (self.blade(), self.above_and_below());
        let reaches =
            |it: Rect| it.overlaps(around_him) || blade.is_some_and(|blade| it.overlaps(blade));
        let tuning = self.level.tuning();
        let damage = self
            .player
            .empowered(Ability::Attack, swing.damage(tuning), tuning);
        let is_hit =
            |enemy: &EnemyState| enemy.is_alive() && !enemy.struck && reaches(enemy.body.bounds);
        for id in ids_spanning(&self.enemies, is_hit) {
            if is_hit(&self.enemies[id]) {
                self.enemies[id].struck = true;
                self.wound_enemy(id, damage);
            }
        }
    }

    /// What a swing would cover in front of him.
    pub(super) fn blade(&self) -> Option<Rect> {
        let (body, reach) = (self.player.body, self.level.tuning().sword_reach());
        self.terrain()
            .swept_by_weapon(body.bounds, body.facing, reach)
    }

    /// A swing also hits what he stands on, and what rests on him or lies over a hole that he is
    /// in, or an enemy could hold him for good.
    fn above_and_below(&self) -> Rect {
        let him = self.player.body.bounds;
        Rect {
            top: him.bottom - TILE - 1,
            bottom: him.bottom + 1,
            ..him
        }
    }

    /// `cu06_3_1`: an enemy with no health left is defeated.
    fn wound_enemy(&mut self, id: EnemyId, damage: u16) {
        let tuning = self.level.enemy(id).tuning();
        let enemy = &mut self.enemies[id];
        let damage = damage.min(enemy.health);
        enemy.health -= damage;
        self.events.push(Event::EnemyHurt { enemy: id, damage });
        if !enemy.is_alive() {
            self.defeat_enemy(id, Cause::Wounds);
            return;
        }
        enemy.body.shove = self.player.body.facing.times(tuning.knock_back());
        if tuning.stagger_ticks() > 0 {
            enemy.phase = Phase::Staggered(Timer::start(tuning.stagger_ticks()));
        } else if enemy.phase == Phase::Asleep {
            enemy.phase = Phase::Standing;
        }
    }

    /// `cu17_main`: it begins to die, and he gets its points.
    pub(super) fn defeat_enemy(&mut self, id: EnemyId, cause: Cause) {
        let tuning = self.level.enemy(id).tuning();
        let enemy = &mut self.enemies[id];
        enemy.health = 0;
        enemy.phase = Phase::Dying(Timer::start(tuning.dying_ticks()));
        let points = tuning.points();
        self.statistics.count_kill(points);
        self.events.push(Event::EnemyDefeated {
            enemy: id,
            cause,
            points,
        });
    }

    pub(super) fn count_combat_ticks(&mut self) {
        let left = &mut self.player.ticks_left;
        left.combo = left.combo.saturating_sub(1);
        left.invulnerability = left.invulnerability.saturating_sub(1);
        left.immunity = left.immunity.saturating_sub(1);
    }

    /// A first swing ends in the second, if he has asked for it, or else in a moment to ask.
    pub(super) fn count_swing_ticks(&mut self) {
        if let Stance::Swinging {
            swing,
            ref mut timer,
            chained,
        } = self.player.stance
            && timer.advance()
        {
            self.player.stance = Stance::Free;
            let window = self.level.tuning().combo_window_ticks();
            match swing {
                Swing::First if chained => self.start_swing(Swing::Second),
                Swing::First => self.player.ticks_left.combo = window,
                Swing::Second => {}
            }
        }
    }
}

// The shield, and what a hit does with and without it.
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
    /// `heading` is the way in which the blow or the projectile travels.
    pub(super) fn hit_player(&mut self, by: EnemyId, heading: Facing) {
        let from_the_front = heading != self.player.body.facing;
        if self.player.stance == Stance::Blocking && from_the_front {
            self.take_on_the_shield(by);
        } else if !self.player().is_invulnerable() {
            self.take_unblocked(by, heading);
        }
    }

    /// `cu07_3_1`: an attack too powerful to block still does damage, but less.
    fn take_on_the_shield(&mut self, by: EnemyId) {
        self.events.push(Event::Blocked { enemy: by });
        let attacker = self.level.enemy(by).tuning();
        if attacker.is_powerful() && !self.player().is_invulnerable() {
            let full = attacker.damage();
            let lessened = percent_of(full, self.level.tuning().blocked_damage_percent());
            self.hurt_player(by, lessened.min(full - 1).max(1));
        }
    }

    fn take_unblocked(&mut self, by: EnemyId, heading: Facing) {
        let attacker = *self.level.enemy(by).tuning();
        self.hurt_player(by, attacker.damage());
        if !self.player.is_alive() {
            return;
        }
        let tuning = self.level.tuning();
        self.player.body.shove = heading.times(tuning.knock_back());
        self.player.ticks_left.invulnerability = tuning.invulnerability_ticks();
        if let Some(Magic::Paralysis { ticks }) = attacker.magic() {
            self.paralyse(by, ticks);
        }
    }

    fn hurt_player(&mut self, by: EnemyId, damage: u16) {
        if damage > 0 {
            let lessened = self
                .player
                .empowered(Ability::Defence, damage, self.level.tuning());
            self.lose_health(lessened.max(1), |damage| Event::Hurt { by, damage });
        }
    }

    /// `report` makes the event from the health that he really loses.
    pub(super) fn lose_health(&mut self, damage: u16, report: impl Fn(u16) -> Event) {
        let damage = damage.min(self.player.health);
        self.player.health -= damage;
        self.statistics.count_damage(damage);
        self.events.push(report(damage));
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

    pub(super) fn count_paralysis_ticks(&mut self) {
        if let Stance::Paralysed(timer) = &mut self.player.stance
            && timer.advance()
        {
            self.recover_from_paralysis();
        }
    }

    fn recover_from_paralysis(&mut self) {
        self.player.stance = Stance::Free;
        self.player.ticks_left.immunity = self.level.tuning().immunity_ticks();
        self.events.push(Event::ParalysisEnded);
    }

    pub(super) fn finds_player_in(&self, area: Rect) -> bool {
        area.overlaps(self.player.body.bounds) && self.player.is_alive()
    }
}

// His death, and the restart.
impl World {
    /// All that is going on ends with an event of its own, so that a host can stop what it shows.
    pub(super) fn die(&mut self, cause: Cause) {
        self.lower_shield();
        if self.player.is_paralysed() {
            self.recover_from_paralysis();
        }
        self.end_scene();
        self.leave_all_markers();
        self.player.health = 0;
        self.player.stance = Stance::Dead(Timer::start(self.level.tuning().respawn_ticks()));
        self.player.ticks_left = Countdowns::default();
        self.at_door = false;
        self.statistics.count_death();
        self.events.push(Event::Died { cause });
        self.end_power();
        self.return_orbs();
        self.heal_enemies();
    }

    /// `pr_5`: when he dies, the living get their health back.
    fn heal_enemies(&mut self) {
        for (enemy, post) in self.enemies.iter_mut().zip(self.level.enemies()) {
            if enemy.is_alive() {
                enemy.health = post.tuning().health();
            }
        }
    }

    pub(super) fn count_respawn_ticks(&mut self) {
        if let Stance::Dead(timer) = &mut self.player.stance
            && timer.advance()
        {
            self.respawn();
        }
    }

    fn respawn(&mut self) {
        let start = self.level.map().start();
        let at = self
            .checkpoint()
            .map_or(start, |checkpoint| checkpoint.position());
        self.stop_all_projectiles_but(0);
        // No post is on a start or a checkpoint, so he never appears inside an enemy.
        self.send_enemies_to_their_posts();
        self.make_restart_safe(at);
        self.player = PlayerState {
            stored_power: self.player.stored_power,
            ..PlayerState::appearing_at(at, self.level.tuning(), self.terrain())
        };
        self.events.push(Event::Respawned { at });
    }

    fn send_enemies_to_their_posts(&mut self) {
        let terrain = self.changed_tiles.on(&self.level);
        for (enemy, post) in self.enemies.iter_mut().zip(self.level.enemies()) {
            if enemy.is_alive() {
                *enemy = EnemyState {
                    health: enemy.health,
                    ..EnemyState::at(post, terrain)
                };
            }
        }
    }
}
