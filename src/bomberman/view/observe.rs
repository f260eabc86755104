//! From a game to a view.

use std::ops::Range;

use super::{FOG, Plane, ViewError};
use crate::bomberman::blast::span;
use crate::bomberman::field::Marks;
use crate::bomberman::{Bomber, BomberId, Game, Position};

/// The cells that a bomber can see.
struct Sight {
    columns: Range<u16>,
    rows: Range<u16>,
}

impl Sight {
    fn contains(&self, at: Position) -> bool {
        self.columns.contains(&at.x) && self.rows.contains(&at.y)
    }
}

impl Game {
    /// Writes what that bomber sees over a buffer of [`view_len`](Self::view_len) numbers, one
    /// [`Plane`] after another, with no allocation (`bp_8`).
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
        };
        self.write_backgrounds(viewer, view);
        self.write_terrain(&sight, view);
        self.write_things(&sight, view);
        Ok(())
    }

    /// Fills each plane with one number.
    fn write_backgrounds(&self, viewer: &Bomber, view: &mut [u16]) {
        let fitted = |number: u64| number.try_into().unwrap_or(u16::MAX);
        let background = |plane| match plane {
            Plane::Terrain => FOG,
            Plane::Viewer => viewer.id.number().into(),
            Plane::Living => self.bombers.living().bits.into(),
            Plane::Ticks => fitted(self.ticks),
            Plane::BombsInHand => fitted(viewer.bombs_available().into()),
            Plane::BombsLive => fitted(viewer.bombs_live.into()),
            Plane::BombsThrown => fitted(viewer.bombs_thrown.into()),
            Plane::Range => viewer.range,
            Plane::Abilities => viewer.abilities().bits.into(),
            _ => 0,
        };
        for (cells, number) in view
            .chunks_exact_mut(self.plane_len())
            .zip(Plane::ALL.map(background))
        {
            cells.fill(number);
        }
    }

    fn write_terrain(&self, sight: &Sight, view: &mut [u16]) {
        for y in sight.rows.clone() {
            let start = Position::new(sight.columns.start, y);
            let row = &mut view[self.view_index(Plane::Terrain, start)..];
            for (cell, marks) in row
                .iter_mut()
                .zip(self.field.row(start, sight.columns.len()))
            {
                *cell =
                    u16::from(marks.has(Marks::STEEL)) + 2 * u16::from(marks.has(Marks::MELAMINE));
            }
        }
    }

    fn write_things(&self, sight: &Sight, view: &mut [u16]) {
        let mut show = |plane, at, number: u16| {
            if sight.contains(at) {
                view[self.view_index(plane, at)] = number;
            }
        };
        for place in self.field.places_with(Marks::POWER.or(Marks::FLAME)) {
            let at = self.field.position(place);
            match self.field.flame_ticks(place) {
                0 => show(Plane::Powers, at, self.field.powers(place).bits.into()),
                ticks => show(Plane::Flame, at, ticks),
            }
        }
        for enemy in &self.enemies {
            show(Plane::Enemy, enemy.position, enemy.kind as u16 + 1);
        }
        for bomber in self.bombers().iter().filter(|bomber| bomber.is_alive) {
            show(Plane::Bomber, bomber.position, bomber.id.number().into());
        }
        for bomb in &self.bombs {
            show(Plane::BombFuse, bomb.position, bomb.fuse);
            show(Plane::BombRange, bomb.position, bomb.range);
            show(
                Plane::BombHeading,
                bomb.position,
                bomb.heading.map_or(0, |way| way as u16 + 1),
            );
        }
    }
}
