//! From Tiled's pixels to the tiles of a level.

use kata_games::platformer::Tile;

use crate::class::Class;
use crate::report::{Error, Omission};
use crate::xml::Element;

/// How far from the grid, in tiles, an edge of terrain may be drawn.
const SLACK: f64 = 0.25;

/// A distance across and down.
pub type Point = [f64; 2];

/// Makes a point from what is done along each axis.
pub fn each(along: impl Fn(usize) -> f64) -> Point {
    [along(0), along(1)]
}

/// The box around something drawn.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Clockwise from the top left, before it was flipped or turned.
    corners: [Point; 4],
    fills_its_box: bool,
}

impl Shape {
    pub fn rectangle([left, top]: Point, [width, height]: Point) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self {
            corners: [[left, top], [right, top], [right, bottom], [left, bottom]],
            fills_its_box: true,
        }
    }

    /// What an object of that size is drawn as, given its `<polygon>` or the like.
    pub fn drawn_as(outline: Option<&Element>, size: Point) -> Result<Self, Error> {
        let frame = Self::rectangle([0.0; 2], size);
        Ok(match outline.map(|outline| (outline, &*outline.tag)) {
            Some((_, "point")) => Self::rectangle([0.0; 2], [0.0; 2]),
            Some((_, "ellipse" | "capsule")) => Self {
                fills_its_box: false,
                ..frame
            },
            Some((outline, "polygon" | "polyline")) => Self::through(outline)?,
            _ => frame,
        })
    }

    fn through(outline: &Element) -> Result<Self, Error> {
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            let point: Point = [x.parse().ok()?, y.parse().ok()?];
            point.iter().all(|part| part.is_finite()).then_some(point)
        };
        let points = outline.word("points").split_whitespace().map(point);
        let points: Vec<Point> = (points.collect::<Option<_>>())
            .ok_or_else(|| outline.error("its points are not pairs of numbers"))?;
        let (from, to) = bounds(&points);
        let size = each(|axis| to[axis] - from[axis]);
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        let area = match &*outline.tag {
            "polygon" => sides.map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum::<f64>() / 2.0,
            _ => 0.0,
        };
        Ok(Self {
            fills_its_box: area.abs() >= 0.95 * size[0] * size[1],
            ..Self::rectangle(from, size)
        })
    }

    pub fn map(self, change: impl Fn(Point) -> Point) -> Self {
        Self {
            corners: self.corners.map(change),
            ..self
        }
    }

    pub fn moved(self, by: Point) -> Self {
        self.map(|point| each(|axis| point[axis] + by[axis]))
    }

    /// Clockwise, around the origin.
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        // Rounded, so that a quarter turn ends exactly on the grid.
        let rounded = |pixels: f64| (pixels * 1e6).round() / 1e6;
        self.map(|[x, y]| [x * cos - y * sin, x * sin + y * cos].map(rounded))
    }

    /// Where a part of this picture is, which was drawn on a picture of that size.
    pub fn part(self, part: Self, size: Point) -> Self {
        let [origin, right, _, down] = self.corners;
        part.map(|[x, y]| {
            let along = |to: Point, axis: usize| to[axis] - origin[axis];
            each(|axis| {
                origin[axis] + along(right, axis) * x / size[0] + along(down, axis) * y / size[1]
            })
        })
    }

    pub fn is_upright(self) -> bool {
        let [top, .., bottom] = self.corners;
        bottom[1] - top[1] >= (bottom[0] - top[0]).abs()
    }

    /// Whether its parts lie on its floor, and not on its ceiling or a wall.
    pub fn has_at_its_foot(self, parts: &[Self]) -> bool {
        let corners: Vec<Point> = parts.iter().flat_map(|part| part.corners).collect();
        let ((from, to), (first, last)) = (bounds(&self.corners), bounds(&corners));
        let [across, down] = each(|axis| {
            (first[axis].midpoint(last[axis]) - from[axis].midpoint(to[axis]))
                / (to[axis] - from[axis]).max(1.0)
        });
        across.abs() < SLACK && down > -SLACK
    }

    /// Whether it is a rectangle whose sides run along the grid's lines.
    fn is_square_on(self) -> bool {
        let is_straight = |a: Point, b: Point| (a[0] - b[0]).abs().min((a[1] - b[1]).abs()) < SLACK;
        let [origin, right, _, down] = self.corners;
        self.fills_its_box && is_straight(origin, right) && is_straight(origin, down)
    }

    /// The tiles that something of a class takes here, on a grid of that many pixels.
    pub fn block(self, class: Class, grid: Point) -> Result<Block, Omission> {
        let shape = self.map(|point| each(|axis| point[axis] / grid[axis]));
        let (from, to) = bounds(&shape.corners);
        let middle = each(|axis| from[axis].midpoint(to[axis]));
        if class.stands() {
            let foot = [middle[0], middle[1].max(to[1] - 0.5)];
            return Ok(Block::between(foot, foot));
        }
        let block = match class {
            Class::Tile(tile) => terrain(tile, from, to)?,
            // A zone is the tiles that it mostly covers, or else the one under its middle.
            _ => Block::between(
                each(|axis| middle[axis].min(from[axis] + 0.5)),
                each(|axis| middle[axis].max(to[axis] - 0.5)),
            ),
        };
        let is_a_spot = block.first == block.last && !class.is_terrain();
        (shape.is_square_on() || is_a_spot)
            .then_some(block)
            .ok_or(Omission::Shape)
    }
}

/// A platform needs only its top on the grid, and spikes their foot, so either may be thin.
fn terrain(tile: Tile, from: Point, to: Point) -> Result<Block, Omission> {
    let ([left, mut top], [right, mut bottom]) = (from, to);
    match tile {
        Tile::Platform => bottom = bottom.round().max(top.round() + 1.0),
        Tile::Spikes => top = top.round().min(bottom.round() - 1.0),
        _ => {}
    }
    let edges = [left, top, right, bottom];
    let is_on_grid = edges
        .iter()
        .all(|edge| (edge - edge.round()).abs() <= SLACK);
    let [left, top, right, bottom] = edges.map(f64::round);
    (is_on_grid && left < right && top < bottom)
        .then(|| Block::between([left, top], [right - 1.0, bottom - 1.0]))
        .ok_or(Omission::Shape)
}

fn bounds(points: &[Point]) -> (Point, Point) {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    (
        each(|axis| along(axis).reduce(f64::min).unwrap_or_default()),
        each(|axis| along(axis).reduce(f64::max).unwrap_or_default()),
    )
}

/// A rectangle of tiles, which may be outside the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Block {
    pub first: [i32; 2],
    pub last: [i32; 2],
}

impl Block {
    #[expect(clippy::cast_possible_truncation, reason = "far off is far enough")]
    fn between(first: Point, last: Point) -> Self {
        let [first, last] = [first, last].map(|point| point.map(|part| part.floor() as i32));
        Self { first, last }
    }

    pub fn moved(self, [x, y]: [u16; 2]) -> Self {
        let moved = |[a, b]: [i32; 2]| [a.saturating_add(x.into()), b.saturating_add(y.into())];
        Self {
            first: moved(self.first),
            last: moved(self.last),
        }
    }

    /// The part of it that is on a map of that size.
    pub fn within(self, [width, height]: [u16; 2]) -> Option<Self> {
        let first = [self.first[0].max(0), self.first[1].max(0)];
        let last = [
            self.last[0].min(i32::from(width) - 1),
            self.last[1].min(i32::from(height) - 1),
        ];
        (first[0] <= last[0] && first[1] <= last[1]).then_some(Self { first, last })
    }
}
