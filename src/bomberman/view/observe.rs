//! From a game to a view.

use std::array;
use std::ops::Range;

use super::{FOG, Fact, Plane, ViewError};
use crate::bomberman::blast::span;
use crate::bomberman::field::Marks;
use crate::bomberman::{Bomber, BomberId, Game, Position};

/// The cells that a bomber can see.
struct Sight {
    columns: Range<u16>,
    rows: Range<u16>,
    board_width: usize,
    is_foggy: bool,
}

impl Sight {
    /// Where in a plane a cell is, if he can see it.
    fn offset(&self, Position { x, y }: Position) -> Option<usize> {
        let is_seen = !self.is_foggy || (self.columns.contains(&x) && self.rows.contains(&y));
        is_seen.then(|| usize::from(y) * self.board_width + usize::from(x))
    }
}

impl Game {
    /// Writes what that bomber sees over a buffer of [`view_len`](Self::view_len) numbers, with no
    /// allocation: each [`Plane`], and then each [`Fact`] (`bp_8`).
    ///
    /// It shows no hidden power, no bomb's owner and no rival's powers. With fog it shows only the
    /// cells near him, or near where he died.
    ///
    /// ```
    /// use kata_games::bomberman::{BomberId, Game, Plane, Rules};
    ///
    /// let game = Game::new("#1%.2".parse()?, Rules::pommerman().with_fog(2))?;
    /// let mut view = vec![0; game.view_len()];
    /// game.observe(BomberId::ONE, &mut view)?;
    ///
    /// let planes: Vec<&[u16]> = view.chunks(5).collect();
    /// assert_eq!(planes[Plane::Terrain.index()], [1, 0, 2, 0, 3]);
    /// assert_eq!(planes[Plane::Bomber.index()], [0, 1, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such bomber, or the buffer has another length.
    pub fn observe(&self, bomber: BomberId, view: &mut [u16]) -> Result<(), ViewError> {
        let viewer = self
            .bomber(bomber)
            .ok_or(ViewError::UnknownBomber(bomber))?;
        self.check_view_len(view)?;
        let reach = self.rules.fog.unwrap_or(u16::MAX);
        let sight = Sight {
            columns: span(viewer.position.x, reach, self.width()),
            rows: span(viewer.position.y, reach, self.height()),
            board_width: self.width().into(),
            is_foggy: self.rules.fog.is_some(),
        };
        let (cells, facts) = view.split_at_mut(self.start_of_facts());
        let (terrain, things) = cells.split_at_mut(self.start_of(Plane::Powers));
        self.write_terrain(&sight, terrain);
        things.fill(0);
        self.write_things(&sight, cells);
        facts.copy_from_slice(&self.facts(viewer));
        Ok(())
    }

    fn write_terrain(&self, sight: &Sight, plane: &mut [u16]) {
        if sight.is_foggy {
            plane.fill(FOG);
        }
        let (left, length) = (usize::from(sight.columns.start), sight.columns.len());
        let top = sight.rows.start;
        let rows = plane
            [usize::from(top) * sight.board_width..usize::from(sight.rows.end) * sight.board_width]
            .chunks_exact_mut(sight.board_width);
        for (row, marks) in rows.zip(self.field.rows_from(top)) {
            write_row(&mut row[left..][..length], &marks[left..][..length]);
        }
    }

    fn write_things(&self, sight: &Sight, view: &mut [u16]) {
        let field = &self.field;
        let mut show = |at, numbers: &[(Plane, u16)]| {
            if let Some(offset) = sight.offset(at) {
                for &(plane, number) in numbers {
                    view[self.start_of(plane) + offset] = number;
                }
            }
        };
        for place in field.places_with(Marks::POWER) {
            show(
                field.position(place),
                &[(Plane::Powers, field.powers(place).bits.into())],
            );
        }
        for &place in field.burning() {
            show(
                field.position(place),
                &[(Plane::Flame, field.flame_ticks(place)), (Plane::Powers, 0)],
            );
        }
        for enemy in &self.enemies {
            show(enemy.position, &[(Plane::Enemy, enemy.kind as u16 + 1)]);
        }
        for bomber in self.bombers().iter().filter(|bomber| bomber.is_alive) {
            show(
                bomber.position,
                &[(Plane::Bomber, bomber.id.number().into())],
            );
        }
        for bomb in &self.bombs {
            let heading = bomb.heading.map_or(0, |way| way as u16 + 1);
            show(
                bomb.position,
                &[
                    (Plane::BombFuse, bomb.fuse),
                    (Plane::BombRange, bomb.range),
                    (Plane::BombHeading, heading),
                ],
            );
        }
    }

    /// In the order of [`Fact::ALL`].
    fn facts(&self, viewer: &Bomber) -> [u16; Fact::ALL.len()] {
        let fitted = |number: u64| number.try_into().unwrap_or(u16::MAX);
        [
            viewer.id.number().into(),
            self.bombers.living().bits.into(),
            fitted(self.ticks),
            fitted(viewer.bombs_available().into()),
            fitted(viewer.bombs_live.into()),
            fitted(viewer.bombs_thrown.into()),
            viewer.range,
            viewer.abilities().bits.into(),
        ]
    }
}

/// A plain loop over a short row would spend most of its time on the cells left over at the end.
#[inline]
fn write_row(row: &mut [u16], marks: &[Marks]) {
    match row.len() {
        4..8 => write_both_ends::<4>(row, marks),
        8..16 => write_both_ends::<8>(row, marks),
        _ => {
            for (cell, &marks) in row.iter_mut().zip(marks) {
                *cell = terrain_number(marks);
            }
        }
    }
}

/// Writes the first `N` cells at once, and then the last `N`.
#[inline]
fn write_both_ends<const N: usize>(row: &mut [u16], marks: &[Marks]) {
    for start in [0, row.len() - N] {
        let block: [u16; N] = array::from_fn(|index| terrain_number(marks[start..][..N][index]));
        row[start..][..N].copy_from_slice(&block);
    }
}

fn terrain_number(marks: Marks) -> u16 {
    u16::from(marks.has(Marks::STEEL)) + 2 * u16::from(marks.has(Marks::MELAMINE))
}
