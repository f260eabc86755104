//! Following every jump from every foothold that a jump leads to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::layout::Layout;
use super::leap::Leap;
use super::spot::{Chart, Spot, Way, Ways};

/// What is left of a jump as he comes into a spot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flight {
    /// How many more rows he can rise.
    rows: u16,
    /// How much further he can go across in this row.
    range: i32,
}

/// The way in which he last went from one lane to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Left,
    Right,
}

pub struct Flood<'a> {
    layout: &'a Layout<'a>,
    leap: Leap,
    heads: &'a Chart<bool>,
    /// For each heading, the last falling and the last rising flight that were followed from a
    /// spot. One that has no more left need not be.
    followed: Chart<[[Flight; 2]; 2]>,
    /// By the row that it peaks in, and then by what is left, as the best outdo the others.
    pending: BinaryHeap<(Reverse<i32>, Flight, Spot, Heading)>,
    ways: Chart<Option<Ways>>,
}

impl<'a> Flood<'a> {
    pub fn new(layout: &'a Layout, leap: Leap, heads: &'a Chart<bool>) -> Self {
        let (map, none) = (layout.level.map(), Flight { rows: 0, range: -1 });
        Self {
            layout,
            leap,
            heads,
            followed: Chart::new(map, [[none; 2]; 2]),
            pending: BinaryHeap::new(),
            ways: Chart::new(map, None),
        }
    }

    /// He leaves from whichever side of the spot suits him.
    pub fn launch(&mut self, spot: Spot, rows: u16, range: i32) {
        for heading in [Heading::Left, Heading::Right] {
            self.send(Flight { rows, range }, spot, heading);
        }
    }

    /// For each spot that he may get to, the ways in which he may leave it.
    pub fn run(mut self) -> Chart<Option<Ways>> {
        while let Some((_, flight, spot, heading)) = self.pending.pop() {
            if !self.is_news(flight, spot, heading) {
                continue;
            }
            self.followed[spot][heading as usize][usize::from(flight.rows > 0)] = flight;
            let mut ways = self.ways[spot].unwrap_or_else(|| {
                self.jump_from(spot);
                Ways::default()
            });
            for way in Way::ALL {
                if let Some((flight, heading)) = self.after(flight, spot, heading, way) {
                    ways.add(way);
                    self.send(flight, spot.next(way), heading);
                }
            }
            self.ways[spot] = Some(ways);
        }
        self.ways
    }

    /// If there is anything to jump from. A head beside his feet is up to a row above them.
    fn jump_from(&mut self, spot: Spot) {
        let Leap {
            rows,
            range,
            range_per_row,
            ..
        } = self.leap;
        let is_over_a_head = self.heads.get(spot.next(Way::Down)) == Some(&true);
        if self.heads[spot] {
            self.launch(spot, rows + 1, range + range_per_row);
        } else if self.layout.ground[spot].is_foothold || is_over_a_head {
            self.launch(spot, rows, range);
        }
    }

    fn send(&mut self, flight: Flight, spot: Spot, heading: Heading) {
        if self.is_news(flight, spot, heading) {
            let peak = i32::from(spot.row) - i32::from(flight.rows);
            self.pending.push((Reverse(peak), flight, spot, heading));
        }
    }

    fn is_news(&self, flight: Flight, spot: Spot, heading: Heading) -> bool {
        let [falling, rising] = self.followed[spot][heading as usize];
        let is_outdone_by =
            |other: Flight| other.rows >= flight.rows && other.range >= flight.range;
        !is_outdone_by(falling) && !is_outdone_by(rising)
    }

    /// What is left in the next spot, if he gets there.
    fn after(
        &self,
        flight: Flight,
        spot: Spot,
        heading: Heading,
        way: Way,
    ) -> Option<(Flight, Heading)> {
        let (Flight { rows, range }, ground) = (flight, self.layout.ground[spot]);
        let gain = self.leap.range_per_row;
        // To go on he crosses the spot. To turn back costs nothing.
        let across = |next: Heading| {
            (
                rows,
                range - if next == heading { ground.width } else { 0 },
                next,
            )
        };
        let (rows, range, heading) = match way {
            _ if !ground.open.has(way) => return None,
            Way::Left | Way::Right if !self.leap.goes_across => return None,
            Way::Left => across(Heading::Left),
            Way::Right => across(Heading::Right),
            Way::Up => (rows.checked_sub(1)?, range - gain, heading),
            Way::Down if self.leap.is_late => (rows + 1, range + gain, heading),
            Way::Down => (0, range + gain, heading),
        };
        (range >= 0).then_some((Flight { rows, range }, heading))
    }
}
