//! When a game is over, who has won, and the collapse that hastens it.

use super::Game;
use super::bombs::Spent;
use crate::bomberman::bomber::{BomberId, BomberSet, Team};
use crate::bomberman::event::{BomberOutcome, Event, Hazard, Outcome};
use crate::bomberman::field::{Cell, ring_of};
use crate::position::Position;

impl Game {
    /// Whether the game ended in a draw because the tick limit came, and not because all died.
    pub fn has_timed_out(&self) -> bool {
        self.outcome == Some(Outcome::Draw) && self.bombers.living().next().is_some()
    }

    /// How the game ended for that bomber, if it is over and has so many.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, BomberId, BomberOutcome, Direction, Game, Rules};
    ///
    /// let mut game = Game::new("1e23".parse()?, Rules::classic().with_tick_limit(1))?;
    /// game.step(&[Action::Move(Direction::Right), Action::Wait, Action::Wait])?;
    /// assert_eq!(game.outcome_for(BomberId::ONE), Some(BomberOutcome::Lost));
    /// assert_eq!(game.outcome_for(BomberId::TWO), Some(BomberOutcome::TimedOut));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome_for(&self, bomber: BomberId) -> Option<BomberOutcome> {
        self.bomber(bomber)?;
        let is_still_in = self
            .bombers
            .living()
            .any(|it| !self.are_rivals(it.id, bomber));
        Some(match self.outcome? {
            Outcome::Draw if !self.has_timed_out() => BomberOutcome::AllDied,
            _ if !is_still_in => BomberOutcome::Lost,
            Outcome::Draw => BomberOutcome::TimedOut,
            _ => BomberOutcome::Won,
        })
    }

    #[inline]
    pub(super) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.verdict() {
            self.outcome = Some(outcome);
            self.log.push(Event::Ended { outcome });
        }
    }

    /// The outcome that follows from who lives and how many ticks have been played. With nobody
    /// left of several it is a draw (`bc_9`), and one survivor wins for his team (`bp_7`).
    #[inline]
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let is_alone = self.bombers.len() == 1;
        let living = self.bombers.living_set();
        if self.has_rivals(living) || (is_alone && !living.is_empty()) {
            return self.is_out_of_time_at(self.ticks).then_some(Outcome::Draw);
        }
        Some(match living.iter().next() {
            None if is_alone => Outcome::Lost,
            None => Outcome::Draw,
            Some(survivor) if self.rules.teams => Outcome::TeamWon(survivor.team()),
            Some(survivor) => Outcome::Won(survivor),
        })
    }

    /// Whether any two of those play against each other.
    #[inline]
    fn has_rivals(&self, bombers: BomberSet) -> bool {
        let has_one_of = |team| bombers.iter().any(|bomber| bomber.team() == team);
        bombers.has_several()
            && (!self.rules.teams || has_one_of(Team::Odd) && has_one_of(Team::Even))
    }

    fn are_rivals(&self, one: BomberId, other: BomberId) -> bool {
        if self.rules.teams {
            one.team() != other.team()
        } else {
            one != other
        }
    }

    fn is_out_of_time_at(&self, tick: u64) -> bool {
        self.rules
            .tick_limit
            .is_some_and(|limit| tick >= limit.into())
    }

    /// `bp_6`. It comes after the tick's end has been judged, as in Pommerman, so a game of several
    /// goes on for another tick whoever dies here.
    #[inline]
    pub(super) fn collapse_if_due(&mut self) {
        if let Some(ring) = self.ring_due()
            && !self.is_over()
        {
            self.collapse(ring);
            if self.bombers.len() == 1 {
                self.end_if_decided();
            }
        }
    }

    #[cold]
    pub(crate) fn collapse(&mut self, ring: u16) {
        self.field.turn_to_steel(ring);
        self.log.push(Event::RingFell { ring });
        self.return_spent_bombs(Spent::UnderARing);
        self.kill_bombers_where(Cell::is_wall, Hazard::Collapse);
        self.kill_enemies_where(Cell::is_wall);
    }

    /// Whether a ring has decided the game, which will end with the next tick.
    pub(crate) fn ends_next_tick(&self) -> bool {
        !self.is_over() && self.verdict().is_some()
    }

    /// Whether a ring that fell in the last tick could have decided the game without ending it.
    pub(crate) fn may_end_next_tick(&self) -> bool {
        self.ring_due().is_some() && self.bombers.len() > 1
    }

    /// The ring that is to fall at the end of this tick, if one is.
    #[inline]
    pub(crate) fn ring_due(&self) -> Option<u16> {
        self.rules.collapse?;
        let ring = self.rings_fallen_by(self.ticks);
        (self.tick_of_ring(ring)? == self.ticks).then_some(ring)
    }

    /// The tick at whose end that ring falls, unless time runs out first or none ever does.
    pub(crate) fn tick_of_ring(&self, ring: u16) -> Option<u64> {
        let (first, interval) = self.rules.collapse?;
        let tick = u64::from(first) + u64::from(ring.checked_sub(1)?) * u64::from(interval);
        (!self.is_out_of_time_at(tick)).then_some(tick)
    }

    /// How many rings have been due by the end of that tick.
    pub(crate) fn rings_fallen_by(&self, tick: u64) -> u16 {
        match self.rules.collapse {
            Some((first, interval)) if tick >= first.into() => {
                let times = 1 + (tick - u64::from(first)) / u64::from(interval);
                let rings = self.width().min(self.height()).div_ceil(2);
                rings.min(times.try_into().unwrap_or(u16::MAX))
            }
            _ => 0,
        }
    }

    /// Whether the ring that a cell is on has been due by the end of that tick.
    pub(crate) fn has_fallen_by(&self, at: Position, tick: u64) -> bool {
        ring_of(at, self.field.size) <= self.rings_fallen_by(tick)
    }
}
