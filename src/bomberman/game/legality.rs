//! What a bomber may do, and what would come of it. A tick, a check and the list of legal actions
//! all ask here.

use super::Game;
use crate::bomberman::field::{Marks, Place};
use crate::bomberman::sliding::stops_bombs;
use crate::bomberman::{
    Action, ActionMask, Bomb, Bomber, BomberId, Direction, Error, Position, Refusal,
};

impl Game {
    /// Tells whether that bomber may do that now, without playing it.
    ///
    /// A move is always legal, even if it is blocked. In [`step`](Self::step), a bomber earlier in
    /// the order may still throw a bomb onto the cell that this one needs for his own.
    ///
    /// # Errors
    /// If the game is over or has no such bomber, or else the reason for refusing the action. The
    /// dead may only wait.
    pub fn check_action(&self, bomber: BomberId, action: Action) -> Result<(), Error> {
        self.check_not_over()?;
        let actor = self.bomber(bomber).ok_or(Error::UnknownBomber(bomber))?;
        let verdict = match action {
            Action::Wait => Ok(()),
            _ if !actor.is_alive => Err(Refusal::Dead),
            Action::Move(_) => Ok(()),
            Action::Jump(direction) => self.plan_jump(actor, direction).map(drop),
            Action::Drop => self.plan_drop(actor).map(drop),
            Action::Throw(direction) => self.plan_throw(actor, direction).map(drop),
        };
        verdict.map_err(|reason| Error::Refused {
            bomber,
            action,
            reason,
        })
    }

    /// The actions that [`check_action`](Self::check_action) accepts, with no allocation.
    ///
    /// They come in this order: wait, moves, jumps, drop, throws, each in the order of
    /// [`Direction::ALL`].
    ///
    /// ```
    /// use kata_games::bomberman::{Action, BomberId, Game, Rules};
    ///
    /// let mut game = Game::new("@.".parse()?, Rules::kata())?;
    /// assert_eq!(game.legal_actions(BomberId::ONE).last(), Some(Action::Drop));
    ///
    /// game.play(Action::Drop)?;
    /// assert!(game.legal_actions(BomberId::ONE).all(|action| action != Action::Drop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self, bomber: BomberId) -> impl Iterator<Item = Action> + Clone {
        let is_legal = move |&action: &Action| self.check_action(bomber, action).is_ok();
        Action::ALL.into_iter().filter(is_legal)
    }

    /// Waiting, and the legal actions that could move him or place a bomb, with no allocation.
    ///
    /// It leaves out a move or a jump that must fail: into a wall, or into a bomb at rest that he
    /// cannot kick away. One toward another bomber is in it, as that one may leave.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, BomberId, Direction, Game, Rules};
    ///
    /// let game = Game::new("#@.".parse()?, Rules::pommerman())?;
    /// let mask = game.useful_actions(BomberId::ONE);
    /// assert!(mask.iter().eq([Action::Wait, Action::Move(Direction::Right), Action::Drop]));
    /// assert_eq!(mask.bits(), 0b11_0001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn useful_actions(&self, bomber: BomberId) -> ActionMask {
        let actor = &self.bombers[bomber];
        let here = self.field.place(actor.position);
        ActionMask::matching(|action| {
            self.check_action(bomber, action).is_ok()
                && match action {
                    Action::Move(way) => {
                        self.may_enter(actor, self.field.neighbour(here, way), way)
                    }
                    Action::Jump(way) => matches!(self.plan_jump(actor, way),
                        Ok(Some(landing)) if self.may_enter(actor, self.field.place(landing), way)),
                    Action::Wait | Action::Drop | Action::Throw(_) => true,
                }
        })
    }

    /// Whether he could get onto that cell, coming that way, if the others let him.
    fn may_enter(&self, bomber: &Bomber, place: Place, way: Direction) -> bool {
        let is_resting_bomb = |place| {
            let slides_here =
                |bomb: &Bomb| bomb.heading.is_some() && self.field.place(bomb.position) == place;
            self.field[place].has(Marks::BOMB) && !self.bombs.iter().any(slides_here)
        };
        if !is_resting_bomb(place) {
            return !self.field[place].has(Marks::WALL);
        }
        let beyond = self.field.neighbour(place, way);
        bomber.can_kick && !stops_bombs(self.field[beyond]) && !is_resting_bomb(beyond)
    }

    pub(super) fn check_step(&self, actions: &[Action]) -> Result<(), Error> {
        self.check_not_over()?;
        let (expected, found) = (self.bombers.len(), actions.len());
        if found != expected {
            return Err(Error::WrongNumberOfActions { expected, found });
        }
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        Ok(())
    }

    /// `b2_1`, `b6_1`: the bomb that he would drop. It keeps the range that he has now (`bc_6`).
    pub(super) fn plan_drop(&self, bomber: &Bomber) -> Result<Bomb, Refusal> {
        if bomber.bombs_available() == 0 {
            return Err(Refusal::NoBombLeft);
        }
        if self.field[bomber.position].has(Marks::BOMB) {
            return Err(Refusal::BombAlreadyThere);
        }
        Ok(Bomb::new(bomber.id, bomber.position)
            .with_fuse(self.rules.fuse)
            .with_range(bomber.range))
    }

    /// `b3_1`, `b5_1`: the bomb that he would throw, where it would land.
    pub(super) fn plan_throw(&self, bomber: &Bomber, toward: Direction) -> Result<Bomb, Refusal> {
        if !bomber.can_throw() {
            return Err(Refusal::MissingPower);
        }
        if bomber.bombs_available() == 0 {
            return Err(Refusal::NoBombLeft);
        }
        if !bomber.may_throw_another() {
            return Err(Refusal::ThrownBombLive);
        }
        let flight = toward
            .line(bomber.position, self.field.size())
            .take(self.rules.throw_distance.into());
        let farthest_open = std::iter::once(bomber.position)
            .chain(flight)
            .filter(|&position| !self.field[position].has(Marks::OBSTACLE))
            .last();
        Ok(Bomb {
            owner: bomber.id,
            position: farthest_open.ok_or(Refusal::BombAlreadyThere)?,
            fuse: self.rules.throw_fuse,
            range: bomber.range,
            was_thrown: true,
            heading: None,
        })
    }

    /// `b4_1`: where he would land, unless the walls run to the edge.
    pub(super) fn plan_jump(
        &self,
        bomber: &Bomber,
        toward: Direction,
    ) -> Result<Option<Position>, Refusal> {
        if !bomber.can_jump {
            return Err(Refusal::MissingPower);
        }
        let is_wall = |position: Position| self.field[position].has(Marks::WALL);
        let mut ahead = toward.line(bomber.position, self.field.size());
        if !ahead.next().is_some_and(is_wall) {
            return Err(Refusal::NothingToJump);
        }
        Ok(ahead.find(|&position| !is_wall(position)))
    }
}
