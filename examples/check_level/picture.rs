//! A level as an SVG picture: a heading, the map with what is marked on it, and a note for each mark.

use std::collections::BTreeMap;

use kata_games::platformer::solve::{Route, Solver, Warning};
use kata_games::platformer::{
    Challenge, EnemyKind, Event, ItemKind, Level, Map, Position, TILE, Text, Tile, World, Zone,
};

use crate::report::Verdict;
use crate::svg::{CELL, Canvas, LINE};

/// Room round the map, for the numbers of its rows and columns.
const MARGIN: i32 = 30;
const LEAST_WIDTH: i32 = 560;

pub fn draw(level: &Level, solver: &Solver, verdict: Option<&Verdict>) -> String {
    let map = level.map();
    let (map_width, map_height) = corner(Position::new(map.width(), map.height()));
    let width = map_width.max(LEAST_WIDTH);
    let warnings = verdict.map_or(&[][..], |verdict| &verdict.warnings);
    let route = verdict.map(|verdict| verdict.route.as_ref());
    let shows_reach = match route {
        Some(route) => route.is_err() || !warnings.is_empty(),
        None => solver.obstacle().is_some(),
    };

    let mut canvas = Canvas::default();
    let mut y = heading(&mut canvas, level, verdict, width);
    if shows_reach {
        let words = "Green: as far as he may get by himself, by a generous estimate of his jumps.";
        y = canvas.paragraph("words", (0, y), width, &words.into());
    }

    canvas.add(format_args!(r#"<g transform="translate(0 {})">"#, y + LINE));
    sky(&mut canvas, map);
    if shows_reach {
        let tiles = runs(map, |at, _| solver.may_reach(at), |width| bar(width, CELL));
        canvas.add(format_args!(
            r##"<path id="reach" d="{tiles}" fill="#43a047" opacity=".25"/>"##
        ));
    }
    terrain(&mut canvas, map);
    if let Some(Ok(route)) = route {
        trail(&mut canvas, level, route);
    }
    things(&mut canvas, level);
    let notes = notes(level, warnings);
    mark(&mut canvas, &notes);
    canvas.add("</g>");

    y += map_height + 3 * LINE;
    for (number, note) in (1..).zip(&notes) {
        badge(&mut canvas, (7, y - 4), number, note.kind);
        y = canvas.paragraph("words", (CELL, y), width - CELL, &note.text);
    }
    canvas.into_svg([-MARGIN, -MARGIN, width + 2 * MARGIN, y + MARGIN])
}

/// Gives the `y` below it.
fn heading(canvas: &mut Canvas, level: &Level, verdict: Option<&Verdict>, width: i32) -> i32 {
    let name = match level.title() {
        "" => level.id(),
        title => title,
    };
    let y = canvas.paragraph("heading", (0, 0), width * 2 / 3, &name.into());
    let words = match verdict {
        None => Text::new(),
        Some(verdict) if verdict.passes() => verdict.to_string().into(),
        Some(verdict) => Text::new().red(&verdict.to_string()),
    };
    canvas.paragraph("words", (0, y), width, &words)
}

/// The top left of a tile, in pixels.
fn corner(tile: Position) -> (i32, i32) {
    (i32::from(tile.x) * CELL, i32::from(tile.y) * CELL)
}

/// The empty grid, with the numbers of its rows and columns.
fn sky(canvas: &mut Canvas, map: &Map) {
    let (width, height) = corner(Position::new(map.width(), map.height()));
    canvas.add(format_args!(
        r##"<pattern id="sky" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><path d="M0 0h{CELL}v{CELL}H0z" fill="#f1f6fb" stroke="#d5dfea"/></pattern>"##
    ));
    canvas.add(format_args!(
        r#"<rect width="{width}" height="{height}" fill="url(#sky)"/>"#
    ));
    let class = |number: u16| match number % 10 {
        0 => "tenth",
        _ => "number",
    };
    for column in 0..map.width() {
        let x = i32::from(column) * CELL + CELL / 2;
        for y in [-5, height + 11] {
            canvas.label(class(column), (x, y), column);
        }
    }
    for row in 0..map.height() {
        for x in [-12, width + 12] {
            canvas.label(class(row), (x, i32::from(row) * CELL + 13), row);
        }
    }
}

fn terrain(canvas: &mut Canvas, map: &Map) {
    let mut fill = |kind: Tile, colour: &str, outline: fn(i32) -> String| {
        let tiles = runs(map, |_, tile| tile == kind, outline);
        canvas.add(format_args!(r#"<path d="{tiles}" fill="{colour}"/>"#));
    };
    fill(Tile::Solid, "#59616b", |width| bar(width, CELL));
    fill(Tile::Platform, "#a9713b", |width| bar(width, 5));
    fill(Tile::Spikes, "#c62828", |width| {
        let teeth = "l5-11 5 11".repeat((width / 10).unsigned_abs() as usize);
        format!("m0 {CELL}{teeth}z")
    });
}

/// One path for all such tiles. `outline` draws a run of them that is so many pixels wide.
fn runs(map: &Map, is_such: impl Fn(Position, Tile) -> bool, outline: fn(i32) -> String) -> String {
    let tiles = map.tiles().filter(|&(at, tile)| is_such(at, tile));
    let corners: Vec<(i32, i32)> = tiles.map(|(at, _)| corner(at)).collect();
    let runs = corners.chunk_by(|&(x, y), &next| next == (x + CELL, y));
    let runs = runs.map(|run| {
        let ((x, y), width) = (run[0], run.iter().map(|_| CELL).sum());
        format!("M{x} {y}{}", outline(width))
    });
    runs.collect::<Vec<_>>().concat()
}

fn bar(width: i32, height: i32) -> String {
    format!("h{width}v{height}h-{width}z")
}

/// The line that the player's middle follows, with a cross where he dies.
fn trail(canvas: &mut Canvas, level: &Level, route: &Route) {
    let middle = |world: &World| {
        let body = world.player().bounds();
        let pixels = |one: i32, other: i32| one.midpoint(other) * CELL / TILE;
        let (x, y) = (pixels(body.left, body.right), pixels(body.top, body.bottom));
        format!("{x} {y}")
    };
    let mut world = World::new(level.clone());
    let mut steps = vec![format!("M{}", middle(&world))];
    for &input in route.inputs() {
        world.tick(input);
        let step = world.events().iter().find_map(|event| match event {
            Event::Died { .. } => Some(format!("L{}m-5-5 10 10m0-10-10 10m5-5", middle(&world))),
            Event::Respawned { .. } => Some(format!("M{}", middle(&world))),
            _ => None,
        });
        steps.push(step.unwrap_or_else(|| format!("L{}", middle(&world))));
    }
    steps.dedup();
    canvas.add(format_args!(
        r##"<path id="route" d="{}" fill="none" stroke="#ff6d00" stroke-width="2" stroke-linejoin="round" opacity=".8"/>"##,
        steps.concat()
    ));
}

/// The start, the doors, the enemies and the items.
fn things(canvas: &mut Canvas, level: &Level) {
    for (at, tile) in level.map().tiles() {
        let colour = match tile {
            Tile::Start => "#1565c0",
            Tile::Door => "#2e7d32",
            Tile::Key => "#d99a00",
            Tile::Checkpoint => "#00838f",
            Tile::Enemy(EnemyKind::Giant) => "#6d3b1e",
            Tile::Enemy(EnemyKind::Warlock) => "#6a1b9a",
            Tile::Enemy(_) => "#ad1457",
            _ => continue,
        };
        token(canvas, at, tile, colour, 3);
    }
    for item in level.items() {
        if let ItemKind::Orb(power) = item.kind() {
            let [red, green, blue] = power.colour();
            let colour = format!("rgb({red},{green},{blue})");
            token(canvas, item.position(), Tile::Orb, &colour, CELL);
        }
    }
}

/// The tile's symbol, on a square whose corners are so round.
fn token(canvas: &mut Canvas, at: Position, tile: Tile, colour: &str, radius: i32) {
    let ((x, y), side) = (corner(at), CELL - 2);
    canvas.add(format_args!(
        r#"<rect x="{}" y="{}" width="{side}" height="{side}" rx="{radius}" fill="{colour}"/>"#,
        x + 1,
        y + 2
    ));
    canvas.label("letter", (x + CELL / 2, y + 15), tile.symbol());
}

/// Zones that bear one number on the map, and what that stands for.
struct Note {
    zones: Vec<Zone>,
    kind: Kind,
    text: Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Sign,
    Scene,
    Challenge,
    Thing,
    Marker,
    Warning,
}

impl Kind {
    fn colour(self) -> &'static str {
        match self {
            Self::Sign => "#5b7fa6",
            Self::Scene => "#8e5bb5",
            Self::Challenge => "#c28500",
            Self::Thing => "#444",
            Self::Marker => "#00897b",
            Self::Warning => "#e00000",
        }
    }
}

/// From left to right, and the warnings last.
fn notes(level: &Level, warnings: &[Warning]) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut add = |zones: &[Zone], kind: Kind, text: Text| {
        let zones = zones.to_vec();
        notes.push(Note { zones, kind, text });
    };
    for sign in level.signs() {
        add(&[sign.zone()], Kind::Sign, quoted("Text: ", sign.text()));
    }
    for scene in level.scenes() {
        if let Some(zone) = scene.zone() {
            add(&[zone], Kind::Scene, quoted("Scene: ", scene.text()));
        }
    }
    for &(key, ref challenge) in level.challenges() {
        let (zone, deed) = match challenge {
            Challenge::Reach(zone) => (*zone, "reach this zone".to_owned()),
            Challenge::Defeat(name) => (key.into(), format!("defeat {name}")),
            _ => (key.into(), "defeat every enemy".to_owned()),
        };
        let words = format!("Challenge: {deed}, for the key at {key}");
        add(&[zone], Kind::Challenge, words.into());
    }
    for item in level.items() {
        if let ItemKind::Orb(power) = item.kind() {
            let words = format!("Orb: {}, for {} ticks", power.ability(), power.ticks());
            add(&[item.position().into()], Kind::Thing, words.into());
        }
    }
    for enemy in level.enemies() {
        if let Some(name) = enemy.name() {
            let (kind, health) = (enemy.kind(), enemy.tuning().health());
            let words = format!("Enemy: {name}, {kind}, health {health}");
            add(&[enemy.position().into()], Kind::Thing, words.into());
        }
    }
    let mut markers: BTreeMap<&str, Vec<Zone>> = BTreeMap::new();
    for marker in level.markers() {
        markers
            .entry(marker.name())
            .or_default()
            .push(marker.zone());
    }
    for (name, zones) in markers {
        add(&zones, Kind::Marker, format!("Marker: {name}").into());
    }
    for warning in warnings {
        let text = Text::new().red(&format!("Warning: {warning}"));
        add(&[warning.zone()], Kind::Warning, text);
    }
    notes.sort_by_key(|note| (note.kind == Kind::Warning, note.zones[0].top_left()));
    notes
}

fn quoted(heading: &str, text: &Text) -> Text {
    let spans = text.spans().iter();
    spans.fold(heading.into(), |quoted: Text, span| {
        if span.is_red() {
            quoted.red(span.as_str())
        } else {
            quoted.plain(span.as_str())
        }
    })
}

/// Outlines each note's zones, and then numbers them.
fn mark(canvas: &mut Canvas, notes: &[Note]) {
    let zones = (1..).zip(notes).flat_map(|(number, note)| {
        note.zones
            .iter()
            .map(move |&zone| (number, note.kind, zone))
    });
    for (_, kind, zone) in zones.clone() {
        let ((x, y), (right, bottom)) = (corner(zone.top_left()), corner(zone.bottom_right()));
        let (width, height, colour) = (right + CELL - x, bottom + CELL - y, kind.colour());
        let opacity = if kind == Kind::Warning { ".3" } else { ".08" };
        canvas.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" fill-opacity="{opacity}" stroke="{colour}" stroke-dasharray="4 2"/>"#
        ));
    }
    // Badges that share a corner stand side by side.
    let mut shifts = BTreeMap::new();
    for (number, kind, zone) in zones {
        let (x, y) = corner(zone.top_left());
        let shift = shifts.entry((x, y)).or_insert(0);
        badge(canvas, (x + *shift, y.max(10) - 3), number, kind);
        *shift += 15;
    }
}

fn badge(canvas: &mut Canvas, (x, y): (i32, i32), number: u32, kind: Kind) {
    let colour = kind.colour();
    canvas.add(format_args!(
        r#"<circle cx="{x}" cy="{y}" r="7" fill="{colour}"/>"#
    ));
    canvas.label("badge", (x, y + 3), number);
}
