//! An enemy's attack: a blow, a shot, or throwing the player off its head.

use super::aim::Shot;
use super::enemy::Phase;
use super::geometry::Rect;
use super::shield::Hit;
use super::{Event, Facing, ProjectileKind, Timer, World};
use crate::platformer::level::EnemyId;

impl World {
    /// What a giant's blow covers in front of it, while it winds up and while it recovers.
    pub fn blow(&self, enemy: EnemyId) -> Option<Rect> {
        let post = self.level.enemies().get(enemy.index())?;
        let it = &self.enemies[enemy.index()];
        match (ProjectileKind::fired_by(post.kind()), it.phase) {
            (None, Phase::WindingUp(_) | Phase::Recovering(_)) => self.terrain().swept_by_weapon(
                it.body.bounds,
                it.body.facing,
                post.tuning().reach(),
            ),
            _ => None,
        }
    }

    /// Whether he is within its reach, and at its height or where it can aim.
    pub(super) fn can_attack(&self, id: EnemyId) -> bool {
        let (body, him) = (self.enemies[id.index()].body, self.player.body.bounds);
        let reach = self.level.enemies()[id.index()].tuning().reach().into();
        if self.aims(id) {
            body.bounds.grown(reach).overlaps(him) && self.aimed_shot(id).is_some()
        } else {
            body.bounds.gap_to(him) < reach && body.bounds.is_level_with(him)
        }
    }

    /// `pr_3`: archers and warlocks aim.
    pub(super) fn aims(&self, id: EnemyId) -> bool {
        ProjectileKind::fired_by(self.level.enemies()[id.index()].kind()).is_some()
    }

    fn aimed_shot(&self, id: EnemyId) -> Option<Shot> {
        let (body, him) = (self.enemies[id.index()].body, self.player.body.bounds);
        let range = self.level.enemies()[id.index()].tuning().projectile_range();
        Shot::aimed(body, him, range, self.terrain())
    }

    /// `pr_2`: no head is a safe place.
    pub(super) fn would_throw_him_off(&self, id: EnemyId) -> bool {
        self.player.body.grounded
            && self.finds_player_in(self.enemies[id.index()].body.bounds.shifted(0, -1))
    }

    /// `pr_2`: it keeps its attack for when he comes down on it, or hopping would make a head safe.
    pub(super) fn waits_for_him_to_land(&self, id: EnemyId) -> bool {
        let (it, his) = (self.enemies[id.index()].body.bounds, self.player.body);
        let drop = it.top - his.bounds.bottom;
        let terrain = self.terrain();
        !his.grounded
            && drop >= 0
            && self.finds_player_in(it.shifted(0, -drop - 1))
            && terrain.can_fall(his.bounds, drop)
    }

    pub(super) fn wind_up(&mut self, id: EnemyId) -> Phase {
        let ticks = self.level.enemies()[id.index()].tuning().wind_up_ticks();
        self.events.push(Event::EnemyWoundUp { enemy: id });
        Phase::WindingUp(Timer::start(ticks))
    }

    /// It attacks the way it faced when it wound up, so he can dodge.
    pub(super) fn unleash(&mut self, id: EnemyId) -> Phase {
        let post = &self.level.enemies()[id.index()];
        let recovery = Timer::start(post.tuning().recovery_ticks());
        let attacked = Event::EnemyAttacked { enemy: id };
        if self.would_throw_him_off(id) {
            self.events.push(attacked);
            self.throw_him_off(id);
        } else if let Some(kind) = ProjectileKind::fired_by(post.kind()) {
            let Some(shot) = self.line_of_fire(id) else {
                self.events.push(Event::EnemyHeldFire { enemy: id });
                return Phase::Standing;
            };
            self.events.push(attacked);
            self.fire(id, kind, shot);
        } else {
            self.events.push(attacked);
            self.deal_blow(id);
        }
        Phase::Recovering(recovery)
    }

    /// `pr_1`: it does not shoot if he has taken cover.
    fn line_of_fire(&self, id: EnemyId) -> Option<Shot> {
        let (body, him) = (self.enemies[id.index()].body, self.player.body.bounds);
        if !self.is_in_view_of(body.bounds) {
            None
        } else if self.aims(id) && body.bounds.side_of(him) == body.facing {
            self.aimed_shot(id)
        } else {
            Some(Shot::level(body))
        }
    }

    fn deal_blow(&mut self, id: EnemyId) {
        if self.blow(id).is_some_and(|blow| self.finds_player_in(blow)) {
            let heading = self.enemies[id.index()].body.facing;
            self.hit_player(Hit { by: id, heading });
        }
    }

    /// `pr_2`: it comes from beneath, so the shield is no help. He goes over the nearer edge,
    /// unless a wall is there.
    fn throw_him_off(&mut self, id: EnemyId) {
        let it = self.enemies[id.index()].body.bounds;
        let him = self.player.body.bounds;
        let clearing = |side: Facing| it.edge(side) - him.edge(side.opposite());
        let mut heading = it.side_of(him);
        if !self.terrain().is_clear(him, clearing(heading), 0) {
            heading = heading.opposite();
        }
        self.lower_shield();
        self.hit_player(Hit { by: id, heading });
        if self.player.is_alive() {
            let tuning = self.level.tuning();
            self.player.body.shove = clearing(heading);
            self.player.run = heading.times(tuning.run_speed());
            self.player
                .leave_the_ground(-i32::from(tuning.jump_speed() / 2));
        }
    }

    pub(super) fn finds_player_in(&self, area: Rect) -> bool {
        area.overlaps(self.player.body.bounds) && self.player.is_alive()
    }
}
