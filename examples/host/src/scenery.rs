//! The place: the sky, the tiles and what lies about, seen by a camera that follows the player.

use kata_games::platformer::{
    self, Challenge, Game, ItemKind, Position, Quality, TILE, Tile, World,
};

use crate::canvas::{BLOOD, CANVAS, Canvas, Colour, GOLD, GREY, NIGHT, PAPER, Rect, WOOD};
use crate::rules::Prop;

/// The part of the canvas between the status line and the texts.
pub const VIEW: Rect = Rect::new(0.0, 48.0, CANVAS.w, 572.0);
/// A tile's side on the canvas.
const SIDE: f32 = 44.0;
const ROCK: Colour = Colour::hex(0x5c_5a68);
const GRASS: Colour = Colour::hex(0x8f_b07a);
const PLANK: Colour = Colour::hex(0xd3_b083);
const SKIES: [u32; 5] = [0x3b_3f73, 0x2f_5a78, 0x33_2b30, 0x27_4a4d, 0x3d_5578];

/// The point of the level, in the canvas's pixels, that is at the view's top left.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    x: f32,
    y: f32,
}

impl Camera {
    /// With the player as near the middle as the level's edges allow. A level that is smaller than
    /// the view stands in the middle of its floor.
    pub fn on(world: &World) -> Self {
        let map = world.level().map();
        let spare_width = f32::from(map.width()) * SIDE - VIEW.w;
        let spare_height = f32::from(map.height()) * SIDE - VIEW.h;
        let (x, y) = Self::default().place(world.player().bounds()).centre();
        let (middle_x, middle_y) = VIEW.centre();
        Self {
            x: (x - middle_x)
                .min(spare_width)
                .max(spare_width.min(0.0) / 2.0),
            y: (y - middle_y).max(0.0).min(spare_height),
        }
    }

    /// Goes a tick's part of the way to him.
    pub fn follow(&mut self, world: &World) {
        let wanted = Self::on(world);
        self.x += (wanted.x - self.x) * 0.12;
        self.y += (wanted.y - self.y) * 0.12;
    }

    /// Where a box, a tile or a zone of the level is on the canvas.
    pub fn place(self, bounds: impl Into<platformer::Rect>) -> Rect {
        let bounds: platformer::Rect = bounds.into();
        let edges = [bounds.left, bounds.top, bounds.width(), bounds.height()];
        let [x, y, w, h] = edges.map(|units| units as f32 * SIDE / TILE as f32);
        Rect::new(
            VIEW.x + x - self.x.round(),
            VIEW.y + y - self.y.round(),
            w,
            h,
        )
    }

    fn tiles_in_view(self) -> impl Iterator<Item = Position> {
        let span =
            |from: f32, length: f32| (from / SIDE) as u16..=((from + length) / SIDE + 1.0) as u16;
        let row = move |y| span(self.x, VIEW.w).map(move |x| Position::new(x, y));
        span(self.y, VIEW.h).flat_map(row)
    }
}

pub fn draw_sky(canvas: &mut Canvas, game: &Game, camera: Camera) {
    let sky = SKIES[game
        .level_number()
        .map_or(0, |number| (number - 1) % SKIES.len())];
    let sky = Colour::hex(sky);
    canvas.fill(CANVAS, sky);
    if game.options().quality() == Quality::Low {
        return;
    }
    for hill in 0..12_u8 {
        let x = (f32::from(hill) * 230.0 - camera.x / 4.0).rem_euclid(2760.0) - 700.0;
        let (foot, height) = (CANVAS.h, 260.0 + f32::from(hill * 7 % 5) * 55.0);
        let corners = [(x - height, foot), (x, foot - height), (x + height, foot)];
        canvas.polygon(&corners, sky.darker(0.68 + height / 2400.0));
    }
}

pub fn draw(canvas: &mut Canvas, world: &World, camera: Camera) {
    // The sides of a level are walls.
    let left = camera.place(Position::new(0, 0)).x;
    let right = camera
        .place(Position::new(world.level().map().width(), 0))
        .x;
    canvas.fill(Rect { w: left, ..CANVAS }, ROCK);
    canvas.fill(Rect { x: right, ..CANVAS }, ROCK);
    for at in camera.tiles_in_view() {
        draw_tile(canvas, world, at, camera);
    }
    // A frame goes round each place that he must reach for a key.
    for (_, challenge) in world.level().challenges() {
        if let Challenge::Reach(zone) = *challenge {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
            canvas.line(&corners.map(|(x, y)| camera.place(zone).at(x, y)), GOLD);
        }
    }
    let bob = (world.statistics().ticks() as f32 / 12.0).sin() * 3.0;
    draw_items(canvas, world, camera, bob);
    for marker in world.markers() {
        if let Some(prop) = Prop::of(marker) {
            draw_prop(canvas, prop, camera.place(marker.zone()), bob);
        }
    }
}

fn draw_tile(canvas: &mut Canvas, world: &World, at: Position, camera: Camera) {
    let area = camera.place(at);
    match world.tile(at) {
        Some(Tile::Solid) => {
            canvas.fill(area, ROCK);
            if world.tile(Position::new(at.x, at.y.wrapping_sub(1))) != Some(Tile::Solid) {
                canvas.fill(area.part([0.0, 0.0, 1.0, 0.14]), GRASS);
            }
        }
        Some(Tile::Platform) => canvas.fill(area.part([0.0, 0.0, 1.0, 0.22]), PLANK),
        Some(Tile::Spikes) => {
            let spikes = camera.place(platformer::Rect::of_spikes(at));
            for third in [0.0, 1.0, 2.0] {
                let spike = spikes.part([third / 3.0, 0.0, 1.0 / 3.0, 1.0]);
                let corners = [spike.at(0.0, 1.0), spike.at(0.5, 0.0), spike.at(1.0, 1.0)];
                canvas.polygon(&corners, PAPER);
            }
        }
        Some(Tile::Door) => {
            let leaf = if world.is_door_open() { GOLD } else { WOOD };
            canvas.fill(area.part([0.0, -0.4, 1.0, 1.4]), PLANK);
            canvas.fill(area.part([0.12, -0.28, 0.76, 1.28]), leaf);
            canvas.fill(area.part([0.66, 0.3, 0.12, 0.18]), NIGHT);
        }
        _ => {}
    }
}

fn draw_items(canvas: &mut Canvas, world: &World, camera: Camera, bob: f32) {
    // An orb that he has taken will come back, and a faint ring keeps its place.
    for item in world.level().items() {
        if let ItemKind::Orb(power) = item.kind() {
            let colour = Colour::rgb(power.colour()).with_opacity(0.25);
            canvas.ring(camera.place(item.position()).centre(), 10.0, colour);
        }
    }
    for item in world.items() {
        let area = camera.place(item.position());
        let (x, y) = area.centre();
        match item.kind() {
            ItemKind::Orb(power) => {
                let colour = Colour::rgb(power.colour());
                canvas.disc((x, y), 17.0 + bob, colour.with_opacity(0.3));
                canvas.disc((x, y), 10.0, colour);
            }
            ItemKind::Checkpoint => {
                let is_last = world.checkpoint() == Some(item);
                let flag = if is_last { BLOOD } else { GREY };
                canvas.fill(area.part([0.3, 0.0, 0.07, 1.0]), PAPER);
                canvas.fill(area.part([0.37, 0.0, 0.5, 0.35]), flag);
            }
            ItemKind::Key => {
                let y = y + bob;
                canvas.ring((x - 9.0, y), 6.0, GOLD);
                canvas.line(&[(x - 3.0, y), (x + 15.0, y), (x + 15.0, y + 9.0)], GOLD);
            }
            _ => {}
        }
    }
}

fn draw_prop(canvas: &mut Canvas, prop: Prop, area: Rect, bob: f32) {
    let (x, y) = (area.centre().0, area.centre().1 + bob);
    match prop {
        Prop::Coin => {
            canvas.disc((x, y), 11.0, GOLD);
            canvas.line(&[(x, y - 6.0), (x, y + 6.0)], WOOD);
        }
        Prop::Heart => {
            canvas.disc((x - 6.0, y - 4.0), 7.0, BLOOD);
            canvas.disc((x + 6.0, y - 4.0), 7.0, BLOOD);
            canvas.polygon(&[(x - 12.0, y), (x + 12.0, y), (x, y + 13.0)], BLOOD);
        }
        Prop::Spring => {
            let coil = [(0.25, 1.0), (0.75, 0.87), (0.25, 0.73), (0.75, 0.6)];
            canvas.line(&coil.map(|(x, y)| area.at(x, y)), PAPER);
            canvas.fill(area.part([0.1, 0.48, 0.8, 0.12]), BLOOD);
        }
    }
}
