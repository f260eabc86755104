//! What an enemy does in a tick: wake, chase, wind up, attack, fall.

use std::iter;

use super::body::Obstacles;
use super::enemy::{EnemyState, Phase};
use super::geometry::{Rect, strides};
use super::sight::Awareness;
use super::terrain::Terrain;
use super::{Event, World};
use crate::platformer::level::EnemyId;

/// The terrain and the player. No enemy is solid to another.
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
        let waking_zone = self.waking_zone();
        let stirs = |enemy: &EnemyState| match enemy.phase {
            Phase::Asleep => enemy.body.bounds.overlaps(waking_zone),
            Phase::Gone => false,
            _ => true,
        };
        let ids = self.ids_spanning(stirs);
        self.line_up(ids.clone());
        for id in ids {
            if stirs(&self.enemies[id.index()]) {
                self.enemies[id.index()].phase = self.next_phase(id, waking_zone);
                self.carry_enemy(id);
            }
        }
    }

    /// What it has begun, it finishes, even if he is no longer near.
    fn next_phase(&mut self, id: EnemyId, waking_zone: Rect) -> Phase {
        let enemy = &self.enemies[id.index()];
        match enemy.phase {
            Phase::WindingUp(timer) => match timer.advanced() {
                Some(timer) => Phase::WindingUp(timer),
                None if self.waits_for_him_to_land(id) => Phase::WindingUp(timer),
                None => self.unleash(id),
            },
            Phase::Recovering(timer) => timer.advanced().map_or(Phase::Standing, Phase::Recovering),
            Phase::Staggered(timer) => timer.advanced().map_or(Phase::Standing, Phase::Staggered),
            Phase::Dying(timer) => timer
                .advanced()
                .map_or_else(|| self.vanish(id), Phase::Dying),
            Phase::Gone => Phase::Gone,
            _ if enemy.body.is_carried() => Phase::Standing,
            _ if self.would_throw_him_off(id) => self.wind_up(id),
            _ => match self.look_for_him(id, waking_zone) {
                Awareness::Unaware => Phase::Asleep,
                awareness => self.pursue(id, awareness),
            },
        }
    }

    /// `pc_5`: it steps clear of another, backs away if he is too close, attacks if it can, and
    /// else follows him.
    fn pursue(&mut self, id: EnemyId, awareness: Awareness) -> Phase {
        let body = &mut self.enemies[id.index()].body;
        body.facing = body.bounds.side_of(self.player.body.bounds);
        let (advance, neighbours) = (self.wanted_advance(id), self.neighbours(id));
        if self.walk_enemy(id, neighbours.step_apart()) {
            return Phase::Walking;
        }
        let advance = neighbours.leave_room_for(advance);
        if advance < 0 && self.walk_enemy(id, advance) {
            Phase::Walking
        } else if awareness == Awareness::Sees && self.can_attack(id) {
            self.wind_up(id)
        } else if advance > 0 && self.walk_enemy(id, advance) {
            Phase::Walking
        } else {
            Phase::Standing
        }
    }

    /// How much nearer to him it would like to be. One that aims keeps no distance from him on
    /// another floor, where it would only lose its shot.
    fn wanted_advance(&self, id: EnemyId) -> i32 {
        let it = self.enemies[id.index()].body.bounds;
        let him = self.player.body.bounds;
        let keep_away = if self.aims(id) && !it.is_level_with(him) {
            0
        } else {
            self.level.enemies()[id.index()].tuning().keep_away()
        };
        it.gap_to(him) - i32::from(keep_away)
    }

    /// Walks a tick's part of a distance: backwards, if that is negative. Tells whether it moved.
    fn walk_enemy(&mut self, id: EnemyId, distance: i32) -> bool {
        let speed = i32::from(self.level.enemies()[id.index()].tuning().speed());
        let obstacles = InEnemysWay(self.changed_tiles.on(&self.level), self.player.body.bounds);
        let body = &mut self.enemies[id.index()].body;
        let start = body.bounds.left;
        for (dx, _) in strides(body.facing.times(distance.min(speed).max(-speed)), 0) {
            let safe = obstacles.terrain().room_on_foot(body.bounds, dx);
            body.step_across(safe, &obstacles);
        }
        body.bounds.left != start
    }

    pub(super) fn vanish(&mut self, id: EnemyId) -> Phase {
        self.events.push(Event::EnemyVanished { enemy: id });
        Phase::Gone
    }

    /// Gravity and knock back, which alone can take an enemy over a ledge or onto spikes.
    fn carry_enemy(&mut self, id: EnemyId) {
        let enemy = &mut self.enemies[id.index()];
        if !enemy.body.is_carried() {
            return;
        }
        if !enemy.is_alive() {
            return self.let_the_dying_fall(id);
        }
        let (terrain, tuning) = (self.changed_tiles.on(&self.level), self.level.tuning());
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

    /// `pr_10`: one that was killed in the air falls as it dies, to a floor or out of the level.
    fn let_the_dying_fall(&mut self, id: EnemyId) {
        let (terrain, body) = (
            self.changed_tiles.on(&self.level),
            &mut self.enemies[id.index()].body,
        );
        for (_, dy) in strides(0, body.fall) {
            if !terrain.is_below_the_level(body.bounds) {
                body.step_down(dy, &terrain);
            }
        }
        body.grounded = terrain.room_below(body.bounds, 1) == 0;
        body.feel_gravity(self.level.tuning());
    }
}
