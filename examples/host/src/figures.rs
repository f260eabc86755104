//! What moves: the player, the enemies and their shots.

use kata_games::platformer::{Activity, Enemy, EnemyKind, Facing, ProjectileKind, Timer, World};

use crate::canvas::{BLOOD, Canvas, Colour, GOLD, NIGHT, PAPER, Rect, WOOD};
use crate::scenery::Camera;
use crate::text::SMALL;

const MAGIC: Colour = Colour::hex(0xff_40ff);

/// What tells one figure from another.
#[derive(Clone, Copy)]
struct Look {
    coat: Colour,
    /// The part of its box that is its shield, fist, hat or bow, as it faces right.
    gear: [f32; 4],
}

const PLAYER: Look = Look::new(0x66_bfff, [0.1, 0.45, 0.45, 0.3]);
const GIANT: Look = Look::new(0xff_a100, [0.8, 0.42, 0.3, 0.3]);
const WARLOCK: Look = Look::new(0xc8_7aff, [-0.15, -0.08, 1.3, 0.16]);
const ARCHER: Look = Look::new(0x00_9e2f, [1.0, 0.1, 0.12, 0.75]);

impl Look {
    const fn new(coat: u32, gear: [f32; 4]) -> Self {
        let coat = Colour::hex(coat);
        Self { coat, gear }
    }
}

pub fn draw(canvas: &mut Canvas, world: &World, camera: Camera) {
    for enemy in world.enemies() {
        draw_enemy(canvas, world, enemy, camera);
    }
    draw_player(canvas, world, camera);
    for shot in world.projectiles() {
        let (x, y) = camera.place(shot.bounds()).centre();
        if shot.kind() == ProjectileKind::Arrow {
            let (across, down) = shot.direction();
            let (sin, cos) = (down as f32).atan2(across as f32).sin_cos();
            canvas.line(&[(x - 22.0 * cos, y - 22.0 * sin), (x, y)], PAPER);
        } else {
            canvas.disc((x, y), 8.0, MAGIC);
        }
    }
}

fn draw_player(canvas: &mut Canvas, world: &World, camera: Camera) {
    let (player, ticks) = (world.player(), world.statistics().ticks());
    let area = camera.place(player.bounds());
    if let Some((power, _)) = player.active_power() {
        let ((x, y), colour) = (area.centre(), Colour::rgb(power.colour()));
        for spark in 0..6 {
            let (sin, cos) = (ticks as f32 / 9.0 + spark as f32 * 1.05).sin_cos();
            canvas.disc((x + 30.0 * cos, y + 30.0 * sin), 3.0, colour);
        }
    }
    let blinks = player.is_invulnerable() && ticks % 8 < 4;
    let coat = if blinks { BLOOD } else { PLAYER.coat };
    let look = Look { coat, ..PLAYER };
    draw_body(canvas, area, player.facing(), player.activity(), look);
    if let Some(sword) = player.sword().map(|sword| camera.place(sword)) {
        canvas.fill(sword, PAPER.with_opacity(0.15));
        canvas.fill(sword.part([0.0, 0.5, 1.0, 0.1]), PAPER);
    }
}

/// A wind-up is a ring that closes, and a giant's blow fills the place where it will land.
fn draw_enemy(canvas: &mut Canvas, world: &World, enemy: Enemy, camera: Camera) {
    let area = camera.place(enemy.bounds());
    let look = match enemy.kind() {
        EnemyKind::Giant => GIANT,
        EnemyKind::Warlock => WARLOCK,
        _ => ARCHER,
    };
    draw_body(canvas, area, enemy.facing(), enemy.activity(), look);
    let blow = world.blow(enemy.id()).map(|blow| camera.place(blow));
    match (enemy.activity(), blow) {
        (Activity::WindingUp(timer), _) => {
            let done = progress(timer);
            canvas.ring(area.centre(), 60.0 - 36.0 * done, BLOOD);
            if let Some(blow) = blow {
                canvas.fill(blow.part([0.0, 0.0, 1.0, done]), BLOOD.with_opacity(0.5));
            }
        }
        (Activity::Recovering(timer), Some(blow)) if timer.ticks_elapsed() < 6 => {
            canvas.fill(blow, PAPER);
        }
        _ => {}
    }
    if enemy.is_alive() && enemy.activity() != Activity::Asleep {
        let name = enemy.post().name().unwrap_or_default();
        canvas.write(name, (area.x, area.y - 16.0), SMALL, PAPER);
        let above = Rect::new(area.x, area.y - 10.0, area.w, 4.0);
        canvas.bar(above, enemy.health(), enemy.post().tuning().health(), BLOOD);
    }
}

fn draw_body(canvas: &mut Canvas, area: Rect, facing: Facing, activity: Activity, look: Look) {
    let (coat, opacity, stride) = match activity {
        Activity::Dying(timer) => (look.coat, 1.0 - progress(timer), 0.0),
        Activity::Paralysed(_) => (MAGIC, 1.0, 0.0),
        Activity::Staggered(_) => (PAPER, 1.0, 0.0),
        Activity::Walking => (look.coat, 1.0, (area.x / 9.0).sin() * 0.14),
        _ => (look.coat, 1.0, 0.0),
    };
    let (is_mirrored, is_asleep) = (facing == Facing::Left, activity == Activity::Asleep);
    let mut paint = |[x, y, w, h]: [f32; 4], colour: Colour| {
        let x = if is_mirrored { 1.0 - x - w } else { x };
        canvas.fill(area.part([x, y, w, h]), colour.with_opacity(opacity));
    };
    let eye = if is_asleep { 0.03 } else { 0.12 };
    paint([0.0, 0.0, 1.0, 0.8], coat);
    paint([0.35, 0.12, 0.65, 0.26], PAPER);
    paint([0.72, 0.19, 0.14, eye], NIGHT);
    paint([0.14 + stride, 0.8, 0.26, 0.2], coat);
    paint([0.6 - stride, 0.8, 0.26, 0.2], coat);
    paint(look.gear, WOOD);
    if activity == Activity::Blocking {
        paint([1.0, 0.05, 0.25, 0.9], GOLD);
    }
}

fn progress(timer: Timer) -> f32 {
    f32::from(timer.ticks_elapsed()) / f32::from(timer.ticks_total())
}
