//! A level as an SVG picture: a heading, the map with what is marked on it, and a note for each mark.

mod canvas;
mod map;
mod notes;
mod route;

use kata_games::platformer::{Level, Text};

use crate::verdict::Verdict;
use canvas::{CELL, Canvas, LINE};

/// Room round the map, for the numbers of its rows and columns.
const MARGIN: i32 = 30;
const LEAST_WIDTH: i32 = 560;

pub fn draw(level: &Level, verdict: Option<&Verdict>) -> String {
    let (columns, rows) = (
        i32::from(level.map().width()),
        i32::from(level.map().height()),
    );
    let width = (columns * CELL).max(LEAST_WIDTH);
    let name = if level.title().is_empty() {
        level.id()
    } else {
        level.title()
    };
    let notes = notes::of(level, verdict.map_or(&[], |verdict| &verdict.warnings));

    let mut canvas = Canvas::default();
    let mut y = canvas.paragraph("heading", (0, 0), width * 2 / 3, &Text::from(name));
    if let Some(verdict) = verdict {
        let words = verdict.to_string();
        let text = if verdict.passes() {
            Text::from(words)
        } else {
            Text::new().red(&words)
        };
        y = canvas.paragraph("words", (0, y), width, &text);
    }

    canvas.add(format_args!(r#"<g transform="translate(0 {})">"#, y + LINE));
    map::scenery(&mut canvas, level.map());
    if let Some(Ok(route)) = verdict.map(|verdict| &verdict.route) {
        route::draw(&mut canvas, level, route);
    }
    map::things(&mut canvas, level);
    notes::mark(&mut canvas, &notes);
    canvas.add("</g>");

    y = notes::list(&mut canvas, &notes, y + rows * CELL + 3 * LINE, width);
    canvas.into_svg([-MARGIN, -MARGIN, width + 2 * MARGIN, y + MARGIN])
}
