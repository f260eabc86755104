//! The tiles, and the numbers of their rows and columns.

use kata_games::platformer::{EnemyKind, ItemKind, Level, Map, Position, Tile};

use super::canvas::{CELL, Canvas};

pub fn scenery(canvas: &mut Canvas, map: &Map) {
    let (width, height) = corner(Position::new(map.width(), map.height()));
    canvas.add(format_args!(
        r##"<pattern id="sky" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><path d="M0 0h{CELL}v{CELL}H0z" fill="#f1f6fb" stroke="#d5dfea"/></pattern>"##
    ));
    canvas.add(format_args!(
        r#"<rect width="{width}" height="{height}" fill="url(#sky)"/>"#
    ));
    number(canvas, map);
    terrain(canvas, map, Tile::Solid, "#59616b", |width| {
        format!("h{width}v{CELL}h-{width}z")
    });
    terrain(canvas, map, Tile::Platform, "#a9713b", |width| {
        format!("h{width}v5h-{width}z")
    });
    terrain(canvas, map, Tile::Spikes, "#c62828", |width| {
        let teeth = "l5-11 5 11".repeat((width / 10).unsigned_abs() as usize);
        format!("m0 {CELL}{teeth}z")
    });
}

/// The start, the doors, the enemies and the items.
pub fn things(canvas: &mut Canvas, level: &Level) {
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
            token(
                canvas,
                item.position(),
                Tile::Orb,
                &format!("rgb({red},{green},{blue})"),
                CELL,
            );
        }
    }
}

/// The top left of a tile, in pixels.
pub fn corner(tile: Position) -> (i32, i32) {
    (i32::from(tile.x) * CELL, i32::from(tile.y) * CELL)
}

fn number(canvas: &mut Canvas, map: &Map) {
    let class = |number: u16| {
        if number.is_multiple_of(10) {
            "tenth"
        } else {
            "number"
        }
    };
    let (width, height) = corner(Position::new(map.width(), map.height()));
    for column in 0..map.width() {
        for y in [-5, height + 11] {
            canvas.label(
                class(column),
                (i32::from(column) * CELL + CELL / 2, y),
                column,
            );
        }
    }
    for row in 0..map.height() {
        for x in [-12, width + 12] {
            canvas.label(class(row), (x, i32::from(row) * CELL + 13), row);
        }
    }
}

/// One path for all the tiles of a kind. `outline` draws a run of them that is so many pixels wide.
fn terrain(
    canvas: &mut Canvas,
    map: &Map,
    kind: Tile,
    colour: &str,
    outline: impl Fn(i32) -> String,
) {
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(map.as_slice().chunks(map.width().into())) {
        let mut x = 0;
        for run in row.chunk_by(Tile::eq) {
            let width = run.iter().map(|_| CELL).sum();
            if run[0] == kind {
                runs.push(format!("M{x} {}{}", y * CELL, outline(width)));
            }
            x += width;
        }
    }
    canvas.add(format_args!(
        r#"<path d="{}" fill="{colour}"/>"#,
        runs.concat()
    ));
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
