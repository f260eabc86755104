//! What an enemy does in a tick: look, chase, wind up, attack, fall.

use std::iter;

use super::World;
use super::body::{Boxes, Obstacles};
use super::enemy::{EnemyState, MEMORY_TICKS, Phase, ids_spanning};
use super::event::{Event, ProjectileId};
use super::geometry::{Facing, Rect, strides};
use super::player::PlayerState;
use super::projectile::{Projectile, ProjectileKind, Shot};
use super::terrain::Terrain;
use crate::platformer::level::EnemyId;
use crate::platformer::time::Timer;

/// The width of a line of sight, so that none slips between two corners that meet.
const SIGHT_WIDTH: i32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awareness {
    Unaware,
    Remembers,
    Sees,
}

// Deciding what to do.
impl World {
    pub(super) fn run_enemies(&mut self) {
        let waking_zone = self.waking_zone();
        let stirs = |enemy: &EnemyState| match enemy.phase {
            Phase::Asleep => enemy.body.bounds.overlaps(waking_zone),
            Phase::Gone => false,
            _ => true,
        };
        let ids = ids_spanning(&self.enemies, stirs);
        self.queue.line_up(ids.clone(), &self.enemies);
        for id in ids {
            if stirs(&self.enemies[id]) {
                self.enemies[id].phase = self.next_phase(id, waking_zone);
                self.carry_enemy(id);
            }
        }
    }

    /// What it has begun, it finishes, even if he is no longer near.
    fn next_phase(&mut self, id: EnemyId, waking_zone: Rect) -> Phase {
        let mut phase = self.enemies[id].phase;
        let time_is_up = phase.timer_mut().is_some_and(Timer::advance);
        match phase {
            Phase::Asleep | Phase::Standing | Phase::Walking => self.decide(id, waking_zone),
            Phase::WindingUp(_) if time_is_up && !self.waits_for_him_to_land(id) => {
                self.end_wind_up(id)
            }
            Phase::Recovering(_) | Phase::Staggered(_) if time_is_up => Phase::Standing,
            Phase::Dying(_) if time_is_up => self.vanish(id),
            _ => phase,
        }
    }

    fn decide(&mut self, id: EnemyId, waking_zone: Rect) -> Phase {
        if self.enemies[id].body.is_carried() {
            return Phase::Standing;
        }
        if self.would_throw_him_off(id) {
            return self.wind_up(id);
        }
        match self.look_for_him(id, waking_zone) {
            Awareness::Unaware => Phase::Asleep,
            awareness => self.pursue(id, awareness),
        }
    }

    /// Where an enemy must be to notice him. One that he stands on always feels his feet.
    fn waking_zone(&self) -> Rect {
        let distance = self.level.tuning().waking_distance().max(1);
        self.player.body.bounds.grown(distance.into())
    }

    /// `pr_1`: it wakes only with a line of sight to him, and then follows him for a while.
    fn look_for_him(&mut self, id: EnemyId, waking_zone: Rect) -> Awareness {
        let it = self.enemies[id].body.bounds;
        let sees_him = it.overlaps(waking_zone) && self.is_in_view_of(it);
        let memory = &mut self.enemies[id].memory;
        if !self.player.is_alive() {
            Awareness::Unaware
        } else if sees_him {
            *memory = MEMORY_TICKS;
            Awareness::Sees
        } else if *memory > 0 {
            *memory -= 1;
            Awareness::Remembers
        } else {
            Awareness::Unaware
        }
    }

    /// Whether nothing solid hides both his head and his feet from an enemy's eyes.
    fn is_in_view_of(&self, enemy: Rect) -> bool {
        let him = self.player.body.bounds.middle(SIGHT_WIDTH);
        let eyes = enemy.middle(SIGHT_WIDTH).crown(SIGHT_WIDTH);
        let shows = |dy| self.terrain().is_clear(eyes, him.left - eyes.left, dy);
        shows(him.top - eyes.top) || shows(him.bottom - eyes.bottom)
    }

    /// `pc_5`: it steps clear of another, backs away if he is too close, attacks if it can, and
    /// else follows him.
    fn pursue(&mut self, id: EnemyId, awareness: Awareness) -> Phase {
        let body = &mut self.enemies[id].body;
        body.facing = body.bounds.side_of(self.player.body.bounds);
        let neighbours = self.queue.neighbours(id, &self.enemies, &self.level);
        if self.walk_enemy(id, neighbours.step_apart()) {
            return Phase::Walking;
        }
        let advance = neighbours.leave_room_for(self.wanted_advance(id));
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
        let it = self.enemies[id].body.bounds;
        let him = self.player.body.bounds;
        let keep_away = if self.aims(id) && !it.is_level_with(him) {
            0
        } else {
            self.level.enemy(id).tuning().keep_away()
        };
        it.gap_to(him) - i32::from(keep_away)
    }

    pub(super) fn vanish(&mut self, id: EnemyId) -> Phase {
        self.events.push(Event::EnemyVanished { enemy: id });
        Phase::Gone
    }
}

// Attacking: a blow, a shot, or throwing him off its head.
impl World {
    /// Whether he is within its reach, and at its height or where it can aim.
    fn can_attack(&self, id: EnemyId) -> bool {
        let (body, him) = (self.enemies[id].body, self.player.body.bounds);
        let reach = self.level.enemy(id).tuning().reach().into();
        if self.aims(id) {
            body.bounds.grown(reach).overlaps(him) && self.aimed_shot(id).is_some()
        } else {
            body.bounds.gap_to(him) < reach && body.bounds.is_level_with(him)
        }
    }

    /// `pr_3`: archers and warlocks aim.
    fn aims(&self, id: EnemyId) -> bool {
        ProjectileKind::fired_by(self.level.enemy(id).kind()).is_some()
    }

    fn aimed_shot(&self, id: EnemyId) -> Option<Shot> {
        let (body, him) = (self.enemies[id].body, self.player.body.bounds);
        let range = self.level.enemy(id).tuning().projectile_range();
        Shot::aimed(body, him, range, self.terrain())
    }

    /// `pr_2`: no head is a safe place.
    fn would_throw_him_off(&self, id: EnemyId) -> bool {
        self.player.body.grounded
            && self.finds_player_in(self.enemies[id].body.bounds.shifted(0, -1))
    }

    /// `pr_2`: it keeps its attack for when he comes down on it, or hopping would make a head safe.
    fn waits_for_him_to_land(&self, id: EnemyId) -> bool {
        let (it, his) = (self.enemies[id].body.bounds, self.player.body);
        let drop = it.top - his.bounds.bottom;
        let terrain = self.terrain();
        !his.grounded
            && drop >= 0
            && self.finds_player_in(it.shifted(0, -drop - 1))
            && terrain.can_fall(his.bounds, drop)
    }

    fn wind_up(&mut self, id: EnemyId) -> Phase {
        let ticks = self.level.enemy(id).tuning().wind_up_ticks();
        self.events.push(Event::EnemyWoundUp { enemy: id });
        Phase::WindingUp(Timer::start(ticks))
    }

    /// It attacks the way it faced when it wound up, so he can dodge.
    fn end_wind_up(&mut self, id: EnemyId) -> Phase {
        let post = self.level.enemy(id);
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

    /// `pr_1`: it does not shoot if he has taken cover. If he has got behind it, it shoots straight on.
    fn line_of_fire(&self, id: EnemyId) -> Option<Shot> {
        let (body, him) = (self.enemies[id].body, self.player.body.bounds);
        if !self.is_in_view_of(body.bounds) {
            None
        } else if body.bounds.side_of(him) == body.facing {
            self.aimed_shot(id)
        } else {
            Some(Shot::level(body))
        }
    }

    fn fire(&mut self, shooter: EnemyId, kind: ProjectileKind, shot: Shot) {
        let id = self.next_projectile;
        self.next_projectile = ProjectileId(id.0.wrapping_add(1));
        self.projectiles.push(Projectile {
            id,
            kind,
            shooter,
            bounds: shot.from,
            facing: self.enemies[shooter].body.facing,
            range_left: self.level.enemy(shooter).tuning().projectile_range(),
            slope: shot.slope,
        });
        self.events.push(Event::ProjectileFired {
            projectile: id,
            by: shooter,
        });
    }

    fn deal_blow(&mut self, id: EnemyId) {
        if self.blow(id).is_some_and(|blow| self.finds_player_in(blow)) {
            let heading = self.enemies[id].body.facing;
            self.hit_player(id, heading);
        }
    }

    /// `pr_2`: it comes from beneath, so the shield is no help. He goes over the nearer edge,
    /// unless a wall is there.
    fn throw_him_off(&mut self, id: EnemyId) {
        let it = self.enemies[id].body.bounds;
        let him = self.player.body.bounds;
        let clearing = |side: Facing| it.edge(side) - him.edge(side.opposite());
        let mut heading = it.side_of(him);
        if !self.terrain().is_clear(him, clearing(heading), 0) {
            heading = heading.opposite();
        }
        self.lower_shield();
        self.hit_player(id, heading);
        if self.player.is_alive() {
            let tuning = self.level.tuning();
            self.player.body.shove = clearing(heading);
            self.player.run = heading.times(tuning.run_speed());
            self.player
                .leave_the_ground(-i32::from(tuning.jump_speed() / 2));
        }
    }
}

// Moving.
impl World {
    /// Walks a tick's part of a distance: backwards, if that is negative. Tells whether it moved.
    fn walk_enemy(&mut self, id: EnemyId, distance: i32) -> bool {
        let speed = i32::from(self.level.enemy(id).tuning().speed());
        let obstacles = in_its_way(self.changed_tiles.on(&self.level), &self.player);
        let body = &mut self.enemies[id].body;
        let start = body.bounds.left;
        for (dx, _) in strides(body.facing.times(distance.min(speed).max(-speed)), 0) {
            let safe = obstacles.terrain.room_on_foot(body.bounds, dx);
            body.step_across(safe, &obstacles);
        }
        body.bounds.left != start
    }

    /// Gravity and knock back, which alone can take an enemy over a ledge or onto spikes.
    fn carry_enemy(&mut self, id: EnemyId) {
        let enemy = &mut self.enemies[id];
        if !enemy.body.is_carried() {
            return;
        }
        if !enemy.is_alive() {
            return self.let_the_dying_fall(id);
        }
        let (terrain, tuning) = (self.changed_tiles.on(&self.level), self.level.tuning());
        let obstacles = in_its_way(terrain, &self.player);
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
        body.grounded = terrain.holds_up(body.bounds);
        body.feel_gravity(tuning);
    }

    /// `pr_10`: one that was killed in the air falls as it dies, to a floor or out of the level.
    fn let_the_dying_fall(&mut self, id: EnemyId) {
        let terrain = self.changed_tiles.on(&self.level);
        let obstacles = Obstacles {
            terrain,
            bodies: iter::empty(),
        };
        let body = &mut self.enemies[id].body;
        for (_, dy) in strides(0, body.fall) {
            if !terrain.is_below_the_level(body.bounds) {
                body.step_down(dy, &obstacles);
            }
        }
        body.grounded = terrain.holds_up(body.bounds);
        body.feel_gravity(self.level.tuning());
    }
}

/// The terrain and the player. No enemy is solid to another.
fn in_its_way<'a>(terrain: Terrain<'a>, player: &PlayerState) -> Obstacles<'a, impl Boxes + use<>> {
    let bodies = iter::once(player.body.bounds);
    Obstacles { terrain, bodies }
}
