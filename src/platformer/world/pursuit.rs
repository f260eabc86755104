//! What an enemy does in a tick: wake, chase, wind up, attack, fall.

use std::iter;

use super::body::{Body, Obstacles};
use super::enemy::Phase;
use super::geometry::{Rect, strides};
use super::shield::Hit;
use super::terrain::Terrain;
use super::{Event, ProjectileKind, Timer, World};
use crate::platformer::level::EnemyId;

/// The terrain and the player. Enemies pass through each other.
struct InEnemysWay<'a>(Terrain<'a>, Rect);

impl Obstacles for InEnemysWay<'_> {
    fn terrain(&self) -> Terrain<'_> {
        self.0
    }

    fn bodies(&self) -> impl Iterator<Item = Rect> {
        iter::once(self.1)
    }
}

impl World {
    pub(super) fn run_enemies(&mut self) {
        let near = self
            .player
            .body
            .bounds
            .grown(self.level.tuning().waking_distance().into());
        for id in self.enemy_ids() {
            let enemy = &self.enemies[id.index()];
            let is_near = || enemy.body.bounds.overlaps(near);
            if enemy.phase == Phase::Gone || enemy.phase == Phase::Asleep && !is_near() {
                continue;
            }
            let sees_him = is_near() && self.player.is_alive();
            self.enemies[id.index()].phase = self.next_phase(id, sees_him);
            self.carry_enemy(id);
        }
    }

    /// What it has begun, it finishes, even if he is no longer near.
    fn next_phase(&mut self, id: EnemyId, sees_him: bool) -> Phase {
        let enemy = &self.enemies[id.index()];
        match enemy.phase {
            Phase::WindingUp(timer) => timer
                .advanced()
                .map_or_else(|| self.unleash(id), Phase::WindingUp),
            Phase::Recovering(timer) => timer.advanced().map_or(Phase::Standing, Phase::Recovering),
            Phase::Staggered(timer) => timer.advanced().map_or(Phase::Standing, Phase::Staggered),
            Phase::Dying(timer) => timer
                .advanced()
                .map_or_else(|| self.vanish(id), Phase::Dying),
            Phase::Gone => Phase::Gone,
            _ if enemy.body.is_carried() => Phase::Standing,
            _ if sees_him => self.pursue(id),
            _ => Phase::Asleep,
        }
    }

    /// `pc_5`: it backs away if he is too close and it can, attacks if he is in reach, and else
    /// follows him.
    fn pursue(&mut self, id: EnemyId) -> Phase {
        let tuning = self.level.enemies()[id.index()].tuning();
        let him = self.player.body.bounds;
        let obstacles = InEnemysWay(Terrain(self.level.map()), him);
        let body = &mut self.enemies[id.index()].body;
        body.facing = body.bounds.side_of(him);

        let gap = body.bounds.gap_to(him);
        let speed = i32::from(tuning.speed());
        let advance = (gap - i32::from(tuning.keep_away())).min(speed).max(-speed);
        if advance < 0 && walk(body, advance, &obstacles) {
            Phase::Walking
        } else if gap < tuning.reach().into() && body.bounds.is_level_with(him) {
            self.events.push(Event::EnemyWoundUp { enemy: id });
            Phase::WindingUp(Timer::start(tuning.wind_up_ticks()))
        } else if advance > 0 && walk(body, advance, &obstacles) {
            Phase::Walking
        } else {
            Phase::Standing
        }
    }

    /// It attacks the way it faced when it wound up, so he can dodge.
    fn unleash(&mut self, id: EnemyId) -> Phase {
        let post = &self.level.enemies()[id.index()];
        let recovery = Timer::start(post.tuning().recovery_ticks());
        self.events.push(Event::EnemyAttacked { enemy: id });
        match ProjectileKind::fired_by(post.kind()) {
            Some(kind) => self.fire(id, kind),
            None => self.deal_blow(id),
        }
        Phase::Recovering(recovery)
    }

    fn deal_blow(&mut self, id: EnemyId) {
        let body = self.enemies[id.index()].body;
        let reach = self.level.enemies()[id.index()].tuning().reach();
        let blow = Terrain(self.level.map()).swept_by_weapon(body.bounds, body.facing, reach);
        if blow.is_some_and(|blow| self.finds_player_in(blow)) {
            self.hit_player(Hit {
                by: id,
                heading: body.facing,
            });
        }
    }

    pub(super) fn finds_player_in(&self, area: Rect) -> bool {
        area.overlaps(self.player.body.bounds) && self.player.is_alive()
    }

    fn vanish(&mut self, id: EnemyId) -> Phase {
        self.events.push(Event::EnemyVanished { enemy: id });
        Phase::Gone
    }

    /// Gravity and knock back, which alone can take an enemy over a ledge or onto spikes.
    fn carry_enemy(&mut self, id: EnemyId) {
        let enemy = &mut self.enemies[id.index()];
        if !enemy.is_alive() || !enemy.body.is_carried() {
            return;
        }
        let (terrain, tuning) = (Terrain(self.level.map()), self.level.tuning());
        let obstacles = InEnemysWay(terrain, self.player.body.bounds);
        let body = &mut enemy.body;
        for (dx, dy) in strides(body.take_shove(tuning), body.fall) {
            body.step_across(dx, &obstacles);
            body.step_down(dy, &obstacles);
            if let Some(hazard) = terrain.contact(body.bounds).hazard() {
                self.defeat_enemy(id, hazard);
                return;
            }
        }
        // The player's head holds it up, but is no ground to walk or sleep on.
        body.grounded = terrain.room_below(body.bounds, 1) == 0;
        body.feel_gravity(tuning);
    }
}

/// Walks forwards or, if `advance` is negative, backwards. Tells whether it moved at all.
fn walk(body: &mut Body, advance: i32, obstacles: &impl Obstacles) -> bool {
    let start = body.bounds;
    for (dx, _) in strides(body.facing.times(advance), 0) {
        let safe = obstacles.terrain().room_on_foot(body.bounds, dx);
        body.step_across(safe, obstacles);
    }
    body.bounds != start
}
