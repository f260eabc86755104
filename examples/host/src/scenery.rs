//! The place: the sky, the tiles and the items, seen by a camera that follows the player.

use kata_games::platformer::{self as game, Challenge, Game, ItemKind, Quality, TILE, Tile, World};
use macroquad::prelude::*;

use crate::canvas::{BLOOD, CANVAS, NIGHT, PAPER, fill, part};
use crate::figures;

/// The part of the canvas between the status line and the texts.
pub const VIEW: Rect = Rect::new(0.0, 48.0, CANVAS.w, 572.0);
const SIDE: f32 = 44.0;
const ROCK: Color = Color::from_hex(0x5c_5a68);
const SKIES: [u32; 5] = [0x3b_3f73, 0x2f_5a78, 0x33_2b30, 0x27_4a4d, 0x3d_5578];

/// Holds the point of the level, in pixels, that is at the view's top left.
#[derive(Clone, Copy, Default)]
pub struct Camera(Vec2);

impl Camera {
    /// With a haste of 1, goes to the player at once. A level narrower than the view is centred.
    pub fn follow(&mut self, world: &World, haste: f32) {
        let map = world.level().map();
        let spare = vec2(map.width().into(), map.height().into()) * SIDE - VIEW.size();
        let player = self.place(world.player().bounds()).center() + self.0;
        let wanted = (player - VIEW.center()).max(Vec2::ZERO).min(spare);
        let wanted = vec2(wanted.x.max(spare.x.min(0.0) / 2.0), wanted.y);
        self.0 = self.0.lerp(wanted, haste);
    }

    pub fn place(self, bounds: impl Into<game::Rect>) -> Rect {
        let bounds: game::Rect = bounds.into();
        let edges = [bounds.left, bounds.top, bounds.width(), bounds.height()];
        let [x, y, w, h] = edges.map(|units| units as f32 * SIDE / TILE as f32);
        Rect::new(x, y, w, h).offset(VIEW.point() - self.0.round())
    }
}

pub fn draw(game: &Game, camera: Camera) {
    let sky = Color::from_hex(SKIES[game.level_number().map_or(0, |n| (n - 1) % SKIES.len())]);
    fill(CANVAS, sky);
    for hill in (0..12_u8).filter(|_| game.options().quality() > Quality::Low) {
        let x = (f32::from(hill) * 230.0 - camera.0.x / 4.0).rem_euclid(2760.0) - 700.0;
        let height = 260.0 + f32::from(hill * 7 % 5) * 55.0;
        draw_poly(x, CANVAS.h, 4, height, 0.0, NIGHT.with_alpha(0.18));
    }
    if let Some(world) = game.world() {
        draw_tiles(world, camera);
        draw_items(world, camera);
        figures::draw(world, camera);
    }
}

fn draw_tiles(world: &World, camera: Camera) {
    let (map, player) = (world.level().map(), world.player().tile());
    // The sides of a level are walls.
    for (x, shift) in [(0, -CANVAS.w), (map.width(), 0.0)] {
        let edge = camera.place(game::Position::new(x, 0)).x;
        fill(CANVAS.offset(vec2(edge + shift, 0.0)), ROCK);
    }
    let near = |middle: u16| middle.saturating_sub(32)..middle + 32;
    for at in near(player.y).flat_map(|y| near(player.x).map(move |x| game::Position::new(x, y))) {
        let area = camera.place(at);
        let above = map.tile(game::Position::new(at.x, at.y.wrapping_sub(1)));
        match map.tile(at) {
            Some(Tile::Solid) if above == Some(Tile::Solid) => fill(area, ROCK),
            Some(Tile::Solid) => {
                fill(area, ROCK);
                part(area, [0.0, 0.0, 1.0, 0.14], Color::from_hex(0x8f_b07a));
            }
            Some(Tile::Platform) => part(area, [0.0, 0.0, 1.0, 0.22], BEIGE),
            Some(Tile::Spikes) => {
                let area = camera.place(game::Rect::of_spikes(at));
                let point = |x: f32, y| area.point() + area.size() * vec2(x / 3.0, y);
                for x in [0.0, 1.0, 2.0] {
                    let tip = point(x + 0.5, 0.0);
                    draw_triangle(point(x, 1.0), tip, point(x + 1.0, 1.0), PAPER);
                }
            }
            Some(Tile::Door) => {
                let leaf = if world.is_door_open() { GOLD } else { BROWN };
                part(area, [0.0, -0.4, 1.0, 1.4], BEIGE);
                part(area, [0.12, -0.28, 0.76, 1.28], leaf);
                part(area, [0.66, 0.3, 0.12, 0.18], NIGHT);
            }
            _ => {}
        }
    }
}

/// With a frame round each place that he must reach for a key.
fn draw_items(world: &World, camera: Camera) {
    let bob = (world.statistics().ticks() as f32 / 12.0).sin() * 3.0;
    for (_, challenge) in world.level().challenges() {
        if let Challenge::Reach(zone) = *challenge {
            let Rect { x, y, w, h } = camera.place(zone);
            draw_rectangle_lines(x, y, w, h, 5.0 + bob, GOLD);
        }
    }
    for item in world.items() {
        let area = camera.place(item.position());
        let Vec2 { x, y } = area.center() + vec2(0.0, bob);
        match item.kind() {
            ItemKind::Orb(power) => {
                draw_circle(x, y, 17.0 + bob, figures::colour(power).with_alpha(0.3));
                draw_circle(x, y, 10.0, figures::colour(power));
            }
            ItemKind::Checkpoint => {
                let is_last = world.checkpoint() == Some(item);
                let flag = if is_last { BLOOD } else { GRAY };
                part(area, [0.3, 0.0, 0.07, 1.0], PAPER);
                part(area, [0.37, 0.0, 0.5, 0.35], flag);
            }
            _ => {
                draw_circle_lines(x - 9.0, y, 4.0, 4.0, GOLD);
                draw_rectangle(x - 3.0, y - 2.0, 20.0, 4.0, GOLD);
                draw_rectangle(x + 9.0, y, 6.0, 8.0, GOLD);
            }
        }
    }
}
