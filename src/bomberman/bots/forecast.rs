//! Where it will be deadly to stand, if nobody acts.

use std::collections::VecDeque;
use std::{fmt, mem};

use crate::bomberman::action::{Direction, JointAction};
use crate::bomberman::blast::Footprint;
use crate::bomberman::bomb::Bomb;
use crate::bomberman::field::{Terrain, ring_of};
use crate::bomberman::game::Game;
use crate::position::{Position, Size};

impl Game {
    /// Every danger that comes if no bomber acts, and when: blasts, flames, rings and enemies.
    ///
    /// It allows for chain reactions, for walls that earlier blasts break, and for what sliding and
    /// the collapse do to bombs. It looks past the deaths that would end the game. It reads the
    /// whole state, so a bot in fog asks it of a game that he has [imagined](Self::imagine).
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Game, Position, Rules};
    ///
    /// let mut game = Game::new("@..".parse()?, Rules::classic())?;
    /// game.play(Action::Drop)?;
    ///
    /// let forecast = game.forecast();
    /// assert_eq!(forecast.ticks_until_burning(Position::new(1, 0)), Some(10));
    /// assert_eq!(forecast.ticks_until_burning(Position::new(2, 0)), None);
    /// assert!(forecast.is_burning_in(Position::new(1, 0), 13));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecast(&self) -> Forecast {
        let mut forecast = Forecast {
            size: self.field.size,
            first_fires: vec![Fire::NEVER; self.plane_len()],
            blasts: Vec::with_capacity(self.bombs.len()),
            rings: self.rings_to_fall(),
            first_enemies: Vec::new(),
        };
        for (at, ticks) in self.field.flames() {
            let end = 1 + u32::from(ticks);
            forecast.note_fire(at, Fire { start: 1, end });
        }
        if !self.bombs.is_empty() {
            forecast.note_blasts(self.clone());
        }
        if !self.is_cleared() {
            forecast.note_enemies(self);
        }
        if !forecast.rings.is_empty() {
            forecast.note_rings(self);
        }
        forecast
    }

    /// Each ring that is still to fall, the outermost first, and in how many ticks it does.
    fn rings_to_fall(&self) -> Vec<(u16, u32)> {
        if self.verdict().is_some() {
            return Vec::new();
        }
        let ticks_until = |ring| u32::try_from(self.tick_of_ring(ring)? - self.ticks).ok();
        let rings = self.rings_fallen_by(self.ticks) + 1..=self.rings_fallen_by(Self::LAST_TICK);
        let timed = rings.map_while(|ring| Some((ring, ticks_until(ring)?)));
        timed.collect()
    }
}

/// Where it will be deadly to stand, and when, if nobody acts: see [`Game::forecast`].
///
/// Time is counted in ticks from now, so 1 is the next tick. A cell *burns* in a tick if a blast, a
/// flame or the collapse would kill a bomber who ends that tick on it. From the tick in which its
/// ring falls, it burns for good. What is steel already never does.
#[derive(Clone)]
pub struct Forecast {
    size: Size,
    /// The first fire on each cell, in the order of `Position`.
    first_fires: Vec<Fire>,
    /// The earliest first. Later fires are worked out from these, as a list of each cell's would
    /// take memory for the cells times the bombs.
    blasts: Vec<(Fire, Footprint)>,
    /// Each ring that is still to fall, and in how many ticks it does.
    rings: Vec<(u16, u32)>,
    /// The soonest that an enemy could be on each cell. Empty if there is no enemy.
    first_enemies: Vec<Option<u32>>,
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
    /// In how many ticks that cell first burns, if it ever does.
    pub fn ticks_until_burning(&self, position: Position) -> Option<u32> {
        self.first_fire(position).start()
    }

    /// In how many ticks that cell first burns or could have an enemy on it, if ever. Until then it
    /// is safe.
    ///
    /// It does not foresee the steps that roaming enemies will choose, and allows for any.
    pub fn ticks_until_danger(&self, position: Position) -> Option<u32> {
        let enemy = self
            .index(position)
            .and_then(|index| *self.first_enemies.get(index)?);
        self.ticks_until_burning(position)
            .into_iter()
            .chain(enemy)
            .min()
    }

    /// Whether that cell burns in the tick that is `ticks` from now. It may burn more than once.
    pub fn is_burning_in(&self, position: Position, ticks: u32) -> bool {
        let first = self.first_fire(position);
        first.start().is_some_and(|start| ticks >= start)
            && (ticks < first.end
                || self
                    .ticks_until_fall(position)
                    .is_some_and(|fall| ticks >= fall)
                || self
                    .blasts_alight_in(ticks)
                    .any(|blast| blast.covers(position)))
    }

    /// Every cell that will burn, and in how many ticks it first does, in the order of `Position`.
    pub fn cells(&self) -> impl Iterator<Item = (Position, u32)> {
        let fires = self.positions().zip(&self.first_fires);
        fires.filter_map(|(position, fire)| Some((position, fire.start()?)))
    }

    /// Lets a copy of the game run on, by the same code as in play: tick by tick while a bomb
    /// slides, and then from blast to blast.
    fn note_blasts(&mut self, mut future: Game) {
        let mut rings = self.rings.clone().into_iter().peekable();
        let mut ticks = 0;
        future.explosion.footprints = Some(Vec::new());
        while future.bombs.iter().any(|bomb| bomb.heading.is_some()) {
            ticks += 1;
            future.play_out(&JointAction::from([]));
            self.note_explosion(&mut future, ticks);
            if let Some((ring, _)) = rings.next_if(|&(_, fall)| fall == ticks) {
                future.collapse(ring);
            }
        }
        let mut bombs = mem::take(&mut future.bombs);
        bombs.sort_unstable_by_key(Bomb::fuse);
        // Only once: a cell that has had its first fire has no wall or chained bomb left to strike.
        future.explosion.forget_overlaps();
        for due in bombs.chunk_by(|a, b| a.fuse == b.fuse) {
            let tick = ticks + u32::from(due[0].fuse);
            let (field, reached) = (&mut future.field, &mut future.log.blasted_cells);
            while let Some((ring, _)) = rings.next_if(|&(_, fall)| fall < tick) {
                field.turn_to_steel(ring);
            }
            reached.clear();
            future
                .explosion
                .trace(due.iter(), field, &future.rules, reached);
            for &at in &*reached {
                field[at].break_melamine();
                field[at].is_blasted = false;
            }
            self.note_explosion(&mut future, tick);
        }
    }

    fn note_explosion(&mut self, future: &mut Game, tick: u32) {
        let end = tick + 1 + u32::from(future.rules.flame_ticks);
        let fire = Fire { start: tick, end };
        for &at in future.blasted_cells() {
            self.note_fire(at, fire);
        }
        if let Some(footprints) = &mut future.explosion.footprints {
            self.blasts
                .extend(footprints.drain(..).map(|it| (fire, it)));
        }
    }

    /// Spreads out from the enemies, a step at a time, over the floor and the walls that will break.
    fn note_enemies(&mut self, game: &Game) {
        self.first_enemies = vec![None; self.first_fires.len()];
        let interval = game.rules.roam_interval.map(u64::from);
        let mut frontier: VecDeque<_> = game.enemies.iter().map(|it| (it.position, 0)).collect();
        while let Some((at, ticks)) = frontier.pop_front() {
            let Some(index) = self.index(at) else {
                continue;
            };
            let is_open = !game.field[at].is_wall() || self.first_fires[index].start().is_some();
            if !is_open || self.first_enemies[index].is_some() {
                continue;
            }
            self.first_enemies[index] = Some(u32::try_from(ticks).unwrap_or(u32::MAX).max(1));
            if let Some(interval) = interval {
                let next_step = ticks + interval - (game.ticks + ticks) % interval;
                frontier.extend(Direction::ALL.map(|way| (way.step(at), next_step)));
            }
        }
    }

    fn note_rings(&mut self, game: &Game) {
        for (at, cell) in game.cells() {
            if let Some(start) = self.ticks_until_fall(at)
                && cell.terrain != Terrain::Steel
            {
                let end = u32::MAX;
                self.note_fire(at, Fire { start, end });
            }
        }
    }

    fn note_fire(&mut self, position: Position, fire: Fire) {
        if let Some(index) = self.index(position)
            && self.first_fires[index].start().is_none()
        {
            self.first_fires[index] = fire;
        }
    }

    fn ticks_until_fall(&self, at: Position) -> Option<u32> {
        let &(next, _) = self.rings.first()?;
        let later = ring_of(at, self.size).checked_sub(next)?;
        self.rings.get(usize::from(later)).map(|&(_, ticks)| ticks)
    }

    /// In the order of `Position`, which is that of the lists.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let column = |x| (0..self.size.height).map(move |y| Position::new(x, y));
        (0..self.size.width).flat_map(column)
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

    /// Whether `other` agrees on each cell in danger, whenever a fire starts or ends in this one.
    fn is_borne_out_by(&self, other: &Self) -> bool {
        let mut in_danger = self
            .positions()
            .filter(|&at| self.ticks_until_danger(at).is_some());
        in_danger.all(|at| {
            let fires = self
                .blasts
                .iter()
                .map(|&(fire, _)| fire)
                .chain([self.first_fire(at)]);
            let mut turns = fires
                .flat_map(|fire| [fire.start, fire.end])
                .chain(self.ticks_until_fall(at));
            self.ticks_until_danger(at) == other.ticks_until_danger(at)
                && turns
                    .all(|ticks| self.is_burning_in(at, ticks) == other.is_burning_in(at, ticks))
        })
    }
}

/// Two are equal if they tell of the same dangers in the same ticks, whichever bombs bring them.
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
