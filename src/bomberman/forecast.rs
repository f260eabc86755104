//! Where fire will be, if nobody acts.

use std::borrow::Cow;
use std::fmt;

use super::blast::Footprint;
use super::explosion::Explosion;
use super::{Bomb, Game, JointAction, Position};
use crate::position::Size;

/// Which cells will burn, and when, if nobody acts: see [`Game::forecast`].
///
/// Time is counted in ticks from now, so 1 is the next tick. A cell burns in a tick if a blast or a
/// flame would kill a bomber who ends that tick on it.
#[derive(Clone)]
pub struct Forecast {
    size: Size,
    /// The first fire on each cell, in the order of `Position`.
    first_fires: Vec<Fire>,
    /// The earliest first. Later fires are worked out from these, as a list of each cell's would
    /// take memory for the cells times the bombs.
    blasts: Vec<(Fire, Footprint)>,
}

/// The ticks from `start` up to `end`, which is not one of them.
#[derive(Clone, Copy)]
struct Fire {
    start: u32,
    end: u32,
}

impl Fire {
    const NEVER: Self = Self { start: 0, end: 0 };

    fn start(self) -> Option<u32> {
        (self.start < self.end).then_some(self.start)
    }
}

impl Forecast {
    pub(super) fn of(game: &Game) -> Self {
        let size = game.field.size();
        let mut forecast = Self {
            size,
            first_fires: vec![Fire::NEVER; usize::from(size.width) * usize::from(size.height)],
            blasts: Vec::with_capacity(game.bombs.len()),
        };
        for &place in game.field.burning() {
            let end = 1 + u32::from(game.field.flame_ticks(place));
            forecast.note_fire(game.field.position(place), Fire { start: 1, end });
        }
        let mut future = Cow::Borrowed(game);
        let mut ticks = 0;
        while needs_every_tick(&future) {
            ticks += 1;
            future.to_mut().tick(&JointAction::from([]));
            if future.explosion.is_due {
                forecast.note(&future.explosion, ticks, game);
            }
        }
        if !future.bombs.is_empty() {
            forecast.skip_from_blast_to_blast(&future, ticks);
        }
        forecast
    }

    /// Lets the bombs of a game that is so many ticks ahead explode where they lie, by the same code
    /// as in play.
    fn skip_from_blast_to_blast(&mut self, game: &Game, ticks_ahead: u32) {
        let (mut field, mut bombs, rules) = (game.field.clone(), game.bombs.clone(), &game.rules);
        let mut explosion = Explosion::default();
        bombs.sort_unstable_by_key(Bomb::fuse);
        for due in bombs.chunk_by(|a, b| a.fuse == b.fuse) {
            explosion.spread(due.iter(), &mut field, rules);
            self.note(&explosion, ticks_ahead + u32::from(due[0].fuse), game);
            for &place in &explosion.reached {
                field.break_melamine(place);
                field.leave_flame(place, 0);
            }
        }
    }

    fn note(&mut self, explosion: &Explosion, tick: u32, game: &Game) {
        let end = tick + 1 + u32::from(game.rules.flame_ticks);
        let fire = Fire { start: tick, end };
        for &place in &explosion.reached {
            self.note_fire(game.field.position(place), fire);
        }
        let footprints = explosion.footprints.iter();
        self.blasts
            .extend(footprints.map(|&footprint| (fire, footprint)));
    }

    fn note_fire(&mut self, position: Position, fire: Fire) {
        if let Some(index) = self.index(position)
            && self.first_fires[index].start().is_none()
        {
            self.first_fires[index] = fire;
        }
    }

    /// In how many ticks that cell first burns, if it ever does.
    pub fn ticks_until_burning(&self, position: Position) -> Option<u32> {
        self.first_fire(position).start()
    }

    /// Whether that cell burns in the tick that is `ticks` from now. It may burn more than once.
    pub fn is_burning_in(&self, position: Position, ticks: u32) -> bool {
        let first = self.first_fire(position);
        first.start().is_some_and(|start| ticks >= start)
            && (ticks < first.end
                || self
                    .blasts_alight_in(ticks)
                    .any(|blast| blast.covers(position)))
    }

    /// Every cell that will burn, and in how many ticks it first does, in the order of `Position`.
    pub fn cells(&self) -> impl Iterator<Item = (Position, u32)> {
        let column = |x| (0..self.size.height).map(move |y| Position::new(x, y));
        let fires = (0..self.size.width).flat_map(column).zip(&self.first_fires);
        fires.filter_map(|(position, fire)| Some((position, fire.start()?)))
    }

    fn first_fire(&self, position: Position) -> Fire {
        let index = self.index(position);
        index.map_or(Fire::NEVER, |index| self.first_fires[index])
    }

    fn index(&self, Position { x, y }: Position) -> Option<usize> {
        let Size { width, height } = self.size;
        (x < width && y < height).then(|| usize::from(x) * usize::from(height) + usize::from(y))
    }

    fn blasts_alight_in(&self, ticks: u32) -> impl Iterator<Item = &Footprint> {
        let spent = self.blasts.partition_point(|(fire, _)| fire.end <= ticks);
        let alight = self.blasts[spent..]
            .iter()
            .take_while(move |(fire, _)| fire.start <= ticks);
        alight.map(|(_, footprint)| footprint)
    }

    /// Whether `other` agrees on each cell that burns, whenever a fire starts or ends in this one.
    fn is_borne_out_by(&self, other: &Self) -> bool {
        self.cells().all(|(at, _)| {
            let fires = self
                .blasts
                .iter()
                .map(|&(fire, _)| fire)
                .chain([self.first_fire(at)]);
            let mut turns = fires.flat_map(|fire| [fire.start, fire.end]);
            turns.all(|ticks| self.is_burning_in(at, ticks) == other.is_burning_in(at, ticks))
        })
    }
}

/// Whether a bomb slides, or a ring will fall before one explodes.
fn needs_every_tick(game: &Game) -> bool {
    let rings_fallen_in = |ticks: u16| game.rings_fallen_by(game.ticks + u64::from(ticks));
    let is_unsettled =
        |bomb: &Bomb| bomb.heading.is_some() || rings_fallen_in(bomb.fuse) != rings_fallen_in(0);
    game.bombs.iter().any(is_unsettled)
}

/// Two are equal if the same cells burn in the same ticks, whichever bombs light them.
impl PartialEq for Forecast {
    fn eq(&self, other: &Self) -> bool {
        self.is_borne_out_by(other) && other.is_borne_out_by(self)
    }
}

impl Eq for Forecast {}

/// Shows [`Forecast::cells`].
impl fmt::Debug for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.cells()).finish()
    }
}
