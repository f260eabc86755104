//! What moves: the player, the enemies and their shots.

use kata_games::platformer::{Activity, Enemy, EnemyKind, Facing, Power, ProjectileKind, World};
use macroquad::prelude::*;

use crate::canvas::{BLOOD, NIGHT, PAPER, bar, fill, part, progress};
use crate::scenery::Camera;

const SHIELD: [f32; 4] = [0.1, 0.45, 0.45, 0.3];

pub fn draw(world: &World, camera: Camera) {
    for enemy in world.enemies() {
        draw_enemy(world, enemy, camera);
    }
    draw_player(world, camera);
    for shot in world.projectiles() {
        let tip = camera.place(shot.bounds()).center();
        let tail = tip - IVec2::from(shot.direction()).as_vec2().normalize() * 22.0;
        match shot.kind() {
            ProjectileKind::Arrow => draw_line(tail.x, tail.y, tip.x, tip.y, 3.0, PAPER),
            _ => draw_circle(tip.x, tip.y, 8.0, MAGENTA),
        }
    }
}

pub fn colour(power: Power) -> Color {
    let [red, green, blue] = power.colour();
    Color::from_rgba(red, green, blue, u8::MAX)
}

fn draw_player(world: &World, camera: Camera) {
    let (player, ticks) = (world.player(), world.statistics().ticks());
    let area = camera.place(player.bounds());
    if let Some((power, _)) = player.active_power() {
        for spark in 0..6 {
            let angle = Vec2::from_angle(ticks as f32 / 9.0 + spark as f32 * 1.05);
            let at = area.center() + angle * 30.0;
            draw_circle(at.x, at.y, 3.0, colour(power));
        }
    }
    let blinks = player.is_invulnerable() && ticks % 8 < 4;
    let coat = if blinks { BLOOD } else { SKYBLUE };
    draw_body(area, player.facing(), player.activity(), coat, SHIELD);
    if let Some(sword) = player.sword().map(|sword| camera.place(sword)) {
        fill(sword, PAPER.with_alpha(0.15));
        part(sword, [0.0, 0.5, 1.0, 0.1], PAPER);
    }
}

/// A wind-up is a ring that closes, and a giant's blow fills the place where it will land.
fn draw_enemy(world: &World, enemy: Enemy, camera: Camera) {
    let area = camera.place(enemy.bounds());
    let (coat, gear) = match enemy.kind() {
        EnemyKind::Giant => (ORANGE, [0.8, 0.42, 0.3, 0.3]),
        EnemyKind::Warlock => (PURPLE, [-0.15, -0.08, 1.3, 0.16]),
        _ => (LIME, [1.0, 0.1, 0.12, 0.75]),
    };
    draw_body(area, enemy.facing(), enemy.activity(), coat, gear);
    let blow = world.blow(enemy.id()).map(|blow| camera.place(blow));
    match enemy.activity() {
        Activity::WindingUp(timer) => {
            let (at, done) = (area.center(), progress(timer));
            draw_circle_lines(at.x, at.y, 60.0 - 36.0 * done, 3.0, BLOOD);
            blow.inspect(|&blow| part(blow, [0.0, 0.0, 1.0, done], BLOOD.with_alpha(0.5)));
        }
        Activity::Recovering(timer) if timer.ticks_elapsed() < 6 => {
            blow.inspect(|&blow| fill(blow, PAPER));
        }
        _ => {}
    }
    if enemy.is_alive() && enemy.activity() != Activity::Asleep {
        let name = enemy.post().name().unwrap_or_default();
        draw_text(name, area.x, area.y - 16.0, 16.0, PAPER);
        let above = Rect::new(area.x, area.y - 10.0, area.w, 4.0);
        bar(above, enemy.health(), enemy.post().tuning().health(), BLOOD);
    }
}

/// Its gear is the part that tells it apart: a shield, a fist, a hat or a bow.
fn draw_body(area: Rect, facing: Facing, activity: Activity, coat: Color, gear: [f32; 4]) {
    let (coat, alpha, stride) = match activity {
        Activity::Dying(timer) => (coat, 1.0 - progress(timer), 0.0),
        Activity::Paralysed(_) => (MAGENTA, 1.0, 0.0),
        Activity::Staggered(_) => (WHITE, 1.0, 0.0),
        Activity::Walking => (coat, 1.0, (area.x / 9.0).sin() * 0.14),
        _ => (coat, 1.0, 0.0),
    };
    let (is_mirrored, is_asleep) = (facing == Facing::Left, activity == Activity::Asleep);
    let paint = |[x, y, w, h]: [f32; 4], colour: Color| {
        let x = if is_mirrored { 1.0 - x - w } else { x };
        part(area, [x, y, w, h], colour.with_alpha(alpha));
    };
    let eye = if is_asleep { 0.03 } else { 0.12 };
    paint([0.0, 0.0, 1.0, 0.8], coat);
    paint([0.35, 0.12, 0.65, 0.26], PAPER);
    paint([0.72, 0.19, 0.14, eye], NIGHT);
    paint([0.14 + stride, 0.8, 0.26, 0.2], coat);
    paint([0.6 - stride, 0.8, 0.26, 0.2], coat);
    paint(gear, BROWN);
    if activity == Activity::Blocking {
        paint([1.0, 0.05, 0.25, 0.9], GOLD);
    }
}
