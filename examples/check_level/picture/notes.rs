//! Numbered marks on the map, and what each stands for.

use std::collections::BTreeMap;

use kata_games::platformer::solve::Warning;
use kata_games::platformer::{Challenge, ItemKind, Level, Text, Zone};

use super::canvas::{CELL, Canvas};
use super::map::corner;

pub struct Note {
    zone: Zone,
    kind: Kind,
    text: Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Sign,
    Scene,
    Challenge,
    Thing,
    Warning,
}

impl Kind {
    fn colour(self) -> &'static str {
        match self {
            Self::Sign => "#5b7fa6",
            Self::Scene => "#8e5bb5",
            Self::Challenge => "#c28500",
            Self::Thing => "#444",
            Self::Warning => "#e00000",
        }
    }
}

/// From left to right, and the warnings last.
pub fn of(level: &Level, warnings: &[Warning]) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut add = |zone: Zone, kind: Kind, text: Text| notes.push(Note { zone, kind, text });
    for sign in level.signs() {
        add(sign.zone(), Kind::Sign, quoted("Text: ", sign.text()));
    }
    for scene in level.scenes() {
        if let Some(zone) = scene.zone() {
            add(zone, Kind::Scene, quoted("Scene: ", scene.text()));
        }
    }
    for (key, challenge) in level.challenges() {
        let (zone, deed) = match challenge {
            Challenge::Reach(zone) => (*zone, "reach this zone".to_owned()),
            Challenge::Defeat(name) => ((*key).into(), format!("defeat {name}")),
            _ => ((*key).into(), "defeat every enemy".to_owned()),
        };
        add(
            zone,
            Kind::Challenge,
            format!("Challenge: {deed}, for the key at {key}").into(),
        );
    }
    for item in level.items() {
        if let ItemKind::Orb(power) = item.kind() {
            let words = format!("Orb: {}, for {} ticks", power.ability(), power.ticks());
            add(item.position().into(), Kind::Thing, words.into());
        }
    }
    for enemy in level.enemies() {
        if let Some(name) = enemy.name() {
            let words = format!(
                "Enemy: {name}, {}, health {}",
                enemy.kind(),
                enemy.tuning().health()
            );
            add(enemy.position().into(), Kind::Thing, words.into());
        }
    }
    for warning in warnings {
        add(
            warning.zone(),
            Kind::Warning,
            Text::new().red(&format!("Warning: {warning}")),
        );
    }
    notes.sort_by_key(|note| (note.kind == Kind::Warning, note.zone.top_left()));
    notes
}

pub fn mark(canvas: &mut Canvas, notes: &[Note]) {
    for Note { zone, kind, .. } in notes {
        let ((x, y), (right, bottom)) = (corner(zone.top_left()), corner(zone.bottom_right()));
        let (width, height) = (right + CELL - x, bottom + CELL - y);
        let colour = kind.colour();
        let opacity = if *kind == Kind::Warning { ".3" } else { ".08" };
        canvas.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" fill-opacity="{opacity}" stroke="{colour}" stroke-dasharray="4 2"/>"#
        ));
    }
    // Badges that share a corner stand side by side.
    let mut shifts = BTreeMap::new();
    for (number, note) in (1..).zip(notes) {
        let (x, y) = corner(note.zone.top_left());
        let shift = shifts
            .entry((x, y))
            .and_modify(|shift| *shift += 15)
            .or_insert(0);
        badge(canvas, (x + *shift, y.max(10) - 3), number, note.kind);
    }
}

/// Gives the `y` below the list.
pub fn list(canvas: &mut Canvas, notes: &[Note], mut y: i32, width: i32) -> i32 {
    for (number, note) in (1..).zip(notes) {
        badge(canvas, (7, y - 4), number, note.kind);
        y = canvas.paragraph("words", (CELL, y), width - CELL, &note.text);
    }
    y
}

fn badge(canvas: &mut Canvas, (x, y): (i32, i32), number: u32, kind: Kind) {
    let colour = kind.colour();
    canvas.add(format_args!(
        r#"<circle cx="{x}" cy="{y}" r="7" fill="{colour}"/>"#
    ));
    canvas.label("badge", (x, y + 3), number);
}

fn quoted(heading: &str, text: &Text) -> Text {
    text.spans()
        .iter()
        .fold(heading.into(), |quoted: Text, span| {
            if span.is_red() {
                quoted.red(span.as_str())
            } else {
                quoted.plain(span.as_str())
            }
        })
}
