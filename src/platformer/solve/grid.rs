//! The map as the solver sees it: spots half a tile wide, and what the tiles make of each.

use std::ops::{Index, IndexMut};

use crate::platformer::world::BodySize;
use crate::platformer::{Level, Map, Position, Rect, TILE, Tile, Zone};

/// The row of his feet, and the columns that he overlaps: lane `2x` is within column `x`, and lane
/// `2x + 1` is astride it and the next. Throughout a spot the same tiles stop and hold him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: u16,
    lane: u16,
}

impl Spot {
    pub fn within(tile: Position) -> Self {
        Self {
            row: tile.y,
            lane: 2 * tile.x,
        }
    }

    pub fn of(body: Rect) -> Self {
        let tile = |coordinate: i32| u16::try_from(coordinate / TILE).unwrap_or_default();
        Self {
            row: tile(body.bottom - 1),
            lane: tile(body.left) + tile(body.right - 1),
        }
    }

    /// The tiles of his left and right foot.
    pub fn feet(self) -> [Position; 2] {
        [self.lane / 2, self.lane.div_ceil(2)].map(|x| Position::new(x, self.row))
    }

    /// The tiles that some part of him can be in.
    pub fn tiles_touched(self) -> impl Iterator<Item = Position> {
        let head = self.next(Direction::Up).feet();
        self.feet().into_iter().chain(head)
    }

    /// Its tile, unless it is astride two.
    pub fn tile(self) -> Option<Position> {
        let [left, right] = self.feet();
        (left == right).then_some(left)
    }

    /// How far he moves from one side of it to the other.
    pub fn width(self) -> i32 {
        if self.lane.is_multiple_of(2) {
            TILE - BodySize::PLAYER.width
        } else {
            BodySize::PLAYER.width
        }
    }

    /// Past the left or top edge it wraps round, to a spot that is just as much off the map.
    pub fn next(self, direction: Direction) -> Self {
        let Self { mut row, mut lane } = self;
        match direction {
            Direction::Left => lane = lane.wrapping_sub(1),
            Direction::Right => lane = lane.wrapping_add(1),
            Direction::Up => row = row.wrapping_sub(1),
            Direction::Down => row = row.wrapping_add(1),
        }
        Self { row, lane }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// A set of directions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    pub fn has(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    pub fn add(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }
}

/// A rectangle of spots, both corners included. It may reach past the right or bottom edge.
#[derive(Clone, Copy)]
pub struct Area {
    first: Spot,
    last: Spot,
}

impl Area {
    /// Where his feet can be in a zone.
    pub fn level_with(zone: impl Into<Zone>) -> Self {
        let [mut first, mut last] = <[Position; 2]>::from(zone.into()).map(Spot::within);
        first.lane = first.lane.saturating_sub(1);
        last.lane += 1;
        Self { first, last }
    }

    /// Where any part of him can be in a zone.
    pub fn touching(zone: impl Into<Zone>) -> Self {
        let mut area = Self::level_with(zone);
        area.last.row += 1;
        area
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.lane..=last.lane).map(move |lane| Spot { row, lane }))
    }
}

/// A value for each spot of a map, and of the row below it, in which he is not dead yet.
pub struct SpotMap<T> {
    lanes: u16,
    rows: u16,
    values: Vec<T>,
}

impl<T: Copy> SpotMap<T> {
    pub fn new(map: &Map, value: T) -> Self {
        let (lanes, rows) = (2 * map.width() - 1, map.height() + 1);
        Self {
            lanes,
            rows,
            values: vec![value; usize::from(lanes) * usize::from(rows)],
        }
    }

    pub fn get(&self, spot: Spot) -> Option<T> {
        (spot.lane < self.lanes && spot.row < self.rows).then(|| self[spot])
    }

    /// In reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        let lanes = self.lanes;
        (0..self.rows).flat_map(move |row| (0..lanes).map(move |lane| Spot { row, lane }))
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> SpotMap<U> {
        SpotMap {
            lanes: self.lanes,
            rows: self.rows,
            values: self.values.iter().copied().map(convert).collect(),
        }
    }
}

impl<T> Index<Spot> for SpotMap<T> {
    type Output = T;

    fn index(&self, Spot { row, lane }: Spot) -> &T {
        &self.values[usize::from(row) * usize::from(self.lanes) + usize::from(lane)]
    }
}

impl<T> IndexMut<Spot> for SpotMap<T> {
    fn index_mut(&mut self, Spot { row, lane }: Spot) -> &mut T {
        &mut self.values[usize::from(row) * usize::from(self.lanes) + usize::from(lane)]
    }
}

/// A summed-area table: each spot holds the total of all that is neither right of it nor below it.
/// With one, an area of any size costs four look-ups.
pub struct Totals(SpotMap<i32>);

impl Totals {
    pub fn of(mut numbers: SpotMap<i32>) -> Self {
        let mut above = vec![0; numbers.lanes.into()];
        for row in numbers.values.chunks_mut(above.len()) {
            let mut so_far = 0;
            for (number, total) in row.iter_mut().zip(&mut above) {
                so_far += *number;
                *total += so_far;
                *number = *total;
            }
        }
        Self(numbers)
    }

    pub fn within(&self, area: Area) -> i32 {
        let last = Spot {
            row: area.last.row.min(self.0.rows - 1),
            lane: area.last.lane.min(self.0.lanes - 1),
        };
        let before = area.first.next(Direction::Left).next(Direction::Up);
        let total = |(spot, sign)| sign * self.0.get(spot).unwrap_or(0);
        signed_corners(before, last).into_iter().map(total).sum()
    }
}

/// The spots that are in any of these areas, however many of them overlap.
pub fn covered_by(areas: impl Iterator<Item = Area>, map: &Map) -> SpotMap<bool> {
    let mut edges = SpotMap::new(map, 0);
    for area in areas {
        let after = area.last.next(Direction::Right).next(Direction::Down);
        for (spot, sign) in signed_corners(area.first, after) {
            if edges.get(spot).is_some() {
                edges[spot] += sign;
            }
        }
    }
    Totals::of(edges).0.map(|depth| depth > 0)
}

fn signed_corners(first: Spot, last: Spot) -> [(Spot, i32); 4] {
    let mixed = |Spot { row, .. }, Spot { lane, .. }| (Spot { row, lane }, -1);
    [
        (first, 1),
        (last, 1),
        mixed(first, last),
        mixed(last, first),
    ]
}

/// What the tiles make of a spot, however well he jumps.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// The ways out that no tile bars.
    pub open: Directions,
    /// He can stand here.
    pub is_foothold: bool,
    /// Spikes or the bottom of the level can kill him here.
    pub is_deadly: bool,
    /// The least that he must run to cross it.
    pub width: i32,
}

/// The ground at each spot of a level.
pub type Terrain = SpotMap<Ground>;

impl Terrain {
    /// With these tiles, which differ from the level's own where a host has changed them.
    pub fn of(level: &Level, tile_at: impl Fn(Position) -> Option<Tile>) -> Self {
        let mut tiles = SpotMap::new(level.map(), Underfoot::WALL);
        for spot in tiles.spots() {
            tiles[spot] = Underfoot::of(spot.feet().map(|at| tile_at(at).unwrap_or_default()));
        }
        let mut terrain = Self::new(level.map(), Ground::default());
        for spot in tiles.spots().filter(|&spot| !tiles[spot].in_wall) {
            terrain[spot] = Ground::at(spot, &tiles, level);
        }
        terrain
    }

    /// Whether he can be in a spot, and move.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.get(spot)
            .is_some_and(|ground| ground.open != Directions::default())
    }

    pub fn footholds(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self[spot].is_foothold)
    }

    pub fn deadly_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self[spot].is_deadly)
    }
}

impl Ground {
    fn at(spot: Spot, tiles: &SpotMap<Underfoot>, level: &Level) -> Self {
        let at = |spot: Spot| tiles.get(spot).unwrap_or(Underfoot::WALL);
        let up = spot.next(Direction::Up);
        let (here, above, below) = (at(spot), at(up), at(spot.next(Direction::Down)));
        let mut open = Directions::default();
        for side in [Direction::Left, Direction::Right] {
            // To be clear of spikes, he must have his head in the row above them.
            let next = at(spot.next(side));
            if !(next.in_wall || next.amid_spikes && at(up.next(side)).in_wall) {
                open.add(side);
            }
        }
        if !above.in_wall && !above.amid_spikes {
            open.add(Direction::Up);
        }
        if !below.in_wall && !here.amid_spikes {
            open.add(Direction::Down);
        }
        let is_nudged = above.at_corner || at(up.next(Direction::Up)).at_corner;
        Self {
            open,
            is_foothold: below.in_floor && !here.amid_spikes,
            is_deadly: here.by_spikes || above.by_spikes || spot.row == level.map().height(),
            width: spot.width() - i32::from(is_nudged) * i32::from(level.tuning().corner_nudge()),
        }
    }
}

/// What the tiles of his two feet are.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Underfoot {
    in_wall: bool,
    /// One foot is in a wall and the other is not.
    at_corner: bool,
    in_floor: bool,
    by_spikes: bool,
    amid_spikes: bool,
}

impl Underfoot {
    /// What lies off the map.
    const WALL: Self = Self {
        in_wall: true,
        at_corner: false,
        in_floor: false,
        by_spikes: false,
        amid_spikes: false,
    };

    fn of([left, right]: [Tile; 2]) -> Self {
        let walls = [matches!(left, Tile::Solid), matches!(right, Tile::Solid)];
        let spikes = [matches!(left, Tile::Spikes), matches!(right, Tile::Spikes)];
        Self {
            in_wall: walls[0] || walls[1],
            at_corner: walls[0] != walls[1],
            in_floor: left.is_floor() || right.is_floor(),
            by_spikes: spikes[0] || spikes[1],
            amid_spikes: spikes[0] && spikes[1],
        }
    }
}
