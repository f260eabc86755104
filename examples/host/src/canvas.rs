//! A picture of one size, whatever the window's, and the means to draw on it.

use kata_games::platformer::{Options, Percent, Resolution, Text, Timer};
use macroquad::prelude::*;

pub const CANVAS: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
pub const NIGHT: Color = Color::from_hex(0x10_1424);
pub const PAPER: Color = Color::from_hex(0xee_e8d8);
pub const BLOOD: Color = Color::from_hex(0xff_5a52);
/// The font's letters are all this wide.
const LETTER: f32 = 14.0;
pub const LINE: f32 = 32.0;
pub const SMALL: f32 = 24.0;

/// Holds what the window was last asked for, so that the player can still resize it.
#[derive(Default)]
pub struct Window {
    size: Option<Resolution>,
    is_fullscreen: bool,
}

impl Window {
    pub fn begin(&mut self, options: &Options) {
        if self.is_fullscreen != options.is_fullscreen() {
            (self.is_fullscreen, self.size) = (options.is_fullscreen(), None);
            set_fullscreen(self.is_fullscreen);
        }
        let size = options.resolution();
        if !self.is_fullscreen && self.size.replace(size) != Some(size) {
            request_new_screen_size(size.width().into(), size.height().into());
        }
        let window = vec2(screen_width(), screen_height());
        set_camera(&Camera2D {
            target: CANVAS.center(),
            zoom: 2.0 * (window / CANVAS.size()).min_element() / window,
            ..Camera2D::default()
        });
    }
}

/// Applies the brightness, and hides what was drawn past the edges.
pub fn finish(brightness: Percent) {
    let lift = (f32::from(brightness.get()) - 50.0) / 150.0;
    let light = if lift < 0.0 { BLACK } else { WHITE };
    fill(CANVAS, light.with_alpha(lift.abs()));
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        fill(CANVAS.offset(side * CANVAS.size()), BLACK);
    }
}

pub fn fill(area: Rect, colour: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, colour);
}

/// Fills a part of an area. Its left, top, width and height are fractions of the area's.
pub fn part(area: Rect, [x, y, w, h]: [f32; 4], colour: Color) {
    let corner = area.point() + area.size() * vec2(x, y);
    draw_rectangle(corner.x, corner.y, area.w * w, area.h * h, colour);
}

pub fn bar(area: Rect, left: u16, full: u16, colour: Color) {
    let share = f32::from(left) / f32::from(full);
    fill(area, DARKGRAY);
    part(area, [0.0, 0.0, share, 1.0], colour);
}

pub fn progress(timer: Timer) -> f32 {
    f32::from(timer.ticks_elapsed()) / f32::from(timer.ticks_total())
}

pub fn write(words: &str, x: f32, y: f32, colour: Color) {
    draw_text(words, x, y, LINE, colour);
}

pub fn centre(words: &str, y: f32, size: f32, colour: Color) {
    let width = words.chars().count() as f32 * LETTER * size / LINE;
    draw_text(words, (CANVAS.w - width) / 2.0, y, size, colour);
}

/// Wraps a text into a panel, centred on a height if there is room, with its red words in red.
pub fn panel(text: &Text, middle: f32) {
    let (mut letters, mut pen) = (Vec::new(), Vec2::ZERO);
    let spans = text.spans().iter();
    let mut reds = spans.flat_map(|span| span.as_str().chars().map(|_| span.is_red()));
    for word in text.to_string().split_inclusive([' ', '\n']) {
        for (index, (letter, is_red)) in word.chars().zip(&mut reds).enumerate() {
            let needed = if index == 0 { word.chars().count() } else { 1 };
            if letter == '\n' || pen.x > 0.0 && pen.x + needed as f32 > 84.0 {
                pen = vec2(0.0, pen.y + 1.0);
            }
            if !letter.is_control() {
                letters.push((letter, pen * vec2(LETTER, LINE), is_red));
                pen.x += 1.0;
            }
        }
    }
    let size = (letters.iter()).fold(Vec2::ZERO, |size, (_, at, _)| size.max(*at));
    let top = (middle - size.y / 2.0).min(CANVAS.h - size.y - 30.0);
    fill(Rect::new(0.0, top - 30.0, CANVAS.w, size.y + 60.0), NIGHT);
    for (letter, at, is_red) in letters {
        let at = at + vec2((CANVAS.w - size.x - LETTER) / 2.0, top + 8.0);
        let colour = if is_red { BLOOD } else { PAPER };
        write(&letter.to_string(), at.x, at.y, colour);
    }
}
