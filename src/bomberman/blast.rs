//! Which cells the blasts of a tick reach.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::action::Direction;
use super::bomb::Bomb;
use super::bomber::{BomberId, BomberSet, MAX_BOMBERS};
use super::field::{BombMarker, CellIndex, Field, Terrain};
use super::rules::{Blast, Rules};
use crate::position::{Position, Size};

/// Room for the cells of a small blast, so that a new clone does not grow its list again and again.
const USUAL_REACH: usize = 16;

/// Traces the blasts of one tick. It is kept from tick to tick only for its memory.
#[derive(Default)]
pub(super) struct Explosion {
    /// Whether a fuse has run out in this tick.
    pub(super) is_due: bool,
    /// The bombs that have gone off and are still to be traced. Recursion would overflow the stack
    /// on a long chain.
    pending: Vec<(CellIndex, BombMarker)>,
    /// Where each blast went, if a forecast wants to know.
    pub(super) footprints: Option<Vec<Footprint>>,
    overlaps: Overlaps,
}

impl Explosion {
    /// Has that bomb explode in this tick.
    pub(super) fn cut_fuse(&mut self, bomb: &mut Bomb) {
        (bomb.fuse, self.is_due) = (0, true);
    }

    /// Until this is called, a wide blast may skip the cells that an earlier one has reached.
    pub(super) fn forget_overlaps(&mut self) {
        self.overlaps.swept = 0;
        self.overlaps.struck_until.clear();
    }

    /// Takes those bombs off the field, and all that they set off. Marks each cell that their blasts
    /// reach, and adds it once to `reached`.
    ///
    /// Walls are left for the caller to break, so that every blast meets the same ones (`bc_7`).
    pub(super) fn trace<'a>(
        &mut self,
        due: impl Iterator<Item = &'a Bomb>,
        field: &mut Field,
        rules: &Rules,
        reached: &mut Vec<Position>,
    ) -> Struck {
        let mut struck = Struck::default();
        reached.reserve(USUAL_REACH);
        for bomb in due {
            if let Some(marker) = field[bomb.position].bomb.take() {
                self.pending.push((field.index_of(bomb.position), marker));
            }
        }
        while let Some((centre, BombMarker { owner, range, .. })) = self.pending.pop() {
            let mut tracer = Tracer {
                owner,
                centre,
                range,
                field,
                reached,
                struck,
                chain: rules.chain_reactions.then_some(&mut self.pending),
            };
            let shape = match rules.blast {
                Blast::Diamond => {
                    tracer.fill(|rows_away| range - rows_away, &mut self.overlaps);
                    Shape::Diamond { range }
                }
                Blast::Square => {
                    tracer.fill(|_| range, &mut self.overlaps);
                    Shape::Square { range }
                }
                Blast::PiercingCross => Shape::Arms(tracer.arms(|wall| wall == Terrain::Steel)),
                Blast::Cross => Shape::Arms(tracer.arms(Terrain::is_wall)),
            };
            struck = tracer.struck;
            if let Some(footprints) = &mut self.footprints {
                footprints.push(Footprint {
                    centre: field.position_of(centre),
                    shape,
                });
            }
        }
        struck
    }
}

/// What the blasts of a tick came upon. Most find neither, which spares a search for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Struck {
    pub(super) has_melamine: bool,
    pub(super) has_powers: bool,
}

/// Follows one bomb's blast over the field.
struct Tracer<'a> {
    owner: BomberId,
    centre: CellIndex,
    range: u16,
    field: &'a mut Field,
    reached: &'a mut Vec<Position>,
    struck: Struck,
    /// Where to add the bombs that it sets off, if it does.
    chain: Option<&'a mut Vec<(CellIndex, BombMarker)>>,
}

impl Tracer<'_> {
    /// Strikes each row in range, as far to each side as `half_width` says for its distance.
    fn fill(&mut self, half_width: impl Fn(u16) -> u16, overlaps: &mut Overlaps) {
        let (centre, size) = (self.field.position_of(self.centre), self.field.size);
        for y in span(centre.y, self.range, size.height) {
            let columns = span(centre.x, half_width(y.abs_diff(centre.y)), size.width);
            overlaps.sweep(self.owner, y, columns, size, |x| {
                self.strike(self.field.index_of(Position::new(x, y)));
            });
        }
    }

    /// Strikes four arms, each up to the first terrain that `stops` it, and gives their lengths.
    fn arms(&mut self, stops: impl Fn(Terrain) -> bool) -> [u16; 4] {
        self.strike(self.centre);
        let mut lengths = [0; 4];
        for (way, length) in Direction::ALL.into_iter().zip(&mut lengths) {
            let (mut tip, mut reach) = (self.centre, self.range);
            while *length < reach {
                (tip, *length) = (self.field.next(tip, Some(way)), *length + 1);
                // A `break` would be a branch that a processor often guesses wrong.
                reach = select_unpredictable(stops(self.strike(tip)), 0, reach);
            }
        }
        lengths
    }

    /// Steel is not harmed (`b2_3`), and a bomb is set off (`bc_5`). Tells what the cell is made of.
    #[inline]
    fn strike(&mut self, at: CellIndex) -> Terrain {
        let cell = &mut self.field[at];
        let terrain = cell.terrain;
        if terrain == Terrain::Steel {
            return terrain;
        }
        if cell.is_blasted {
            cell.lit_by.insert(self.owner);
            return terrain;
        }
        (cell.is_blasted, cell.lit_by) = (true, BomberSet::of(self.owner));
        self.struck.has_melamine |= cell.is_wall();
        self.struck.has_powers |= !cell.powers.is_empty();
        if let Some(chain) = &mut self.chain
            && let Some(bomb) = cell.bomb.take()
        {
            chain.push((at, bomb));
        }
        self.reached.push(self.field.position_of(at));
        terrain
    }
}

/// The rows or columns within `reach` of `middle`, as far as the board goes.
pub(super) fn span(middle: u16, reach: u16, length: u16) -> Range<u16> {
    middle.saturating_sub(reach)..(middle + 1).saturating_add(reach).min(length)
}

/// Lets a wide blast skip what its owner's other blasts have struck. Without it, a thousand bombs
/// that each cover the board would each go through all of it.
#[derive(Default)]
struct Overlaps {
    /// The cells that have been swept. Nothing is noted until they are as many as the board has.
    swept: usize,
    /// For each cell and owner, the column up to which his blasts have struck from there on.
    struck_until: Vec<[u16; MAX_BOMBERS]>,
}

impl Overlaps {
    /// Strikes those columns of row `y` from left to right, but may leave out what he has struck.
    fn sweep(
        &mut self,
        owner: BomberId,
        y: u16,
        columns: Range<u16>,
        size: Size,
        mut strike: impl FnMut(u16),
    ) {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        if self.swept < width * height {
            self.swept += columns.len();
            return columns.for_each(strike);
        }
        self.struck_until.resize(width * height, [0; MAX_BOMBERS]);
        let row = &mut self.struck_until[usize::from(y) * width..];
        let mut x = columns.start;
        while x < columns.end {
            let until = &mut row[usize::from(x)][owner.index()];
            if *until <= x {
                strike(x);
            }
            x = (x + 1).max(*until);
            *until = columns.end.max(*until);
        }
    }
}

/// Where one blast went, in a few bytes however large it was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    centre: Position,
    shape: Shape,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Diamond {
        range: u16,
    },
    Square {
        range: u16,
    },
    /// Their lengths, in the order of [`Direction::ALL`].
    Arms([u16; 4]),
}

impl Footprint {
    /// Whether the blast came to that cell, be it steel or not.
    pub(super) fn covers(&self, at: Position) -> bool {
        let centre = self.centre;
        let (across, along) = (at.x.abs_diff(centre.x), at.y.abs_diff(centre.y));
        match self.shape {
            Shape::Diamond { range } => across.saturating_add(along) <= range,
            Shape::Square { range } => across.max(along) <= range,
            Shape::Arms([up, down, left, right]) => {
                let is_in_column = at.y + up >= centre.y && at.y <= centre.y + down;
                let is_in_row = at.x + left >= centre.x && at.x <= centre.x + right;
                (across == 0 && is_in_column) || (along == 0 && is_in_row)
            }
        }
    }
}
