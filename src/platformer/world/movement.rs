//! The player's running, jumping and falling.

use super::World;
use super::body::{Boxes, Obstacles};
use super::enemy::EnemyState;
use super::event::Event;
use super::geometry::{Rect, TILE, strides};
use super::player::{Buttons, Condition, Deed, Permission};
use super::terrain::Terrain;
use crate::platformer::input::Input;
use crate::platformer::level::Ability;

impl World {
    /// `cu04_main`: he gains speed the way that he holds, and loses it otherwise.
    pub(super) fn walk(&mut self, buttons: Buttons) {
        if !self.may(Deed::Walk) {
            self.player.plant_feet();
            return;
        }
        let tuning = self.level.tuning();
        let top_speed = self
            .player
            .empowered(Ability::Speed, tuning.run_speed(), tuning);
        let wanted = buttons.direction().map_or(0, |way| way.times(top_speed));
        let player = &mut self.player;
        let grip = i32::from(if !player.body.grounded {
            tuning.air_control()
        } else if player.run == 0 || player.run.signum() == wanted.signum() {
            tuning.acceleration()
        } else {
            tuning.braking()
        });
        player.run = wanted.min(player.run + grip).max(player.run - grip);
        player.body.facing = buttons.direction().unwrap_or(player.body.facing);
    }

    /// A press that must wait, for the landing or for the end of a swing (`pr_9`), is kept for a moment.
    pub(super) fn jump(&mut self, buttons: Buttons) {
        let pressed = buttons.presses(Input::JUMP);
        let buffered = self.player.ticks_left.jump_buffer;
        if !pressed && buffered == 0 {
            return;
        }
        self.player.ticks_left.jump_buffer = match self.condition().permission(Deed::Jump) {
            Permission::Now if pressed && self.would_drop() => {
                self.drop_through();
                0
            }
            Permission::Now => {
                self.take_off();
                0
            }
            Permission::Later if pressed => self.level.tuning().jump_buffer_ticks(),
            Permission::Later => buffered - 1,
            Permission::Refused => 0,
        };
    }

    /// `cu05_main`: a jump is an upward impulse.
    fn take_off(&mut self) {
        let tuning = self.level.tuning();
        let speed = self
            .player
            .empowered(Ability::Jump, tuning.jump_speed(), tuning);
        self.lower_shield();
        self.player.leave_the_ground(-i32::from(speed));
        self.events.push(Event::Jumped);
    }

    /// `pr_7`: on a one-way platform, with the shield up, a press of jump drops him through.
    fn would_drop(&self) -> bool {
        let bounds = self.player.body.bounds;
        let obstacles = in_his_way(self.terrain(), &self.enemies);
        self.condition() == Condition::Blocking
            && obstacles.terrain.can_drop_through(bounds)
            && obstacles.bodies_in(bounds.shifted(0, 1)).next().is_none()
    }

    /// A platform holds only what is above it, so one unit takes him past this one and no other.
    fn drop_through(&mut self) {
        self.lower_shield();
        self.player.body.bounds = self.player.body.bounds.shifted(0, 1);
        self.player.leave_the_ground(0);
    }

    /// He goes a stride at a time, and meets what is there after each, so that no speed skips anything.
    pub(super) fn move_player(&mut self, buttons: Buttons) {
        if !self.player.is_alive() {
            return;
        }
        self.count_grace();
        let dx = self.player.run + self.player.body.take_shove(self.level.tuning());
        for (dx, dy) in strides(dx, self.player.body.fall) {
            // The open door holds him, even if a scene there puts off the end.
            if !self.is_in_open_door() {
                self.stride(dx, dy);
            }
            self.meet_what_he_touches();
            if !self.player.is_alive() || self.scene.is_some() {
                break;
            }
        }
        self.find_footing();
        self.set_fall_speed(buttons);
    }

    fn count_grace(&mut self) {
        let grace = &mut self.player.ticks_left.grace;
        *grace = if self.player.body.grounded {
            self.level.tuning().grace_ticks()
        } else {
            grace.saturating_sub(1)
        };
    }

    fn stride(&mut self, dx: i32, dy: i32) {
        let obstacles = in_his_way(self.changed_tiles.on(&self.level), &self.enemies);
        let body = &mut self.player.body;
        if dx != 0 && !body.step_across(dx, &obstacles) {
            self.player.run = 0;
        }
        if dy < 0 {
            let limit = self.level.tuning().corner_nudge();
            let nudge = nudge_round_corner(body.bounds, dy, limit.into(), &obstacles);
            body.bounds = body.bounds.shifted(nudge.unwrap_or(0), 0);
        }
        body.step_down(dy, &obstacles);
    }

    fn find_footing(&mut self) {
        let body = self.player.body;
        let grounded = body.fall >= 0
            && in_his_way(self.terrain(), &self.enemies).room_down(body.bounds, 1) == 0;
        self.player.body.grounded = grounded;
        if !grounded {
            self.lower_shield();
        } else if !body.grounded && self.player.is_alive() {
            self.events.push(Event::Landed);
        }
    }

    /// A jump is cut short once he lets go of its button.
    fn set_fall_speed(&mut self, buttons: Buttons) {
        let holds_the_jump = buttons.holds(Input::JUMP) && !self.player.is_paralysed();
        let (body, tuning) = (&mut self.player.body, self.level.tuning());
        if body.fall < 0 && !holds_the_jump && !self.player.launched {
            body.fall = (body.fall + i32::from(tuning.jump_cut())).min(0);
        }
        body.feel_gravity(tuning);
        self.player.launched &= body.fall < 0;
    }
}

/// A wall stops him (`cu04_2_1`), and so does a living enemy (`cu04_2_2`).
fn in_his_way<'a>(terrain: Terrain<'a>, enemies: &[EnemyState]) -> Obstacles<'a, impl Boxes> {
    let living = enemies.iter().filter(|enemy| enemy.is_alive());
    let bodies = living.map(|enemy| enemy.body.bounds);
    Obstacles { terrain, bodies }
}

/// The small step aside, if there is one, that lets a rise go on past the corner of a ceiling.
fn nudge_round_corner(
    bounds: Rect,
    dy: i32,
    limit: i32,
    obstacles: &Obstacles<impl Boxes>,
) -> Option<i32> {
    if obstacles.terrain.room_above(bounds, dy) == dy {
        return None;
    }
    let to_next_column = [
        -bounds.right.rem_euclid(TILE),
        (-bounds.left).rem_euclid(TILE),
    ];
    to_next_column.into_iter().find(|&dx| {
        dx.abs() <= limit
            && obstacles.room_across(bounds, dx) == dx
            && obstacles.room_down(bounds.shifted(dx, 0), dy) == dy
    })
}
