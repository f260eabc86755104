//! Writing on the canvas, in a font whose letters are all equally wide.

use std::sync::LazyLock;

use kata_games::platformer::Text;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::canvas::{BLOOD, CANVAS, Canvas, Colour, NIGHT, PAPER, Point, Rect};

pub const TITLE: f32 = 48.0;
pub const BODY: f32 = 23.0;
pub const SMALL: f32 = 17.0;

/// A letter's width and a line's height, for a size of 1.
const LETTER: f32 = 0.6;
pub const LINE: f32 = 1.3;
const WIDEST: f32 = CANVAS.w - 80.0;

pub static FONT: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(epaint_default_fonts::HACK_REGULAR, 0).expect("the built-in font is sound")
});

impl Canvas {
    /// Writes from the left end of a line.
    pub fn write(&mut self, words: &str, (x, y): Point, size: f32, colour: Colour) {
        let scale = size / f32::from(FONT.units_per_em());
        for (column, letter) in words.chars().enumerate() {
            let left = x + column as f32 * LETTER * size;
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, y);
            self.fill_path(outline(letter).and_then(|it| it.transform(place)), colour);
        }
    }

    /// Writes a line in the middle of the canvas, smaller if it would not fit.
    pub fn centre(&mut self, words: &str, y: f32, size: f32, colour: Colour) {
        let width = words.chars().count() as f32 * LETTER;
        let size = size.min(WIDEST / width);
        self.write(words, ((CANVAS.w - width * size) / 2.0, y), size, colour);
    }
}

#[derive(Clone, Copy)]
struct Letter {
    symbol: char,
    is_red: bool,
}

/// A text, broken into lines, on a dark band across the canvas.
pub struct Panel {
    lines: Vec<Vec<Letter>>,
    size: f32,
}

impl Panel {
    const MARGIN: f32 = 16.0;
    const SMALLEST: f32 = 8.0;

    /// In the largest letters with which it is no taller than that.
    pub fn new(text: &Text, tallest: f32) -> Self {
        let spans = text.spans().iter();
        let letters: Vec<Letter> = spans
            .flat_map(|span| {
                let is_red = span.is_red();
                span.as_str()
                    .chars()
                    .map(move |symbol| Letter { symbol, is_red })
            })
            .collect();
        let mut size = BODY;
        loop {
            let mut lines = wrap(&letters, (WIDEST / (LETTER * size)) as usize);
            let room = ((tallest - 2.0 * Self::MARGIN) / (LINE * size)) as usize;
            if lines.len() <= room || size <= Self::SMALLEST {
                lines.truncate(room);
                return Self { lines, size };
            }
            size -= 1.0;
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LINE * self.size + 2.0 * Self::MARGIN
    }

    pub fn draw_around(&self, canvas: &mut Canvas, middle: f32) {
        let (top, step) = (middle - self.height() / 2.0, LETTER * self.size);
        canvas.fill(Rect::new(0.0, top, CANVAS.w, self.height()), NIGHT);
        let columns = self.lines.iter().map(Vec::len).max().unwrap_or(0);
        let mut y = top + Self::MARGIN + self.size;
        for line in &self.lines {
            let mut x = (CANVAS.w - columns as f32 * step) / 2.0;
            for letter in line {
                let colour = if letter.is_red { BLOOD } else { PAPER };
                canvas.write(&letter.symbol.to_string(), (x, y), self.size, colour);
                x += step;
            }
            y += LINE * self.size;
        }
    }
}

/// Breaks a text at its line ends, between words, and inside a word that is longer than a line.
fn wrap(letters: &[Letter], columns: usize) -> Vec<Vec<Letter>> {
    let mut lines = Vec::new();
    for paragraph in letters.split(|letter| letter.symbol == '\n') {
        let mut line = Vec::new();
        let words = paragraph.split_inclusive(|letter| letter.symbol == ' ');
        for word in words.flat_map(|word| word.chunks(columns)) {
            if line.len() + word.len() > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.extend_from_slice(word);
        }
        lines.push(line);
    }
    lines
}

/// A letter that the font lacks is a box.
fn outline(letter: char) -> Option<Path> {
    if letter.is_whitespace() || letter.is_control() {
        return None;
    }
    let mut pen = Pen(PathBuilder::new());
    FONT.outline_glyph(FONT.glyph_index(letter).unwrap_or_default(), &mut pen)?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
