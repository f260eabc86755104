//! A picture that is drawn on as if it were 1280 x 720, whatever its size in the window.

use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub const CANVAS: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

pub const NIGHT: Colour = Colour::hex(0x10_1424);
pub const PAPER: Colour = Colour::hex(0xee_e8d8);
pub const BLOOD: Colour = Colour::hex(0xff_5a52);
pub const GOLD: Colour = Colour::hex(0xff_cb30);
pub const GREY: Colour = Colour::hex(0x90_909c);
pub const WOOD: Colour = Colour::hex(0x80_6a50);

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Colour {
    rgb: [u8; 3],
    opacity: f32,
}

impl Colour {
    pub const fn rgb(rgb: [u8; 3]) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    pub const fn hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self::rgb([red, green, blue])
    }

    pub const fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn darker(self, kept: f32) -> Self {
        let rgb = self.rgb.map(|level| (f32::from(level) * kept) as u8);
        Self { rgb, ..self }
    }

    fn paint(self) -> Paint<'static> {
        let ([red, green, blue], mut paint) = (self.rgb, Paint::default());
        paint.set_color_rgba8(red, green, blue, (self.opacity * 255.0) as u8);
        paint
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The point that is these fractions of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.x + self.w * across, self.y + self.h * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The part whose left, top, width and height are these fractions of the whole.
    pub fn part(self, [left, top, width, height]: [f32; 4]) -> Self {
        let (x, y) = self.at(left, top);
        Self::new(x, y, self.w * width, self.h * height)
    }
}

pub struct Canvas {
    picture: Pixmap,
    scale: Transform,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            picture: Pixmap::new(CANVAS.w as u32, CANVAS.h as u32).expect("it has a size"),
            scale: Transform::identity(),
        }
    }

    /// Makes the picture as large as fits in a window, with its shape kept.
    pub fn fit(&mut self, width: u32, height: u32) {
        let scale = f32::min(width as f32 / CANVAS.w, height as f32 / CANVAS.h);
        let [width, height] = [CANVAS.w, CANVAS.h].map(|side| (side * scale).round() as u32);
        if (width, height) != (self.picture.width(), self.picture.height()) {
            self.picture = Pixmap::new(width.max(1), height.max(1)).expect("it has a size");
            self.scale = Transform::from_scale(scale, scale);
        }
    }

    pub fn picture(&self) -> &Pixmap {
        &self.picture
    }

    /// Its edges are whole pixels, so that tiles meet without a seam.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let edges = [area.x, area.y, area.x + area.w, area.bottom()];
        let [left, top, right, bottom] = edges.map(|edge| (edge * self.scale.sx).round());
        let area = tiny_skia::Rect::from_ltrb(left, top, right, bottom);
        if let Some(area) = area.filter(|_| left < right && top < bottom) {
            let paint = Paint {
                anti_alias: false,
                ..colour.paint()
            };
            self.picture
                .fill_rect(area, &paint, Transform::identity(), None);
        }
    }

    /// Darkens all that is drawn so far. It is much faster than filling with a clear colour.
    pub fn dim(&mut self) {
        for level in self.picture.data_mut() {
            *level /= 4;
        }
    }

    pub fn bar(&mut self, area: Rect, left: u16, full: u16, colour: Colour) {
        let share = f32::from(left) / f32::from(full);
        self.fill(area, GREY.with_opacity(0.5));
        self.fill(area.part([0.0, 0.0, share, 1.0]), colour);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.fill_path(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.stroke_path(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill_path(path_through(corners), colour);
    }

    pub fn line(&mut self, points: &[Point], colour: Colour) {
        self.stroke_path(path_through(points), colour);
    }

    /// A path with nothing in it is `None`.
    pub fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let paint = colour.paint();
            self.picture
                .fill_path(&path, &paint, FillRule::Winding, self.scale, None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let pen = Stroke {
                width: 3.0,
                ..Stroke::default()
            };
            self.picture
                .stroke_path(&path, &colour.paint(), &pen, self.scale, None);
        }
    }
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}
