//! The distance by jumps from each spot to the nearest goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::platformer::TILE;
use crate::platformer::solve::bound::{Chart, Layout, Leap, Spot, Way};

/// Distances are in eighths of a tile, which is about a tick of running.
pub const STEP: u32 = TILE.cast_unsigned() / 8;
const ROW_UP: u32 = 8;
const ROW_DOWN: u32 = 3;
/// Added for a jump that takes nearly all his range.
const STRAIN: u32 = 100;
/// Added for a move that is beyond his jump. A head, a blow or a death may yet get him there.
const STRETCH: u32 = 600;
/// The distance where walls allow no way at all.
pub const FAR: u32 = 1 << 30;

/// Dijkstra's search back from the goals, run only as far as it is asked.
pub struct Field<'a> {
    layout: &'a Layout<'a>,
    leap: Leap,
    marks: Chart<Mark>,
    pending: BinaryHeap<Reverse<(u32, Need, Spot)>>,
}

/// What must be left of his jump, for a way on from a spot.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Need {
    rows: u16,
    range: i64,
}

/// What is known of a spot.
#[derive(Clone, Copy)]
struct Mark {
    /// The distance if he can jump from it, and if he is falling through it with little range left.
    jumping: u32,
    falling: u32,
    /// For each third of his jump's height, the fewest sixteenths of its range that a way needs.
    /// A longer way is of interest only if it needs less.
    least_range: [u8; 4],
}

impl<'a> Field<'a> {
    /// Each goal comes with the distance that is added for it.
    pub fn new(layout: &'a Layout, leap: Leap, goals: &[(u32, Spot)]) -> Self {
        let unknown = Mark {
            jumping: FAR,
            falling: FAR,
            least_range: [u8::MAX; 4],
        };
        let goals = goals.iter().filter(|&&(_, spot)| layout.is_free(spot));
        Self {
            layout,
            leap,
            marks: Chart::new(layout.level.map(), unknown),
            pending: goals
                .map(|&(distance, spot)| Reverse((distance, Need::default(), spot)))
                .collect(),
        }
    }

    /// It adds to `work` one for each step that it takes.
    pub fn distance(&mut self, from: Spot, is_falling: bool, work: &mut u64) -> u32 {
        loop {
            let Some(mark) = self.marks.get(from).filter(|_| self.layout.is_free(from)) else {
                return FAR;
            };
            let distance = if is_falling {
                mark.falling
            } else {
                mark.jumping
            };
            if distance < FAR || self.pending.is_empty() {
                return distance;
            }
            self.step();
            *work += 1;
        }
    }

    fn step(&mut self) {
        let Some(Reverse((distance, need, spot))) = self.pending.pop() else {
            return;
        };
        let Some((height, range)) = self.news(spot, need) else {
            return;
        };
        let mark = &mut self.marks[spot];
        for least in &mut mark.least_range[height..] {
            *least = range.min(*least);
        }
        mark.jumping = mark.jumping.min(distance);
        if need.rows == 0 && range <= 4 {
            mark.falling = mark.falling.min(distance);
        }
        for way in Way::ALL {
            let before = spot.next(way.back());
            if self
                .layout
                .ground
                .get(before)
                .is_some_and(|ground| ground.open.has(way))
            {
                let (length, need) = self.back_to(before, way, need);
                if self.news(before, need).is_some() {
                    self.pending
                        .push(Reverse((FAR.min(distance + length), need, before)));
                }
            }
        }
    }

    /// The length of the move from a spot, and what he needs there if he needs `after` after it.
    fn back_to(&self, spot: Spot, way: Way, after: Need) -> (u32, Need) {
        let (leap, is_foothold) = (self.leap, self.layout.ground[spot].is_foothold);
        let (gain, most) = (i64::from(leap.range_per_row), i64::from(leap.range));
        let (length, rows, range) = match way {
            Way::Up => (ROW_UP, after.rows + 1, after.range + gain),
            Way::Down => (ROW_DOWN, after.rows, (after.range - gain).max(0)),
            Way::Left | Way::Right => {
                let flown = if is_foothold { 0 } else { spot.width() };
                (
                    spot.width().cast_unsigned() / STEP,
                    after.rows,
                    after.range + i64::from(flown),
                )
            }
        };
        let rises_after_a_fall = way == Way::Down && rows > 0;
        if rows > leap.rows || range > most || rises_after_a_fall {
            (length + STRETCH, Need::default())
        } else if is_foothold && 5 * range > 4 * most {
            (length + STRAIN, Need::default())
        } else if is_foothold {
            (length, Need::default())
        } else {
            (length, Need { rows, range })
        }
    }

    /// A need as a [`Mark`] counts it, unless the spot has a way that needs no more.
    fn news(&self, spot: Spot, need: Need) -> Option<(usize, u8)> {
        let height = (3 * usize::from(need.rows)).div_ceil(self.leap.rows.max(1).into());
        let range = u8::try_from(16 * need.range / i64::from(self.leap.range.max(1))).ok()?;
        (range < self.marks[spot].least_range[height]).then_some((height, range))
    }
}
