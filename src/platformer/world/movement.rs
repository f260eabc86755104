//! Running, jumping and falling.

use super::body::Obstacles;
use super::buttons::Buttons;
use super::enemy::EnemyState;
use super::geometry::TILE;
use super::geometry::{Rect, strides};
use super::terrain::Terrain;
use super::{Condition, Deed, Event, Permission, World};
use crate::platformer::input::Input;
use crate::platformer::level::Ability;

/// A wall stops him (`cu04_2_1`), and so does a living enemy (`cu04_2_2`).
struct InPlayersWay<'a>(Terrain<'a>, &'a [EnemyState]);

impl Obstacles for InPlayersWay<'_> {
    fn terrain(&self) -> Terrain<'_> {
        self.0
    }

    fn bodies(&self) -> impl Iterator<Item = Rect> {
        self.1
            .iter()
            .filter(|enemy| enemy.is_alive())
            .map(|enemy| enemy.body.bounds)
    }
}

impl World {
    /// `cu04_main`: he gains speed the way that he holds, and loses it otherwise.
    pub(super) fn walk(&mut self, buttons: Buttons) {
        if !self.may(Deed::Walk) {
            self.plant_feet();
            return;
        }
        let tuning = self.level.tuning();
        let top_speed = self.empowered(Ability::Speed, tuning.run_speed());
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

    /// On the ground he stops dead. In the air he flies on, or a swing would drop him into a pit.
    pub(super) fn plant_feet(&mut self) {
        if self.player.body.grounded {
            self.player.run = 0;
        }
    }

    pub(super) fn jump(&mut self, buttons: Buttons) {
        let pressed = buttons.presses(Input::JUMP);
        let buffered = self.player.ticks_left.jump_buffer;
        if !pressed && buffered == 0 {
            return;
        }
        self.player.ticks_left.jump_buffer = match self.permission(Deed::Jump) {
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
        let speed = self.empowered(Ability::Jump, self.level.tuning().jump_speed());
        self.lower_shield();
        self.player.leave_the_ground(-i32::from(speed));
        self.events.push(Event::Jumped);
    }

    /// `pr_7`: on a one-way platform, with the shield up, a press of jump drops him through.
    fn would_drop(&self) -> bool {
        let (terrain, bounds) = (self.terrain(), self.player.body.bounds);
        let is_underfoot = |enemy: Rect| enemy.overlaps(bounds.shifted(0, 1));
        self.condition() == Condition::Blocking
            && terrain.can_drop_through(bounds)
            && !InPlayersWay(terrain, &self.enemies)
                .bodies()
                .any(is_underfoot)
    }

    /// A platform holds only what is above it, so one unit takes him past this one and no other.
    fn drop_through(&mut self) {
        self.lower_shield();
        self.player.body.bounds = self.player.body.bounds.shifted(0, 1);
        self.player.leave_the_ground(0);
    }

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
            self.touch();
            if !self.player.is_alive() || self.scene.is_some() {
                break;
            }
        }
        self.find_footing();
        self.fall(buttons);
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
        let obstacles = InPlayersWay(self.changed_tiles.on(&self.level), &self.enemies);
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
        let obstacles = InPlayersWay(self.changed_tiles.on(&self.level), &self.enemies);
        let body = &mut self.player.body;
        let was_grounded = body.grounded;
        body.grounded = body.fall >= 0 && obstacles.room_down(body.bounds, 1) == 0;
        if !body.grounded {
            self.lower_shield();
        } else if !was_grounded && self.player.is_alive() {
            self.events.push(Event::Landed);
        }
    }

    fn fall(&mut self, buttons: Buttons) {
        let holds_the_jump = buttons.holds(Input::JUMP) && !self.player.is_paralysed();
        let (body, tuning) = (&mut self.player.body, self.level.tuning());
        if body.fall < 0 && !holds_the_jump && !self.player.launched {
            body.fall = (body.fall + i32::from(tuning.jump_cut())).min(0);
        }
        body.feel_gravity(tuning);
        self.player.launched &= body.fall < 0;
    }
}

/// The small step aside, if there is one, that lets a rise go on past the corner of a ceiling.
fn nudge_round_corner(
    bounds: Rect,
    dy: i32,
    limit: i32,
    obstacles: &impl Obstacles,
) -> Option<i32> {
    if obstacles.terrain().room_above(bounds, dy) == dy {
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
